import type { JSX } from 'preact';
import type { Day } from '../../engine/calendar.ts';
import type { Bits, Codec } from '../../engine/codec.ts';
import type { Result } from '../../engine/result.ts';
import type { Definition, Seated } from '../../engine/rules.ts';
import type { LineUp } from '../../players/last-line-up.ts';
import type { Fault } from './core/envelope.ts';
import type { Compare, Figures } from './core/results.ts';

/** One thing that a link can hold. A game's listing gives its own. */
export interface LinkType {
  /** It is in every such link, so it never changes. docs/formats/links.md lists those that are taken. */
  readonly id: number;
  /** Checks the contents, and gives the screen on which they are accepted. It stores nothing. */
  open(bits: Bits): Promise<Result<JSX.Element, Fault>>;
  openCode?(bits: Bits): Promise<Result<JSX.Element, Fault>>;
  readonly challenge?: ChallengeKind;
}

/** All that a kind of play says to offer challenges. A `Puzzle` is the board or the questions, as a link holds them. */
export interface ChallengeKind<Puzzle = unknown, Code = unknown, Setup = unknown, State extends Seated = Seated> {
  /** The id of its `LinkType`. A code has room only for an id below 8. */
  readonly id: number;
  readonly definition: Definition<Setup, unknown, State>;
  readonly lineUp: LineUp;
  readonly picture: string;

  readonly puzzleCodec: Codec<Puzzle>;
  puzzleOf(state: State): Puzzle;
  /** Equal for two puzzles that are the same challenge. */
  identityOf(puzzle: Puzzle): unknown;
  /** For a daily, the day that the game counts for. */
  dayOf?(puzzle: Puzzle): Day;
  /** The puzzle may be anything that its codec can read, so this checks it. */
  setupOf(puzzle: Puzzle): Promise<Result<Setup, Fault>>;

  readonly codeCodec: Codec<Code>;
  /** Undefined if no code can name the puzzle. */
  codeOf(puzzle: Puzzle): Promise<Code | undefined>;
  puzzleNamed(code: Code): Promise<Puzzle | undefined>;

  figuresOf(state: State): Figures;
  /** Whether a link's figures could be those of a game of the puzzle. */
  isPossible(figures: Figures, puzzle: Puzzle): boolean;
  readonly compare: Compare;
  /** What is to be played, such as "9×9 · Tricky". It must spoil nothing. */
  describe(puzzle: Puzzle): string;
  /** The main figure, such as "1:42", and any line to go under it. */
  wordFigures(figures: Figures, puzzle: Puzzle): readonly [main: string, detail?: string];
  /** A sentence, such as "Ann cleared this board in 1:42." */
  wordFeat(name: string, figures: Figures, puzzle: Puzzle): string;
}
