import { expect } from '@playwright/test';
import { seededRandom } from '../../../src/engine/random.ts';
import { GAMES, startGame, test } from './play.ts';

// For a longer outing: MONKEY_SEED=7 MONKEY_STEPS=200 npx playwright test monkey
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const STEPS = Number(process.env.MONKEY_STEPS ?? 12);

/** The monkey is set down on each of these in turn, and wanders from there. */
const SCREENS = {
  mines: ['mines/new', 'mines'],
  zop: ['zop/party', 'zop/packs', 'zop/practice', 'zop/progress', 'zop/kids', 'zop/daily', 'zop'],
  bowling: [
    'bowling/old',
    'bowling/teams',
    'bowling/party',
    'bowling/import',
    'bowling/new',
    'bowling/statistics',
    'bowling',
  ],
  shared: ['', 'players', 'records', 'settings', 'admin', 'help', 'no/such/screen', 'mines/play/no-such-game'],
};
const WORDS = ['Ann', 'c4', 'X 7/ 9-', '1234', '-1', '1e9', '', ' ', '<b>&"', '__proto__', 'مرحبا 🌧', 'w'.repeat(60)];
const KEYS = ['Enter', 'Escape', 'Tab', 'Space', 'Backspace', 'ArrowDown', 'ArrowRight', 'End', 'a', 'x', '7', '/'];
const CONTROLS = 'button, a[href^="#"], summary, label, select, [role=gridcell]';
const FIELDS = 'textarea, input:not([type=radio], [type=checkbox], [type=file])';

/** Runs in the page: brings one of the things in reach into view, and says where it is. */
function reachFor([selector, chance]) {
  const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const inReach = [...within.querySelectorAll(selector)].filter((each) => each.checkVisibility() && !each.disabled);
  const chosen = inReach[Math.floor(chance * inReach.length)];
  if (!chosen) return undefined;
  chosen.scrollIntoView({ block: 'center', behavior: 'instant' });
  const { x, y, width, height } = chosen.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, name: (chosen.ariaLabel ?? chosen.textContent).slice(0, 30) };
}

/** Nothing is in reach while the page reloads, as it does a moment after a language is chosen. */
const reach = (page, selector, chance) =>
  page.evaluate(reachFor, [selector, chance]).catch((error) => {
    if (!error.message.includes('context was destroyed')) throw error;
  });

/** Does one thing at random, and says what. */
async function fidget(page, random) {
  const [kind, chance] = [random(), random()];
  const pick = (items) => items[Math.floor(random() * items.length)];
  const [word, key, clickCount] = [pick(WORDS), pick(KEYS), pick([1, 1, 1, 2])];
  if (kind < 0.05) return page.reload().then(() => 'reload');
  if (kind < 0.12) return page.goBack().then(() => 'back');
  if (kind < 0.25) return page.keyboard.press(key).then(() => `press ${key}`);

  const field = kind < 0.45 && (await reach(page, FIELDS, chance));
  const target = field || (await reach(page, CONTROLS, chance));
  if (!target) return 'nothing in reach';
  await page.mouse.click(target.x, target.y, { clickCount });
  if (field) await page.keyboard.insertText(word);
  return field ? `type ${word}` : `tap ${target.name}`;
}

for (const [area, screens] of Object.entries(SCREENS)) {
  test(`a monkey taps, types, reloads and goes Back through the ${area} screens`, async ({ page, site }) => {
    test.setTimeout(test.info().timeout * Math.ceil(STEPS / 12));
    const random = seededRandom(SEED);
    // Listening keeps the system's file picker shut.
    page.on('filechooser', () => undefined);
    const trail = [];
    const expectScreen = async () => {
      await expect(
        async () => {
          // Back can lead out of the app.
          if (!page.url().startsWith(site.url)) await page.goto(site.url);
          expect(await page.locator('h1:visible').allTextContents()).toEqual([
            expect.not.stringContaining('went wrong'),
          ]);
        },
        `After: ${trail.slice(-15).join(' → ')}`,
      ).toPass({ timeout: 45_000, intervals: [20, 50, 100] });
    };
    const wander = async (steps) => {
      await expectScreen();
      for (let step = 0; step < steps; step++) {
        trail.push(await fidget(page, random));
        await expectScreen();
      }
    };

    if (GAMES.includes(area)) {
      await startGame(page, site, area);
      await wander(3 * STEPS);
    }
    for (const screen of screens) {
      trail.push(`open #/${screen}`);
      await page.goto(`${site.url}#/${screen}`);
      await wander(STEPS);
    }
  });
}
