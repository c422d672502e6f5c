import type { Leaving } from '../../../../engine/rules.ts';
import { t } from '../../../../words/message.ts';
import { nameAt } from '../../../../words/seats.ts';
import { isBetweenPeople, leavingIsResigning, type WayOut, waysOut } from '../core/leaving.ts';
import type { Move, State } from '../core/state.ts';

function labelOf(way: WayOut, state: State): string {
  if (!isBetweenPeople(state)) return way.type === 'resign' ? t('Resign') : t('Scrap the game');
  return way.type === 'resign'
    ? t('{name} resigns', { name: nameAt(state.players, way.seat) })
    : t('We both agree to scrap it');
}

export const labelledWaysOut = (state: State): Leaving<Move>['ways'] =>
  waysOut(state).map((way) => [labelOf(way, state), way]);

export function leaving(state: State): Leaving<Move> | undefined {
  if (!leavingIsResigning(state)) return undefined;
  const warning = t('Your unfinished game stands at {scores}, and it counts. Leaving it now is resigning.', {
    scores: state.scores.join('–'),
  });
  return { warning, ways: labelledWaysOut(state) };
}
