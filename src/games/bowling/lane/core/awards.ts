import { sum } from '../../../../engine/lists.ts';
import { isSame } from '../../../../engine/same.ts';
import { type Line, pinfall } from '../../scoring/frames.ts';
import { marks } from '../../scoring/marks.ts';
import { PINS } from '../../scoring/pins.ts';
import { strikeRuns } from '../../scoring/score.ts';
import { tally } from '../../scoring/tally.ts';
import { type Bowler, hasFinished } from './state.ts';

/** Something true to say of a bowler. `frame` counts from 1. */
export type Award =
  | { readonly type: Contest['type'] | 'best-ball' | 'total'; readonly count: number }
  | { readonly type: 'strike' | 'spare'; readonly frame: number }
  | { readonly type: 'best-frame'; readonly count: number; readonly frame: number }
  | { readonly type: 'always-scored' | 'finished' | 'joined-in' };

interface Contest {
  readonly type: 'longest-run' | 'strikes' | 'spares' | 'splits' | 'finish' | 'start' | 'comeback' | 'on-target';
  measure(line: Line): number;
  /** The least that is worth an award. */
  readonly least: number;
}

const hits = (line: Line) => line.flat().filter((ball) => ball.pins > 0).length;
const bestBall = (line: Line) => Math.max(0, ...line.flat().map((ball) => ball.pins));
const framePins = (line: Line) => line.map(pinfall);
const rises = (line: Line) => framePins(line).map((count, index, all) => count - (all[index - 1] ?? count));

/** The most impressive first. Each goes to one bowler at most, and nobody has done better at it. */
const CONTESTS: readonly Contest[] = [
  { type: 'longest-run', measure: (line) => Math.max(0, ...strikeRuns(line)), least: 2 },
  { type: 'strikes', measure: (line) => tally(line).strikes, least: 1 },
  { type: 'spares', measure: (line) => tally(line).spares, least: 1 },
  { type: 'splits', measure: (line) => tally(line).splits.times, least: 1 },
  { type: 'finish', measure: (line) => pinfall(line.at(-1) ?? []), least: 1 },
  { type: 'start', measure: (line) => pinfall(line[0] ?? []), least: 1 },
  { type: 'comeback', measure: (line) => Math.max(0, ...rises(line)), least: 2 },
  { type: 'on-target', measure: hits, least: 2 },
];

/** What a bowler did, without regard to the others. The last of them is true of anyone. */
function ownAwards(bowler: Bowler): Award[] {
  const { line } = bowler;
  const frameWith = (sign: string) => line.findIndex((frame) => marks(frame).some((mark) => mark.sign === sign)) + 1;
  const best = Math.max(0, ...framePins(line));
  const total = sum(framePins(line));
  const possible: (Award | false)[] = [
    frameWith('X') > 0 && { type: 'strike', frame: frameWith('X') },
    frameWith('/') > 0 && { type: 'spare', frame: frameWith('/') },
    line.length > 1 && framePins(line).every((count) => count > 0) && { type: 'always-scored' },
    bestBall(line) >= PINS / 2 && { type: 'best-ball', count: bestBall(line) },
    best > 0 && { type: 'best-frame', count: best, frame: framePins(line).indexOf(best) + 1 },
    total > 0 && { type: 'total', count: total },
    { type: hasFinished(bowler) ? 'finished' : 'joined-in' },
  ];
  return possible.filter((award) => award !== false);
}

/** One true award for each bowler, in their order, and as far as can be a different one. */
export function awards(bowlers: readonly Bowler[]): Award[] {
  const won = new Map<Bowler, Award>();
  for (const { type, measure, least } of CONTESTS) {
    const best = Math.max(least, ...bowlers.map(({ line }) => measure(line)));
    const winner = bowlers.find((bowler) => !won.has(bowler) && measure(bowler.line) === best);
    if (winner && bowlers.length > 1) won.set(winner, { type, count: best });
  }
  return bowlers.map((bowler) => {
    const own = ownAwards(bowler);
    const isFree = (award: Award) => ![...won.values()].some((taken) => isSame(taken, award));
    const award = won.get(bowler) ?? own.slice(0, -1).find(isFree) ?? (own[0] as Award);
    won.set(bowler, award);
    return award;
  });
}
