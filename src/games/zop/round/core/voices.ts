/** What a browser says of one of its voices. */
export interface Voice {
  readonly name: string;
  readonly voiceURI: string;
  readonly lang: string;
  readonly default: boolean;
  readonly localService: boolean;
}

/** Firefox on Android writes `eng-USA`, and Chrome there `en_US`. Both become `en-US`, or near enough. */
function localeOf(tag: string): { language?: string; region?: string } {
  const [language = '', region] = tag.split(/[-_]/);
  return {
    language: /^[a-z]{2,3}$/i.test(language) ? new Intl.Locale(language).language : '',
    region: region?.slice(0, 2),
  };
}

/** Apple lists its robots and its joke voices, such as Bubbles, before its good ones. */
const ROBOTIC =
  /eloquence|com\.apple\.speech\.synthesis\.voice|espeak|^(eddy|flo|grandma|grandpa|reed|rocko|sandy|shelley|albert|bad news|bahh|bells|boing|bubbles|cellos|fred|good news|jester|junior|kathy|organ|ralph|superstar|trinoids|whisper|wobble|zarvox)\b/i;
const NATURAL = /premium|enhanced|natural|neural/i;

/** Each criterion outweighs all those after it. */
function qualityOf(voice: Voice, region: string | undefined): number {
  const described = `${voice.name} ${voice.voiceURI}`;
  const criteria = [
    !ROBOTIC.test(described),
    NATURAL.test(described),
    localeOf(voice.lang).region === region,
    voice.default,
  ];
  return criteria.reduce((sum, isMet) => 2 * sum + Number(Boolean(isMet)), 0);
}

/** The best voice for a locale, of those that the browser calls the device's own. Any other would send the text to a server. */
export function bestVoice<Listed extends Voice>(voices: readonly Listed[], locale: string): Listed | undefined {
  const { language, region } = new Intl.Locale(locale).maximize();
  return voices
    .filter(({ localService, lang }) => localService && localeOf(lang).language === language)
    .sort((a, b) => qualityOf(b, region) - qualityOf(a, region))[0];
}
