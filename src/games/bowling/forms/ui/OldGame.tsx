import tray from 'picture:inline/inbox-tray';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isolated } from '../../../../engine/names.ts';
import { ok, type Result } from '../../../../engine/result.ts';
import type { Seat } from '../../../../engine/seat.ts';
import { summarise } from '../../../../engine/summary.ts';
import { dayStamp } from '../../../../engine/timestamps.ts';
import { startSession } from '../../../../play/browser-sessions.ts';
import { playPath } from '../../../../play/listing.ts';
import { LineUpForm } from '../../../../players/ui/LineUpForm.tsx';
import { useStored } from '../../../../storage/use-stored.ts';
import { useOneAtATime } from '../../../../ui/double-tap.ts';
import { Field } from '../../../../ui/fields.tsx';
import { useKept } from '../../../../ui/kept.ts';
import { useProblem } from '../../../../ui/Problem.tsx';
import { replace } from '../../../../ui/route.ts';
import { Screen } from '../../../../ui/Screen.tsx';
import { linkTo } from '../../../../ui/tags.tsx';
import { Way } from '../../../../ui/Way.tsx';
import { dateInWords } from '../../../../words/dates.ts';
import { labelled } from '../../../../words/lists.ts';
import { rich, t } from '../../../../words/message.ts';
import { lastingNotes } from '../../lane/core/notebook.ts';
import { dayOfMatch, oldSetup } from '../../lane/core/series.ts';
import { DEFAULT_LABEL, labelOf, tidyLabel } from '../../lane/core/state.ts';
import { bowling } from '../../lane/definition.ts';
import { leaguesOn } from '../../league/core/leagues.ts';
import { type Card, cardsOf, nextPlaceOn } from '../../statistics/history.ts';
import { NO_PAST } from '../../statistics/seasons.ts';
import { loadGames, loadPast, usePast } from '../../store/past.ts';
import { NO_NOTES, type TypedNotes, withNotes } from '../notebook.ts';
import { readDay, readOldCards } from '../options.ts';
import { BOWLER_WORDS, LabelField } from './fields.tsx';
import { NotebookFields } from './Notebook.tsx';

const LINE_UP = 'bowling-old';

interface Draft {
  readonly typed: string;
  readonly day: string;
  readonly label: string;
  readonly notes?: TypedNotes;
}

interface Saved {
  /** Of the last of its games. */
  readonly id: string;
  readonly text: string;
}

/** Saves one game or a series, after any that the bowler has of that date and label. */
async function saveGames(player: Seat, { typed, day, label, notes = NO_NOTES }: Draft): Promise<Result<Saved>> {
  const cards = readOldCards(typed);
  const date = readDay(day, dayStamp(Date.now()));
  if (!cards.ok) return cards;
  if (!date.ok) return date;
  const { cards: history } = await loadPast();
  const added: Card[] = [];
  for (const card of cards.value) {
    const place = nextPlaceOn(day, player, tidyLabel(label), [...history, ...added]);
    // A game of today that is deleted and typed again must sort before the game that followed it.
    const next = history.find((other) => other.series === place.earlier[0] && other.number > place.number);
    const setup = oldSetup(card, day, tidyLabel(label), place, next ? next.at - place.number : Date.now());
    const session = await startSession(bowling, [player], withNotes(setup, notes, [player]));
    added.push(...cardsOf([summarise(session.match.peek())]));
  }
  const scores = added.map(({ score }) => score).join(', ');
  return ok({
    id: added.at(-1)?.gameId as string,
    text: labelled(`${isolated(player.name)}, ${dateInWords(day)}`, scores),
  });
}

const focusScores = () => document.querySelector<HTMLElement>('[name=scores]')?.focus();

/** It stays open after each save, ready for the next game. */
function OldGameForm(): JSX.Element {
  const [draft = { typed: '', day: dayStamp(Date.now()), label: DEFAULT_LABEL }, keep] = useKept<Draft>(LINE_UP);
  const { notes = NO_NOTES } = draft;
  const [saved, setSaved] = useState<Saved>();
  const [problem, setProblem] = useProblem();
  const past = usePast() ?? NO_PAST;
  const saving = useOneAtATime();
  const change = (changes: Partial<Draft>) => {
    keep({ ...draft, ...changes });
    setProblem('');
  };

  const save = async ([player]: Seat[]) => {
    // The second half of a double tap finds the field cleared, which is no mistake to report.
    if (saved && !draft.typed) return focusScores();
    const result = await saveGames(player as Seat, draft);
    if (!result.ok) return setProblem(result.reason);
    setSaved(result.value);
    change({ typed: '', notes: { ...notes, shared: lastingNotes(notes.shared) } });
    focusScores();
  };

  return (
    <LineUpForm
      lineUp={{ id: LINE_UP, least: 1, most: 1 }}
      seatWords={BOWLER_WORDS}
      action={t('Save')}
      problem={problem}
      onSubmit={(players) => saving.run(() => save(players))}
    >
      {(seats) => (
        <>
          <Field label={t('Date')} kind="date" value={draft.day} onInput={(day) => change({ day })} />
          <Field
            label={t('Total or marks')}
            name="scores"
            hint={t('A total such as 167, a series such as 172, 188, 165, or marks such as X S7/ 9- …')}
            value={draft.typed}
            onInput={(typed) => change({ typed })}
          />
          <p class={saved ? 'bowling-saved' : 'unseen'} role="status">
            {saved && rich('Saved: <a>{game}</a>', { game: saved.text, a: linkTo(playPath(bowling.id, saved.id)) })}
          </p>
          <LabelField
            value={draft.label}
            leagues={leaguesOn(draft.day, past)}
            onChange={(label) => change({ label })}
          />
          <NotebookFields players={seats} value={notes} onChange={(written) => change({ notes: written })} />
        </>
      )}
    </LineUpForm>
  );
}

/** Fills the form in for the bowler, the date and the label of another game, and then shows it. */
function FillInFrom({ id }: { id: string }): null {
  const [, keep] = useKept<Draft>(LINE_UP);
  const [, keepSeats] = useKept<readonly Seat[]>(`line-up/${LINE_UP}`);
  useStored([], async () => {
    const [before] = await loadGames([id]);
    if (before) {
      keep({ typed: '', day: dayOfMatch(before), label: labelOf(before.state.setup) });
      keepSeats(before.state.players.slice(0, 1));
    }
    replace('/bowling/old');
  });
  return null;
}

/** Enters games that were bowled without the app. `after` is the id of a game to carry on from. */
export function OldGame({ after }: { after: string | undefined }): JSX.Element {
  return (
    <Screen title={t('Add past scores')} parent="/bowling" help="old-games" class="line-up-beside">
      <Way picture={tray} name={t('From a spreadsheet')} detail={t('A whole season at once')} to="/bowling/import" />
      {after ? <FillInFrom id={after} /> : <OldGameForm />}
    </Screen>
  );
}
