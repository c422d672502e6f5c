import { ok, type Result } from '../../engine/result.ts';
import { type Seat, seatKey } from '../../engine/seat.ts';
import { DEFAULT_LABEL } from './facts.ts';
import { type Card, filtered } from './history.ts';
import type { Setup } from './state.ts';
import { averageOf } from './statistics.ts';
import { readWhole } from './typed.ts';

/** How a series is set up, with the numbers as they were typed. */
export interface Options {
  readonly label: string;
  readonly noTap: boolean;
  readonly hasHandicap: boolean;
  readonly base: string;
  readonly percent: string;
}

export const USUAL_OPTIONS: Options = {
  label: DEFAULT_LABEL,
  noTap: false,
  hasHandicap: false,
  base: '220',
  percent: '90',
};

export const tidyLabel = (typed: string): string => typed.trim() || DEFAULT_LABEL;

/** A handicap's average comes from the bowler's games of the same label. */
export const averageSoFar = (cards: readonly Card[], player: Seat, label: string): number | null =>
  averageOf(filtered(cards, { who: seatKey(player), label }));

/** `typed` holds each seat's average. One that is left empty is the bowler's own so far. */
export function readSetup(options: Options, players: Seat[], typed: string[], cards: readonly Card[]): Result<Setup> {
  const setup = { label: tidyLabel(options.label), noTap: options.noTap };
  if (!options.hasHandicap) return ok(setup);
  const base = readWhole(options.base, 'The base');
  if (!base.ok) return base;
  const percent = readWhole(options.percent, 'The percentage', 100);
  if (!percent.ok) return percent;
  const averages: (number | null)[] = [];
  for (const [seat, player] of players.entries()) {
    const text = typed[seat]?.trim();
    const average = text ? readWhole(text, `${player.name}’s average`) : ok(averageSoFar(cards, player, setup.label));
    if (!average.ok) return average;
    averages.push(average.value);
  }
  return ok({ ...setup, handicap: { base: base.value, percent: percent.value, averages } });
}
