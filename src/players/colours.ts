/** Each pair is for the light theme and the dark, and is strong enough to carry text in either. */
const SHADES = {
  blue: ['#1f5fd0', '#83b0ff'],
  orange: ['#b0420a', '#ffa466'],
  green: ['#1b7340', '#6fd699'],
  purple: ['#6b3fc9', '#bba0ff'],
  pink: ['#b5246f', '#ff9ccb'],
  teal: ['#0b6f78', '#5fd3dd'],
  gold: ['#806000', '#ecc94b'],
  grey: ['#4d566b', '#b9c1d6'],
} as const;

export type Colour = keyof typeof SHADES;

export const COLOURS: readonly Colour[] = Object.keys(SHADES) as Colour[];

/** The colour as CSS. Text on it takes the token `--on`. */
export const cssColour = (colour: Colour): string => `light-dark(${SHADES[colour].join(', ')})`;
