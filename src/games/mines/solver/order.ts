import type { Frontier, Group } from './frontier.ts';
import type { Clue } from './settle.ts';

/** A frontier of up to this many groups is quick to count in any order. */
const SMALL = 10;
/** Trying one more order takes about as long as counting this many states for each group. */
const STATES_PER_TRY = 25;
const MOST_TRIES = 12;

/** How many values a clue's need can have once `passed` of its cells are decided. */
const spread = ({ need, room }: Clue, passed: number): number =>
  Math.min(need, room - passed) - Math.max(0, need - passed) + 1;

/** By how much the number of states can grow if `group` comes next. `passed` counts each clue's decided cells. */
function growth({ cells, clues }: Group, passed: readonly number[]): number {
  let factor = 1;
  for (const clue of clues) {
    const before = passed[clue.id] ?? 0;
    factor *= spread(clue, before + cells.length) / spread(clue, before);
  }
  return factor;
}

function pass({ cells, clues }: Group, passed: number[]): void {
  for (const { id } of clues) passed[id] = (passed[id] ?? 0) + cells.length;
}

/** An upper bound on the states that counting in this order meets. */
function statesAlong(order: Frontier, clueCount: number): number {
  const passed: number[] = new Array(clueCount).fill(0);
  let states = 1;
  let total = 0;
  for (const group of order) {
    states *= growth(group, passed);
    total += states;
    pass(group, passed);
  }
  return total;
}

/** Low for a group that opens few clues, and brings those that are open nearest to closing. */
function costOfTaking({ cells, clues }: Group, passed: readonly number[]): number {
  let total = 0;
  for (const { id, room } of clues) {
    const before = passed[id] ?? 0;
    if (before > 0) total -= cells.length / (room - before);
    else if (cells.length < room) total += 1;
  }
  return total;
}

function greedyOrder(start: Group, groupsOf: readonly Group[][]): Frontier {
  const passed: number[] = new Array(groupsOf.length).fill(0);
  const order: Group[] = [];
  const seen = new Set([start]);
  const waiting = [start];
  while (waiting.length > 0) {
    let best = 0;
    let least = Infinity;
    waiting.forEach((group, index) => {
      const measure = costOfTaking(group, passed);
      if (measure >= least) return;
      best = index;
      least = measure;
    });
    const [next = start] = waiting.splice(best, 1);
    for (const { id } of next.clues) {
      if (passed[id]) continue;
      for (const group of groupsOf[id] ?? []) {
        if (!seen.has(group)) waiting.push(group);
        seen.add(group);
      }
    }
    pass(next, passed);
    order.push(next);
  }
  return order;
}

/**
 * The frontier in an order that keeps few clues open at once, since the work grows exponentially with that number.
 * The search for an order goes on only while it costs less than the counting that it might save.
 */
export function narrowOrder(frontier: Frontier, clueCount: number): Frontier {
  if (frontier.length <= SMALL) return frontier;
  let best = frontier;
  let fewest = statesAlong(frontier, clueCount);
  const isWorthTrying = (tries: number) =>
    tries <= MOST_TRIES && fewest > STATES_PER_TRY * frontier.length * tries ** 2;
  if (!isWorthTrying(1)) return frontier;

  const groupsOf = Array.from({ length: clueCount }, (): Group[] => []);
  for (const group of frontier) for (const { id } of group.clues) groupsOf[id]?.push(group);
  for (let tries = 1; isWorthTrying(tries); tries++) {
    // The last group found lies at a far end. Steps of the golden ratio scatter the other starts evenly.
    const start = frontier.at(-1 - Math.floor((((tries - 1) * 0.618) % 1) * frontier.length));
    const order = start ? greedyOrder(start, groupsOf) : frontier;
    const states = statesAlong(order, clueCount);
    if (states >= fewest) continue;
    best = order;
    fewest = states;
  }
  return best;
}
