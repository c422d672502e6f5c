import * as v from 'valibot';
import { seededRandom, shuffled } from '../../../../engine/random.ts';
import { seedFrom } from '../../../../engine/same.ts';
import { type Seat, seatKey } from '../../../../engine/seat.ts';
import type { Summary } from '../../../../engine/summary.ts';
import { starsCollected } from '../../round/core/ranking.ts';

/** A place in a scene, in hundredths of its width and height. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** Each scene's stickers, and where each is first stuck. Ids are stored, so none is ever renamed or removed. */
const SPOTS = {
  park: {
    rainbow: [18, 12],
    sun: [82, 11],
    kite: [60, 25],
    bee: [36, 29],
    butterfly: [85, 38],
    tree: [15, 45],
    dinosaur: [52, 51],
    tulip: [86, 61],
    hedgehog: [24, 68],
    duck: [66, 80],
    mushroom: [13, 87],
    snail: [38, 90],
  },
  sea: {
    island: [17, 14],
    boat: [55, 14],
    whale: [84, 21],
    dolphin: [30, 37],
    seal: [63, 39],
    jellyfish: [87, 52],
    shark: [18, 59],
    fish: [50, 59],
    turtle: [72, 71],
    crab: [15, 88],
    shell: [46, 89],
    anchor: [85, 89],
  },
  space: {
    moon: [17, 12],
    comet: [52, 12],
    star: [86, 14],
    satellite: [30, 34],
    planet: [70, 33],
    earth: [14, 55],
    rocket: [50, 54],
    saucer: [85, 54],
    monster: [32, 73],
    alien: [68, 76],
    telescope: [13, 89],
    robot: [88, 89],
  },
} as const;

export type Scene = keyof typeof SPOTS;
export type Sticker = { [Name in Scene]: keyof (typeof SPOTS)[Name] }[Scene];

export interface Stuck extends Spot {
  readonly sticker: Sticker;
}

export const SCENES = Object.keys(SPOTS) as readonly Scene[];

/** Every sticker of a scene, at its own spot. */
export const stickersOf = (scene: Scene): Stuck[] =>
  Object.entries(SPOTS[scene]).map(([sticker, [x, y]]) => ({ sticker: sticker as Sticker, x, y }));

export const STICKERS: readonly Sticker[] = SCENES.flatMap(stickersOf).map(({ sticker }) => sticker);

export const sceneOf = (sticker: Sticker): Scene => SCENES.find((scene) => sticker in SPOTS[scene]) as Scene;

/** How near the edge a sticker's middle may be. */
const MARGIN = 8;
const inside = (along: number) => Math.round(Math.min(100 - MARGIN, Math.max(MARGIN, along)));
export const withinScene = ({ x, y }: Spot): Spot => ({ x: inside(x), y: inside(y) });

/** The right to pick one sticker. */
export interface Prize {
  readonly id: string;
  readonly gameId: string;
  readonly seat: Seat;
}

const OFFERED = 3;

/** The three to pick from, the same whenever that prize is looked at. Those that are owned come up only once all are. */
export function offerFor({ id }: Pick<Prize, 'id'>, owned: readonly Sticker[]): Stuck[] {
  const random = seededRandom(seedFrom(id));
  const copies = ({ sticker }: Stuck) => owned.filter((other) => other === sticker).length;
  return (
    shuffled(SCENES.flatMap(stickersOf), random)
      .sort((a, b) => copies(a) - copies(b))
      .slice(0, OFFERED)
      // A second copy must not hide the first.
      .map((stuck) => ({
        ...stuck,
        ...withinScene({ x: stuck.x + 5 * copies(stuck), y: stuck.y - 4 * copies(stuck) }),
      }))
  );
}

const roundOfKids = v.object({ report: v.object({ mode: v.literal('kids') }) });

/** One prize for each round of Kids that this person finished, and for each party in which they won a star. */
export function prizesOf(games: readonly Summary[], person: string): Prize[] {
  return games.flatMap((game) =>
    game.players.flatMap((seat, index) =>
      seatKey(seat) === person && (v.is(roundOfKids, game.outcome) || starsCollected([game], person) > 0)
        ? { id: `${game.id}-${index}`, gameId: game.id, seat }
        : [],
    ),
  );
}
