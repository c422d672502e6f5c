import { nameKey, type Rival } from '../engine/seat.ts';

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

/** A pale shade of it, on which an animal stands out in either theme. */
export const paleColour = (colour: Colour): string => `color-mix(in srgb, ${SHADES[colour][1]} 48%, #fff)`;

/** A link names an animal, and a colour, by its place in the list. So add only to the end. */
export const ANIMALS = [
  'fox',
  'frog',
  'owl',
  'penguin',
  'rabbit',
  'octopus',
  'panda',
  'lion',
  'koala',
  'cat',
  'dog',
  'monkey',
  'pig',
  'tiger',
  'bear',
  'unicorn',
] as const;

export type Animal = (typeof ANIMALS)[number];

/** What a person looks like, in every game. */
export interface Look {
  readonly animal: Animal;
  readonly colour: Colour;
}

/** What a person chooses about themselves. One who was stored with no look is given one by `lookFor`. */
export interface Details extends Partial<Look> {
  readonly name: string;
}

/** Undefined if the rival's animal or colour is one that this version does not have. */
export function rivalsLook(rival: Rival | undefined): Look | undefined {
  const animal = ANIMALS.find((known) => known === rival?.animal);
  const colour = COLOURS.find((known) => known === rival?.colour);
  return animal && colour && { animal, colour };
}

/** The choice that fewest have taken, looking round the list from `start`. */
function leastTaken<T>(choices: readonly T[], start: number, taken: readonly (T | undefined)[]): T {
  const from = start % choices.length;
  const uses = (choice: T) => taken.filter((other) => other === choice).length;
  return [...choices.slice(from), ...choices.slice(0, from)].reduce((best, choice) =>
    uses(choice) < uses(best) ? choice : best,
  );
}

/** Grey is for those who ask for it. */
const BRIGHT = COLOURS.filter((colour) => colour !== 'grey');

function leastTakenLook(start: number, others: readonly Partial<Look>[]): Look {
  const animals = others.map(({ animal }) => animal);
  const colours = others.map(({ colour }) => colour);
  return { animal: leastTaken(ANIMALS, start, animals), colour: leastTaken(BRIGHT, start, colours) };
}

/** A look unlike the others', while there is one. It starts from the name, so a person tends to keep it between devices. */
export function lookFor(name: string, others: readonly Partial<Look>[] = []): Look {
  const hash = [...nameKey(name)].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 65_521, 0);
  return leastTakenLook(hash, others);
}

/** Random, so that friends on two devices seldom look alike. Drawn once, so that a form shows the look that is saved. */
const NEWCOMERS_START = Math.floor(Math.random() * ANIMALS.length * BRIGHT.length);

/** The looks that the next few newcomers will be given. A form shows them before any name has been typed. */
export function freeLooks(others: readonly Look[], count: number): Look[] {
  const looks: Look[] = [];
  while (looks.length < count) looks.push(leastTakenLook(NEWCOMERS_START, [...others, ...looks]));
  return looks;
}
