import { expect } from '@playwright/test';
import { PSEUDO_MARK } from '../../tools/words/compile.ts';
import { stored } from './faults/play.ts';
import { overflow } from './overflow.ts';
import { inPseudo, PSEUDO_SITE } from './pseudo.ts';
import { test } from './site.ts';
import { TOUR } from './tour/index.ts';
import { seedDeals } from './tour/steps.ts';

test.use({ serviceWorkers: 'block', contextOptions: { reducedMotion: 'reduce' } });

const WORD = new RegExp(`\\p{L}[\\p{L}’]*\\p{L}${PSEUDO_MARK}?`, 'gu');
/** Neither a name that has been cut short nor a run of strikes is a word. */
const wordsIn = (text) => text.replace(/\p{L}*…\p{L}*|\bX{2,}/gu, '').match(WORD) ?? [];

/** What `Intl` says: the names of months, days and languages, and the joints of a list. */
const days = Array.from({ length: 366 }, (_, day) => Date.UTC(2028, 0, day + 1));
const FROM_INTL = ['long', 'short']
  .flatMap((length) => days.map(new Intl.DateTimeFormat('en-GB', { weekday: length, month: length }).format))
  .concat('and or English Deutsch Español Français')
  .join(' ');

/** The fields of stored records that hold a person's own words, or a question's. */
const OWN_FIELDS = ['name', 'text', 'options', 'explanation', 'alt', 'title', 'round', 'source', 'label'];

function ownWordsIn(value, field) {
  if (typeof value === 'string') return OWN_FIELDS.includes(field) ? value : '';
  return Object.entries(value ?? {})
    .map(([key, part]) => ownWordsIn(part, Array.isArray(value) ? field : key))
    .join(' ');
}

/** All that can be seen or heard, apart from the manual, which is a document of its own, and a team's keys. */
const textOn = (page) =>
  page.evaluate(() => {
    const ATTRIBUTES = ['aria-label', 'aria-description', 'aria-valuetext', 'alt', 'title', 'placeholder'];
    const elements = [
      ...document.querySelectorAll(
        'body *:not(noscript, .help-article, .help-article *, .help-contents a *, .help-topic h1, .host-tile kbd)',
      ),
    ];
    return elements.flatMap((element) => [
      ...ATTRIBUTES.map((name) => element.getAttribute(name) ?? ''),
      ...[...element.childNodes].map((node) => node.nodeValue ?? ''),
    ]);
  });

for (const [leg, walk] of Object.entries(TOUR)) {
  test(`every word of ${leg} comes from a catalogue, and fits a phone when it is 40% longer`, async ({
    page,
    site,
  }) => {
    const known = new Set(wordsIn(FROM_INTL));
    const learn = (text) => {
      for (const word of wordsIn(text)) known.add(word);
    };
    site.folder = PSEUDO_SITE;
    await seedDeals(page);
    await page.goto(site.url);
    await walk(inPseudo(page, learn), async (sight) => {
      learn(ownWordsIn(await stored(page)));
      learn((await page.locator('.players-code').allTextContents()).join(' '));
      const hasStray = (text) => wordsIn(text).some((word) => !word.endsWith(PSEUDO_MARK) && !known.has(word));
      expect.soft((await textOn(page)).filter(hasStray), `${sight}: words that bypass the catalogue`).toEqual([]);
      expect.soft(await overflow(page), `${sight}: overflow`).toBe(0);
    });
  });
}
