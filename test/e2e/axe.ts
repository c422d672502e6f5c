import AxeBuilder from '@axe-core/playwright';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** Legacy mode spares opening a second page for each run; it differs only in frames, and the app has none. */
const axe = (page) => new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });

async function foundBy(builder, theme) {
  const found = (await builder.analyze()).violations;
  return found.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${theme}, ${id}: ${target}`));
}

/** What axe finds wrong with the page as it stands, light and dark. */
export async function violations(page) {
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  // Only the colours differ.
  const dark = await foundBy(axe(page).withRules(['color-contrast', 'link-in-text-block']), 'dark');
  await page.emulateMedia({ colorScheme: 'light' });
  return [...(await foundBy(axe(page).withTags(WCAG), 'light')), ...dark];
}
