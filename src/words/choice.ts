/** In `localStorage` if a language has been chosen in Settings. It belongs to the device, so no backup holds it. */
export const CHOSEN_LANGUAGE = 'rainy-day/language';

/** `es` for `es-MX`. */
export const languageOf = (tag: string): string => tag.replace(/-.*/, '');

/** The first of the tags whose language the app has, or else English. */
export const bestLanguage = (tags: readonly string[], languages: readonly string[]): string =>
  tags.map(languageOf).find((language) => languages.includes(language)) ?? 'en';

export const manifestOf = (language: string): string =>
  `manifest${language === 'en' ? '' : `-${language}`}.webmanifest`;
