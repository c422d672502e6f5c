import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Result, refuse } from '../../../../engine/result.ts';
import { isSame } from '../../../../engine/same.ts';
import type { Seat } from '../../../../engine/seat.ts';
import { dayStamp } from '../../../../engine/timestamps.ts';
import { resumeSession } from '../../../../play/browser-sessions.ts';
import { Face } from '../../../../players/ui/Face.tsx';
import { pickPerson } from '../../../../players/ui/pick-person.tsx';
import { Dialog, showDialog } from '../../../../ui/Dialog.tsx';
import { Form } from '../../../../ui/Form.tsx';
import { Choices, Field } from '../../../../ui/fields.tsx';
import { t } from '../../../../words/message.ts';
import { carriedOver, type Details, detailsOf, readAmendment, withCardGiven } from '../../forms/details.ts';
import { LabelField } from '../../forms/ui/fields.tsx';
import { NotebookFields } from '../../forms/ui/Notebook.tsx';
import { nextPlaceOn, visitOf } from '../../statistics/history.ts';
import { BOWLERS } from '../../store/choices.ts';
import { findLater, loadGames, loadPast } from '../../store/past.ts';
import type { Amendment } from '../core/corrections.ts';
import { modeOf } from '../core/modes.ts';
import { dayOfMatch } from '../core/series.ts';
import { type State, tidyLabel } from '../core/state.ts';
import { bowling } from '../definition.ts';
import { type BowlingSession, mayCorrect } from './moves.ts';

interface Props {
  session: BowlingSession;
  /** Under the names that its people have today. */
  state: State;
  /** The ids of the other games of its series. */
  earlier: readonly string[];
  later: readonly string[];
  onClose: () => void;
}

type Scope = 'game' | 'onwards' | 'series';

const SCOPES = [
  { value: 'game', label: t('This game') },
  { value: 'onwards', label: t('This and later') },
  { value: 'series', label: t('The whole series') },
] as const;

/** A game that leaves its series for another date follows whatever its bowler has there. */
const placeFor = async ({ day, label, people: [bowler] }: Details) =>
  nextPlaceOn(day, bowler as Seat, tidyLabel(label), (await loadPast()).cards);

function DetailsDialog({ session, state, earlier, later, onClose }: Props): JSX.Element {
  const match = session.match.peek();
  const [before] = useState(() => detailsOf(state, dayOfMatch(match)));
  const [details, setDetails] = useState(before);
  const [scope, setScope] = useState<Scope>('series');
  const { handicap, league } = state.setup;
  const change = (changes: Partial<Details>) => setDetails({ ...details, ...changes });

  const replaceBowler = async (seat: number) => {
    const player = await pickPerson({
      title: t('Who bowled this card?'),
      action: t('Choose'),
      lineUpId: BOWLERS.id,
      seated: details.people.slice(0, state.players.length).toSpliced(seat, 1),
    });
    if (player) setDetails(withCardGiven(details, seat, player));
  };
  const save = async (): Promise<Result<unknown>> => {
    const amendment = readAmendment(state, before.day, details, dayStamp(Date.now()));
    if (!amendment.ok || !amendment.value) return amendment;
    const others = { game: [], onwards: later, series: [...earlier, ...later] }[scope];
    const leavesSeries = amendment.value.day !== undefined && !league && others.length < earlier.length + later.length;
    const correct = async (game: BowlingSession, change: Amendment) =>
      game.play(leavesSeries ? { ...change, place: await placeFor(details) } : change);
    const made = await correct(session, amendment.value);
    for (const game of made.ok ? await loadGames(others) : []) {
      const same = carriedOver(amendment.value, state, game.state);
      const other = await resumeSession(bowling, game.saved.id);
      if (!same || !other.ok) continue;
      const isCorrected = (await mayCorrect(game)) && (await correct(other.value, same)).ok;
      if (!isCorrected) return refuse(t('This game was corrected, but another of its series could not be.'));
    }
    return made;
  };

  return (
    <Dialog title={t('Correct the details')} onClose={onClose} isChanged={!isSame(details, before)}>
      <Form action={t('Save')} submit={save} onDone={onClose}>
        <Field label={t('Date')} kind="date" value={details.day} onInput={(day) => change({ day })} />
        <LabelField value={details.label} onChange={(label) => change({ label })} />
        {details.people.map((player, seat) => (
          <div key={seat} class="bowling-member">
            <Face seat={player} />
            <bdi>{player.name}</bdi>
            {(handicap || league) && (
              <Field
                label={t('{name}’s average', { name: player.name })}
                isLabelHidden
                kind="number"
                placeholder={t('Average')}
                value={details.averages[seat] ?? ''}
                onInput={(typed) => change({ averages: details.averages.with(seat, typed) })}
              />
            )}
            {seat < state.players.length && (
              <button
                type="button"
                class="button small"
                aria-label={t('Change {name}', { name: player.name })}
                onClick={() => replaceBowler(seat)}
              >
                {t('Change')}
              </button>
            )}
          </div>
        ))}
        {modeOf(state.setup).isSerious && (
          <NotebookFields players={state.players} value={details.notes} onChange={(notes) => change({ notes })} />
        )}
        {earlier.length + later.length > 0 && (
          <Choices
            legend={t('Correct')}
            choices={SCOPES.filter(({ value }) => value !== 'onwards' || (earlier.length > 0 && later.length > 0))}
            value={scope}
            onChange={setScope}
          />
        )}
      </Form>
    </Dialog>
  );
}

/** Puts right a game's date, label, bowlers, averages or notes, while it is bowled or afterwards. */
export async function correctDetails(session: BowlingSession, state: State): Promise<void> {
  const match = session.match.peek();
  if (!(await mayCorrect(match))) return;
  const later = await findLater(match).catch((): string[] => []);
  const { old, earlier: before = [] } = state.setup;
  const series = old ? visitOf(match.saved.id, (await loadPast()).cards) : before;
  const earlier = series.filter((id) => id !== match.saved.id && !later.includes(id));
  await showDialog((answer) => (
    <DetailsDialog session={session} state={state} earlier={earlier} later={later} onClose={() => answer()} />
  ));
}
