import type { JSX } from 'preact';
import type { Seat } from '../../../../engine/seat.ts';
import { askToDelete } from '../../../../play/ask-to-delete.ts';
import { ask, confirm, Dialog } from '../../../../ui/Dialog.tsx';
import { askWithForm } from '../../../../ui/Form.tsx';
import { Field } from '../../../../ui/fields.tsx';
import { up } from '../../../../ui/route.ts';
import { t } from '../../../../words/message.ts';
import { isEstablished, readAverage } from '../../forms/options.ts';
import { askForBowler } from '../../forms/ui/fields.tsx';
import { seasonAverageOf } from '../../statistics/seasons.ts';
import { loadPast } from '../../store/past.ts';
import { mostBowlers } from '../core/modes.ts';
import type { Move } from '../core/rules.ts';
import { dayOfMatch } from '../core/series.ts';
import { type Average, labelOf, queue, type Setup, type State, teamsOf } from '../core/state.ts';
import { absenceOf, isTotalsOnly } from '../core/teams.ts';
import { bowling } from '../definition.ts';
import { correctDetails } from './Details.tsx';
import { type BowlingSession, mayCorrect, play } from './moves.ts';
import { Order } from './Order.tsx';
import { askOpponents } from './totals.tsx';

/** Undefined if the question is cancelled. */
async function askAverage(player: Seat, session: BowlingSession): Promise<{ value: Average } | undefined> {
  const match = session.match.peek();
  const { setup } = match.state;
  if (!setup.handicap) return { value: null };
  const season = seasonAverageOf(player, labelOf(setup), dayOfMatch(match), await loadPast());
  if (isEstablished(season)) return { value: season.average };
  return askWithForm({
    title: t('{name}’s handicap', { name: player.name }),
    action: t('Save'),
    submit: async (field) => readAverage(field('average'), player),
    children: (
      <Field
        label={t('Average')}
        hint={t('With none, there is no handicap.')}
        kind="number"
        name="average"
        defaultValue={String(season.average ?? '')}
      />
    ),
  });
}

async function askTeam({ name }: Seat, setup: Setup): Promise<number | undefined> {
  const choices = teamsOf(setup).flatMap((team, index) => (isTotalsOnly(team) ? [] : [[team.name, index] as const]));
  return choices.length > 1 ? ask({ title: t('Which team?'), text: t('{name} bowls for…', { name }), choices }) : 0;
}

const join = (session: BowlingSession, move: Move) => play(session, move, t('Player added.'));

async function addLateBowler(session: BowlingSession): Promise<void> {
  const { state } = session.match.peek();
  const { league } = state.setup;
  const player = await askForBowler(state.players);
  if (!player) return;
  // Someone who was marked absent has a team and an average already.
  const expected = absenceOf(player, state.setup);
  if (expected) return join(session, { type: 'join', player, ...expected });
  const team = await askTeam(player, state.setup);
  const average = team === undefined ? undefined : await askAverage(player, session);
  if (average) await join(session, { type: 'join', player, average: average.value, ...(league && { team }) });
}

async function endEarly(session: BowlingSession): Promise<void> {
  const text = t('The scores stand as they are. Unfinished cards are kept out of the averages.');
  if (await confirm({ title: t('End the game early?'), text, yes: t('End the game'), no: t('Play on') })) {
    await play(session, { type: 'end' });
  }
}

async function deleteGame(session: BowlingSession): Promise<void> {
  if (await askToDelete(bowling.id, session.match.peek().saved.id)) up('/bowling');
}

interface Props {
  session: BowlingSession;
  state: State;
  isLocked: boolean;
  onShare: () => void;
  onClose: () => void;
}

/** The dialog behind More. */
export function LaneMenu({ session, state, isLocked, onShare, onClose }: Props): JSX.Element {
  const [bowler, next] = queue(state);
  const { setup, players } = state;
  const hasRoom = players.length < mostBowlers(setup);
  const button = (label: string, act: (session: BowlingSession) => void, look = 'button') => (
    <button
      type="button"
      class={look}
      onClick={() => {
        onClose();
        act(session);
      }}
    >
      {label}
    </button>
  );
  return (
    <Dialog title={t('This game')} onClose={onClose}>
      <div class="buttons bowling-menu">
        {bowler && next && button(t('Skip this turn'), () => play(session, { type: 'skip', seat: bowler.seat }))}
        {bowler && hasRoom && button(t('Add a bowler'), addLateBowler)}
        {bowler && button(t('End early'), endEarly)}
        {teamsOf(setup).some(isTotalsOnly) &&
          button(
            t('The other team’s total'),
            async () => (await mayCorrect(session.match.peek(), !state.opponents)) && askOpponents(session),
          )}
        {button(t('Correct the details'), () => correctDetails(session, state))}
        {button(t('Share'), onShare)}
        {button(t('Delete game'), deleteGame, 'button danger')}
      </div>
      {bowler && !hasRoom && (
        <small>{t('This game is full: it takes {mostBowlers} bowlers.', { mostBowlers: mostBowlers(setup) })}</small>
      )}
      {!isLocked && players.length > 1 && <Order session={session} bowlers={state.bowlers} />}
      <button type="button" class="button primary" onClick={onClose}>
        {t('Done')}
      </button>
    </Dialog>
  );
}
