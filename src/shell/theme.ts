import { watch } from '../storage/changes.ts';
import { itemKey } from '../storage/keys.ts';
import { PREFERENCES, preferences } from '../ui/preferences.ts';

/** Applies the chosen theme at once, and again when another tab, a restore or a reset changes the preferences. */
export function followPreferences(): void {
  const bars = [...document.querySelectorAll<HTMLMetaElement>('meta[name="theme-color"]')];
  const systemMedia = bars.map(({ media }) => media);
  preferences.subscribe(({ theme }) => {
    document.documentElement.dataset.theme = theme;
    for (const [index, bar] of bars.entries()) {
      const media = systemMedia[index] ?? '';
      const forced = media.includes(theme) ? 'all' : 'not all';
      bar.media = theme === 'system' ? media : forced;
    }
  });
  watch([itemKey(PREFERENCES)], async () => (await import('../settings/preferences.ts')).adoptStored());
}
