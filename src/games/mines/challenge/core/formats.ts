// Released links and codes rest on these, so none may change: see docs/formats/links.md.

import { type Codec, fields, followedBy, oneOf, optional, whole } from '../../../../engine/codec.ts';
import { cellCodec, layoutCodec } from '../../board/codecs.ts';
import { type Grade, type Minefield, type Puzzle, SEED_BITS } from '../../solo/core/puzzle.ts';
import type { SoloState } from '../../solo/core/rules.ts';

/** All that the dealer needs to deal a board again. */
export type Deal = Required<Omit<Puzzle, 'layout'>>;

const board = fields<Minefield>({ columns: whole(5), rows: whole(5), mines: whole(8) });
const grade = oneOf<Grade>(['gentle', 'tricky', 'fiendish'], 2);
const seed = whole(SEED_BITS);

/** A link holds the mines themselves. The seed goes too, so that whoever opens it can read out the code. */
export const puzzleCodec: Codec<Puzzle> = followedBy(fields<Pick<Puzzle, 'board'>>({ board }), (known) =>
  fields<Omit<Puzzle, 'board'>>({
    grade,
    first: cellCodec(known.board),
    layout: layoutCodec(known.board),
    seed: optional(seed),
  }),
);

export const dealCodec: Codec<Deal> = fields<Deal>({ board, grade, first: whole(9), seed });

type Figures = readonly number[];

export const figuresOf = ({ ms, hints, slips }: SoloState): Figures => [Math.floor(ms / 1000), hints, slips];

type NamedFigures = Record<'seconds' | 'hints' | 'slips', number>;

export const namedFigures = ([seconds = 0, hints = 0, slips = 0]: Figures): NamedFigures => ({ seconds, hints, slips });

/** Hints and slips count before the time, or the quickest way to win would be to dig every cell. */
export function compare(figures: Figures, otherFigures: Figures): number {
  const one = namedFigures(figures);
  const other = namedFigures(otherFigures);
  return one.hints + one.slips - other.hints - other.slips || one.seconds - other.seconds;
}
