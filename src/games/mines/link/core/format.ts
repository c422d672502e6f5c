// Released links rest on this, so it may not change: see docs/formats/links.md.

import {
  type Codec,
  fields,
  flag,
  followedBy,
  list,
  mapped,
  oneOf,
  optional,
  whole,
} from '../../../../engine/codec.ts';
import { cellCodec, layoutCodec } from '../../board/codecs.ts';
import type { Board } from '../../duel/core/boards.ts';
import type { Series, Setup, Side, Tally } from '../../duel/core/setup.ts';
import type { Move, State } from '../../duel/core/state.ts';
import { linkRules, ownSide } from './rules.ts';

/** A whole game, as one side sends it to the other. */
export interface SentGame {
  readonly from: Side;
  readonly setup: Setup;
  /** The cell of every shot. Whose shot each was follows from the rules. */
  readonly cells: readonly number[];
  /** Which of the shots, counted from 0, were bombs. */
  readonly bombs: readonly number[];
  /** The sender has resigned, or has cut short a game that was decided. */
  readonly ending: 'none' | 'resign' | 'finish';
}

const side = oneOf<Side>([0, 1], 1);

const board = fields<Board>({
  columns: whole(5),
  rows: whole(5),
  mines: whole(9),
  extraTurn: flag,
  ends: oneOf(['all', 'majority'], 1),
  bomb: oneOf([0, 3, 5], 2),
  clues: flag,
});

const wins = mapped(
  fields<{ first: number; second: number }>({ first: whole(12), second: whole(12) }),
  ({ first, second }): Tally => [first, second],
  ([first, second]) => ({ first, second }),
);

const terms = fields<Omit<Setup, 'layout' | 'headStart'>>({
  dealtAt: whole(44),
  board,
  starter: side,
  series: optional(fields<Series>({ wins, draws: whole(12) })),
});

const setup: Codec<Setup> = followedBy(terms, (known) =>
  fields<Pick<Setup, 'layout'>>({ layout: layoutCodec(known.board) }),
);

export const sentGameCodec: Codec<SentGame> = followedBy(
  fields<Pick<SentGame, 'from' | 'setup'>>({ from: side, setup }),
  (known) =>
    fields<Omit<SentGame, 'from' | 'setup'>>({
      cells: list(cellCodec(known.setup.board), 9),
      bombs: list(whole(9), 2),
      ending: oneOf(['none', 'resign', 'finish'], 2),
    }),
);

export function sentGameOf(state: State): SentGame {
  const { setup, shots, resigned, isCutShort } = state;
  const from = ownSide(state);
  const unlessResigned = isCutShort ? 'finish' : 'none';
  return {
    from,
    setup,
    cells: shots.map(({ cell }) => cell),
    bombs: shots.flatMap(({ type }, index) => (type === 'bomb' ? index : [])),
    ending: resigned === from ? 'resign' : unlessResigned,
  };
}

/** Where the game stands, with nobody in its seats. Undefined if the rules refuse any of its moves. */
export function replayed({ from, setup, cells, bombs, ending }: SentGame): State | undefined {
  let state = linkRules.start(setup, []);
  const play = (move: Move) => {
    const next = linkRules.apply(state, move);
    if (next.ok) state = next.value;
    return next.ok;
  };
  const isLegal =
    cells.every((cell, index) => play({ type: bombs.includes(index) ? 'bomb' : 'pick', seat: state.turn, cell })) &&
    (ending === 'none' || play(ending === 'resign' ? { type: ending, seat: from } : { type: ending }));
  return isLegal ? state : undefined;
}
