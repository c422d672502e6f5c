import { withDecimals } from '../../../../words/format.ts';
import { sentences } from '../../../../words/lists.ts';
import { t } from '../../../../words/message.ts';
import { nameAt } from '../../../../words/seats.ts';
import { isCertain, percent } from '../../board/figures.ts';
import { cellName } from '../../board/grid.ts';
import { spelt } from '../../words/cells.ts';
import { wordReason } from '../../words/reasons.ts';
import type { Hint } from '../advice/hint.ts';
import { type Moment, overlookedIn, performanceOf } from '../advice/review.ts';
import { rivalOf, SIDES } from '../core/setup.ts';
import { isComputer, winnerOf } from '../core/state.ts';
import { describeShot } from './commentary.ts';
import { wordHint } from './hint.ts';

const MOST_TURNING_POINTS = 6;
/** A hit at worse odds than these is worth a remark. */
const LONG_SHOT = 0.25;
/** A smaller lead than this, in mines, is noise. */
const NOTABLE_LEAD = 1;

interface Remark {
  readonly text: string;
  /** Roughly, the mines that were at stake. Zero for an ordinary move. */
  readonly weight: number;
}

function remarksOn(moment: Moment): Remark[] {
  const { state, shot, expected, opened, certain } = moment;
  if (!shot) return [];
  const remarks: Remark[] = [];
  const remark = (weight: number, text: string) => remarks.push({ weight, text });
  const overlooked = overlookedIn(moment);

  if (shot.type === 'bomb')
    remark(shot.found + 1, t('The odds promised {mines}.', { mines: withDecimals(expected, 1) }));
  else if (isCertain(expected)) remark(0, t('It was a certain mine.'));
  else if (shot.found > 0 && expected < LONG_SHOT)
    remark(1 - expected, t('A lucky find, at only {percent}%.', { percent: percent(expected) }));
  else if (overlooked === undefined)
    remark(0, t('The chance of a mine was {percent}%.', { percent: percent(expected) }));

  if (overlooked !== undefined) {
    remark(
      state.setup.board.extraTurn ? certain.length : 1,
      t('{cell} was a certain mine.', { cell: cellName(state.setup.board, overlooked) }),
    );
  }
  if (opened > 0) {
    const cause = shot.type === 'bomb' ? 'bomb' : shot.found > 0 ? 'find' : 'miss';
    remark(
      opened,
      t(
        '{cause, select, bomb {This bomb} find {This find} other {This miss}} opened {opened, plural, one {one mine} other {{number} mines}}.',
        { cause, opened, number: spelt(opened) },
      ),
    );
  }
  return remarks;
}

/** What was played in a position, and what the odds say of it. */
export function describeMoment(moment: Moment): string {
  const { state, shot, exact } = moment;
  return sentences(
    shot && describeShot(state, shot),
    ...remarksOn(moment).map(({ text }) => text),
    !exact && t('These odds are estimates.'),
  );
}

/** How much likelier a mine must be before another cell is called better. */
const NOTABLY_LIKELIER = 0.1;

/** The hint's pick, where it would clearly have done better than a miss: it was likelier, or the miss opened mines. */
export function betterPick(
  { state, shot, odds, expected, opened }: Moment,
  hint: Hint,
): { cell: number; text: string } | undefined {
  const { type, cell } = hint.shot;
  if (type !== 'pick' || cell === shot?.cell) return undefined;
  if ((odds[cell] ?? 0) - expected >= NOTABLY_LIKELIER)
    return { cell, text: t('Better: {hint}', { hint: wordHint(state.setup.board, hint) }) };
  return opened > 0
    ? { cell, text: t('Expert would have picked {cell}.', { cell: cellName(state.setup.board, cell) }) }
    : undefined;
}

/** The words for a second go at a position that had a certain mine, before and after a cell is tried. */
export function describeTry({ state, odds, certain, proof }: Moment, cell: number | undefined): string {
  if (cell === undefined) return t('There is a certain mine here. Can you find it?');
  const name = cellName(state.setup.board, cell);
  const chance = percent(odds[cell] ?? 0);
  if (chance === 0) return t('{name} cannot be a mine. Look at the lit clues.', { name });
  if (!certain.includes(cell))
    return t('{name} is a mine only {chance}% of the time. Look at the lit clues.', { name, chance });
  return sentences(
    t('Yes!'),
    cell === proof?.cell ? wordReason(state.setup.board, proof) : t('{name} is a certain mine.', { name }),
  );
}

