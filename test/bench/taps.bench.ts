// From a finger's lift to the painted result, in Chromium as a phone with its processor slowed four times.
import { press, serveSite } from '../e2e/site.ts';
import { openPhone, percentile } from './support/phone.ts';

const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);
const TAPS = 100;
const QUICKLY = 60;
const HIDDEN = '.mines-cell.is-hidden:not(.is-aimed)';
const OPENS = { within: '[role=grid]', attribute: 'aria-label' };
const AIMS = { within: '[role=grid]', attribute: 'class' };
const CONFIRM = '.mines-form [type=submit]';

const shows = (page, text) => page.evaluate((words) => document.body.textContent.includes(words), text);

const startMines =
  (...choices) =>
  async (page) => {
    for (const name of choices) await page.getByRole('radio', { name }).check();
    if (choices.includes('Custom')) {
      await page.getByRole('radio', { name: 'Passes the turn' }).check();
      for (const [name, value] of Object.entries({ Columns: '30', Rows: '16', Mines: '99' })) {
        await page.getByRole('textbox', { name }).fill(value);
      }
    }
    await press(page, 'Start');
    await page.getByRole('grid').waitFor();
  };

async function pickCell({ page, tap }) {
  if (await shows(page, 'Rematch')) await press(page, 'Rematch');
  const times = await tap(HIDDEN, OPENS);
  // Every cell in sight is open, so the board is panned to one that is not.
  if (!times) await page.locator(HIDDEN).first().scrollIntoViewIfNeeded();
  return [times];
}

async function aimAndConfirm({ page, tap }) {
  if (await shows(page, 'Rematch')) await press(page, 'Rematch');
  return [await tap(HIDDEN, AIMS), await tap(CONFIRM, OPENS, QUICKLY)];
}

/** How to begin each scene from its game's New game form, and a turn of it, which gives the times of its taps. */
const SCENES = {
  'For scale: a page of one button': {
    game: 'zop',
    async begin(page) {
      await press(page, 'Start');
      await page.waitForURL(/\/play\//);
      await page.evaluate(() => {
        const button = Object.assign(document.createElement('button'), { textContent: '0' });
        button.onclick = () => button.textContent++;
        document.body.replaceChildren(button);
      });
    },
    turn: async ({ tap }) => [await tap('button', { within: 'body' })],
  },
  'Mine Sweeper, Classic': { game: 'mines', begin: startMines(), turn: pickCell },
  'Mine Sweeper, Flags': { game: 'mines', begin: startMines('Flags'), turn: aimAndConfirm },
  'Mine Sweeper, 30×16': { game: 'mines', begin: startMines('Custom'), turn: pickCell },
  'Mine Sweeper, 30×16, while Expert thinks': {
    game: 'mines',
    async begin(page) {
      await startMines('Custom', 'The computer', 'Expert')(page);
      await press(page, 'Fit');
    },
    async turn(phone) {
      await phone.page.waitForFunction(() => /Your turn|Rematch/.test(document.body.textContent));
      if (await shows(phone.page, 'Rematch')) return press(phone.page, 'Rematch').then(() => []);
      await aimAndConfirm(phone);
      const times = [];
      while (await shows(phone.page, 'is thinking')) times.push(await phone.tap(HIDDEN, AIMS, 0));
      // The last may have met the computer's move instead of its own result.
      return times.slice(0, -1);
    },
  },
  Zop: {
    game: 'zop',
    begin: (page) => press(page, 'Start'),
    turn: async ({ tap }) => [await tap('.zop-option:enabled, main .primary', { within: '#app' })],
  },
  'Bowling, four bowlers': {
    game: 'bowling',
    async begin(page) {
      for (let bowler = 2; bowler <= 4; bowler++) await press(page, 'Add a bowler');
      await press(page, 'Start');
    },
    async turn({ page, tap }) {
      if (await shows(page, 'Next game')) await press(page, 'Next game');
      return [await tap('.bowling-keys :not([aria-disabled=true])', { within: '.bowling-sheet' }, 200)];
    },
  },
};

const site = await serveSite();
const rows = {};
for (const [name, { game, begin, turn }] of Object.entries(SCENES)) {
  const phone = await openPhone(site);
  await phone.page.goto(`${site.url}#/${game}/new`);
  await begin(phone.page);
  await phone.page.waitForURL(/\/play\//);
  const browser = await phone.page.context().newCDPSession(phone.page);
  await browser.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });

  const taps = [];
  while (taps.length < TAPS) taps.push(...(await turn(phone)).filter(Boolean));
  await phone.close();
  const [times, firstFrames] = ['painted', 'firstFrame'].map((moment) => taps.map((tap) => Math.round(tap[moment])));
  rows[name] = {
    taps: times.length,
    'median, ms': percentile(times, 0.5),
    'p95, ms': percentile(times, 0.95),
    'first frame p95, ms': percentile(firstFrames, 0.95),
  };
}
site.stop();
console.table(rows);
