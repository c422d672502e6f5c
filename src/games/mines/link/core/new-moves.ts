import { ok, type Result, refuse } from '../../../../engine/result.ts';
import { isSame } from '../../../../engine/same.ts';
import type { Seat } from '../../../../engine/seat.ts';
import { rivalOf } from '../../duel/core/setup.ts';
import { isOver, type Move, type State } from '../../duel/core/state.ts';
import { ownSide } from './rules.ts';

/** Why a link changes nothing. */
export type WhyUnchanged = 'old' | 'rewritten';

/** A name may change, but a rival who plays on from another browser is still the same rival. */
function introduction(here: State, sender: Seat): Move[] {
  const seat = rivalOf(ownSide(here));
  const known = here.players[seat];
  const rival = known?.name ? { name: sender.name || known.name, rival: known.rival } : sender;
  return isSame(rival, known) ? [] : [{ type: 'introduce', seat, rival }];
}

/** The moves that bring the game here up to the one that the rival has sent. */
export function newMovesIn(here: State, sent: State, sender: Seat): Result<Move[], WhyUnchanged> {
  const own = ownSide(here);
  const shared = Math.min(here.shots.length, sent.shots.length);
  const soFar = ({ setup, shots }: State) => [setup, shots.slice(0, shared)];
  if (!isSame(soFar(here), soFar(sent))) return refuse('rewritten');

  const moves: Move[] = sent.shots.slice(shared).map(({ type, seat, cell }) => ({ type, seat, cell }));
  if (sent.resigned !== undefined) moves.push({ type: 'resign', seat: sent.resigned });
  if (sent.isCutShort) moves.push({ type: 'finish' });
  // A resignation may cross with a move of ours, and still stands.
  const isBehind = here.shots.slice(shared).some(({ seat }) => seat !== own);
  if (moves.length === 0 || isBehind || isOver(here)) return refuse('old');
  return ok([...introduction(here, sender), ...moves]);
}