export interface TurningPoint {
  /** An index into the moments. */
  readonly step: number;
  readonly text: string;
}

/** The step after which the winner was never caught. */
function decisiveStep(moments: readonly Moment[]): number | undefined {
  const last = moments.at(-1);
  const winner = last && winnerOf(last.state);
  if (winner === undefined) return undefined;
  return moments.findLastIndex(({ state: { scores } }) => scores[winner] <= scores[rivalOf(winner)]);
}

/** Overlooking the mine that the move before also overlooked changes nothing. */
const isRepeatedOversight = (moment: Moment, before: Moment | undefined) =>
  before && moment.opened === 0 && overlookedIn(moment) !== undefined && overlookedIn(moment) === overlookedIn(before);

/** The few moves that mattered most, in the order of play. */
export function turningPoints(moments: readonly Moment[]): TurningPoint[] {
  const decisive = decisiveStep(moments);
  return moments
    .map((moment, step) => {
      const text = describeMoment(moment);
      if (step === decisive && moment.shot)
        return { step, weight: Infinity, text: sentences(text, t('This took the lead for good.')) };
      if (isRepeatedOversight(moment, moments[step - 1])) return { step, text, weight: 0 };
      return { step, text, weight: remarksOn(moment).reduce((total, { weight }) => total + weight, 0) };
    })
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight || a.step - b.step)
    .slice(0, MOST_TURNING_POINTS)
    .sort((a, b) => a.step - b.step)
    .map(({ step, text }) => ({ step, text }));
}

export interface Lesson extends TurningPoint {
  /** Whether there was a certain mine to be found at that step. */
  readonly canBeTried: boolean;
}

/** The one thing to learn from a game: a person's costliest slip, the loser's first, or else what decided it. */
export function lessonOf(moments: readonly Moment[]): Lesson | undefined {
  const end = moments.at(-1)?.state;
  const lessons = moments.flatMap((moment, step) => {
    const { state, shot, opened, certain } = moment;
    if (!end || !shot || isComputer(state, shot.seat)) return [];
    const who = nameAt(end.players, shot.seat);
    const move = step + 1;
    const canBeTried = overlookedIn(moment) !== undefined;
    // Any oversight outweighs any opening, which may have been the best move there was.
    const cost = canBeTried ? certain.length + state.cells.length : opened;
    const text = canBeTried
      ? t('{who} passed over a certain mine on move {move}.', { who, move })
      : t('{who} opened {opened, plural, one {one mine} other {{number} mines}} for {rival} on move {move}.', {
          who,
          opened,
          number: spelt(opened),
          rival: nameAt(end.players, rivalOf(shot.seat)),
          move,
        });
    return cost > 0 ? { step, text, canBeTried, cost, hasWon: winnerOf(end) === shot.seat } : [];
  });
  const [lesson] = lessons.sort((a, b) => Number(a.hasWon) - Number(b.hasWon) || b.cost - a.cost);
  if (lesson) return { step: lesson.step, text: lesson.text, canBeTried: lesson.canBeTried };
  const step = decisiveStep(moments) ?? -1;
  if (!moments[step]?.shot) return undefined;
  return { step, text: t('Move {step} took the lead for good.', { step: step + 1 }), canBeTried: false };
}

/** Who chose better, and whom luck favoured. */
export function luckAndSkill(moments: readonly Moment[]): string {
  const players = moments[0]?.state.players ?? [];
  const lead = (measure: 'expected' | 'luck') => {
    const [first = 0, second = 0] = SIDES.map((side) => performanceOf(moments, side)[measure]);
    const by = Math.abs(first - second);
    return by < NOTABLE_LEAD ? undefined : { name: nameAt(players, first > second ? 0 : 1), by: withDecimals(by, 1) };
  };
  const skill = lead('expected');
  const luck = lead('luck');
  return [
    skill
      ? t('{name}’s moves were worth {by} more mines.', { name: skill.name, by: skill.by })
      : t('Both players’ moves were worth about the same.'),
    luck ? t('Luck favoured {name} by {by} mines.', { name: luck.name, by: luck.by }) : t('Luck was about even.'),
  ].join(' ');
}
