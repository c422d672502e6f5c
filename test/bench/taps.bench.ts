// From a finger's lift to the painted result, in Chromium as a phone with its processor slowed four times. To time one
// scene: `SCENE=Zop npm run bench -- taps`.
import { press, serveSite } from '../e2e/site.ts';
import { openPhone, percentile } from './support/phone.ts';

const { SCENE = '' } = process.env;
const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);
const TAPS = Number(process.env.TAPS ?? 24);
const HIDDEN = '[role=gridcell][aria-label*=hidden]';
const OPENS = { within: '[role=grid]', attribute: 'aria-label' };
const FOR_SCALE = 'A page of one button';

const shows = (page, text) => page.evaluate((words) => document.body.textContent.includes(words), text);

async function pickCell({ page, tap }) {
  if (await shows(page, 'Rematch')) {
    await press(page, 'Rematch');
    await page.getByRole('button', { name: 'Rematch' }).waitFor({ state: 'detached' });
  }
  // The game may have ended since, and its result has a board too.
  const times = await tap(`.is-live ${HIDDEN}`, OPENS);
  // Every cell in sight is open, so the board is panned to one that is not.
  if (!times) await page.locator(HIDDEN).first().scrollIntoViewIfNeeded();
  return times;
}

const start = (page) => press(page, 'Start');

/** How to begin each scene from its game's New game form, and a tap of it, which gives its times. */
const SCENES = {
  [FOR_SCALE]: {
    game: 'zop',
    async begin(page) {
      await start(page);
      await page.waitForURL(/\/play\//);
      await page.evaluate(() => {
        const button = Object.assign(document.createElement('button'), { textContent: '0' });
        button.onclick = () => button.textContent++;
        document.body.replaceChildren(button);
      });
    },
    turn: ({ tap }) => tap('button', { within: 'body' }),
  },
  'Mine Sweeper, Classic': { game: 'mines', begin: start, turn: pickCell },
  'Mine Sweeper, 30×16': {
    game: 'mines',
    async begin(page) {
      for (const name of ['Custom', 'Passes the turn']) await page.getByRole('radio', { name }).check();
      for (const [name, value] of Object.entries({ Columns: '30', Rows: '16', Mines: '99' })) {
        await page.getByRole('textbox', { name }).fill(value);
      }
      await start(page);
    },
    turn: pickCell,
  },
  Zop: {
    game: 'zop',
    begin: start,
    turn: ({ tap }) => tap('.zop-option:enabled, main .primary', { within: '#app' }),
  },
  'Bowling, four bowlers': {
    game: 'bowling',
    async begin(page) {
      for (let bowler = 2; bowler <= 4; bowler++) await press(page, 'Add a bowler');
      await start(page);
    },
    turn: ({ tap }) => tap('.bowling-keys :not([aria-disabled=true])', { within: '.bowling-sheet' }),
  },
};

async function timeScene(site, { game, begin, turn }) {
  const phone = await openPhone(site);
  phone.page.setDefaultTimeout(20_000);
  await phone.page.goto(`${site.url}#/${game}/new`);
  await begin(phone.page);
  await phone.page.waitForURL(/\/play\//);
  await phone.slowDown(SLOWDOWN);
  const taps = [];
  while (taps.length < TAPS) taps.push(...[await turn(phone)].filter(Boolean));
  await phone.close();
  return (moment, share) =>
    Math.round(
      percentile(
        taps.map((tap) => tap[moment]),
        share,
      ),
    );
}

const site = await serveSite();
const rows = [];
for (const [scene, steps] of Object.entries(SCENES)) {
  if (scene !== FOR_SCALE && !scene.includes(SCENE)) continue;
  const at = await timeScene(site, steps);
  const median = at('painted', 0.5);
  const ratio = Number((median / (rows[0]?.median ?? median)).toFixed(2));
  rows.push({ scene, median, ratio, p95: at('painted', 0.95), 'first frame': at('firstFrame', 0.5) });
}
site.stop();
console.log(`Milliseconds, over ${TAPS} taps`);
console.table(rows);
