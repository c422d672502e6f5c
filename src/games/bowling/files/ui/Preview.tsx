import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { isDay } from '../../../../engine/calendar.ts';
import { newId } from '../../../../engine/random.ts';
import { allOf, ok, type Result, refuse } from '../../../../engine/result.ts';
import { nameKey, type Seat } from '../../../../engine/seat.ts';
import { LeftOver } from '../../../../play/importing/Passages.tsx';
import { admitSeated } from '../../../../players/ui/admit.ts';
import type { Item } from '../../../../storage/collection.ts';
import { Button } from '../../../../ui/Button.tsx';
import { useOneAtATime } from '../../../../ui/double-tap.ts';
import { Field, Switch } from '../../../../ui/fields.tsx';
import { useFocus } from '../../../../ui/keyboard.ts';
import { Problem, useProblem } from '../../../../ui/Problem.tsx';
import { attempt } from '../../../../ui/toast.ts';
import { useToday } from '../../../../ui/today.ts';
import { sentences } from '../../../../words/lists.ts';
import { t } from '../../../../words/message.ts';
import { readDay } from '../../forms/options.ts';
import { LabelField } from '../../forms/ui/fields.tsx';
import { tidyLabel } from '../../lane/core/state.ts';
import { leaguesOn, likelyLeague } from '../../league/core/leagues.ts';
import type { Past } from '../../statistics/seasons.ts';
import { planImport } from '../import.ts';
import type { Scores } from '../read-scores.ts';
import { type Import, saveImport } from '../store/imports.ts';
import { useOwners } from './use-owners.tsx';
import '../../ui/table.css';
import { SeriesRead, SkippedScores } from './ScoreLists.tsx';

/** The date that is offered for a season's games: September for "2025–26", New Year for "2025", and with no season, none. */
const openingDayOf = (season: string) => season && `${season.slice(0, 4)}-${season.includes('–') ? '09' : '01'}-01`;

interface Props {
  source: string;
  scores: Scores;
  deleted: ReadonlySet<string>;
  past: Past;
  /** The latest first. */
  earlier: readonly Item<Import>[];
  /** With the import's id, if it was saved. */
  onDone: (id?: string) => void;
  children: ComponentChildren;
}

/** What was read, whose it is, and what saving it would add. */
export function Preview({ source, scores, past, deleted, earlier, onDone, children }: Props): JSX.Element {
  const { games, skipped, unreadColumns } = scores;
  const today = useToday();
  const heading = useFocus<HTMLHeadingElement>();
  const saving = useOneAtATime();
  const [chosenLabel, setLabel] = useState<string>();
  const [typedDays, setTypedDays] = useState<Readonly<Record<string, string>>>({});
  const [addsConflicts, setAddsConflicts] = useState(false);
  const [bringsBackDeleted, setBringsBackDeleted] = useState(false);
  const dayFor = (season = '') => typedDays[season] ?? openingDayOf(season);
  const [problem, setProblem] = useProblem();
  const [progress, setProgress] = useState<number>();

  const { names, seats, ownerFields } = useOwners(games, earlier);
  const leagues = useMemo(() => {
    const days = games.flatMap(({ date }) => (date && date <= today ? date : []));
    return leaguesOn(days.sort().at(-1) ?? today, past);
  }, [games, past, today]);
  const bowlers = [...seats.values()].flatMap((seat) => (seat.ok && seat.value) || []);
  const label = chosenLabel ?? likelyLeague(bowlers, leagues)?.label ?? 'League';
  const plan = useMemo(() => {
    const seatOfName = (name: string) => {
      const seat = seats.get(nameKey(name));
      // Until a new bowler has a name that will do, their games are still counted.
      return seat?.ok ? seat.value : { name };
    };
    return planImport(
      games,
      { cards: past.cards, deleted, imports: earlier.map(({ value }) => value.ids) },
      {
        seatOf: seatOfName,
        label: tidyLabel(label),
        undated: (season) => (isDay(dayFor(season)) && dayFor(season) < today ? dayFor(season) : today),
        today,
        addsConflicts,
        bringsBackDeleted,
      },
    );
  }, [seats, label, typedDays, today, addsConflicts, bringsBackDeleted]);
  const undatedSeasons = [...new Set(games.flatMap(({ date, season = '' }) => (date ? [] : season)))];

  const save = async (): Promise<Result<unknown>> => {
    const matched: [string, Seat][] = [];
    for (const { name } of names) {
      const seat = seats.get(nameKey(name));
      if (seat && !seat.ok) return refuse(name ? `${name}: ${seat.reason}` : t('Say whose games these are.'));
      if (seat?.value) matched.push([name, seat.value]);
    }
    if (!undatedSeasons.every(dayFor)) return refuse(t('Choose a date for the games that have none.'));
    const days = allOf(undatedSeasons.map((season) => readDay(dayFor(season), today)));
    if (!days.ok) return days;
    const admitted = await admitSeated(matched.map(([, seat]) => seat));
    if (!admitted.ok) return admitted;
    const id = newId(Date.now(), Math.random);
    const added = await saveImport(id, { source, names: matched }, plan.fresh, setProgress);
    return added > 0 ? ok(onDone(id)) : refuse(t('All of these games are here already.'));
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (plan.fresh.length === 0) return onDone();
    saving.run(async () => {
      const saved = await attempt(save);
      setProblem(saved.ok ? '' : saved.reason);
      setProgress(undefined);
    });
  };

  return (
    <form class="stack fill" onSubmit={submit}>
      <div>
        <h2 ref={heading} tabIndex={-1}>
          {t('{count, plural, one {# game} other {# games}} read', { count: games.length })}
        </h2>
        <small>
          {sentences(
            t('From {source}.', { source }),
            plan.known > 0 &&
              t('{count, plural, one {# of them is} other {# of them are}} here already.', { count: plan.known }),
          )}
        </small>
      </div>
      {games.some((game) => !game.label) && <LabelField value={label} leagues={leagues} onChange={setLabel} />}
      <SeriesRead games={games} />
      {unreadColumns.length > 0 && (
        <small>{t('Columns not taken for games: {unreadColumns}.', { unreadColumns: unreadColumns.join(', ') })}</small>
      )}
      {scores.dropsBalls && <small>{t('This file seems to have each ball too, but only the totals were read.')}</small>}
      <SkippedScores skipped={[...skipped, ...plan.skipped].sort((a, b) => a.line - b.line)} />
      <LeftOver
        {...scores}
        placeOf={({ line, sheet }) => (sheet ? t('{sheet}, row {line}', { sheet, line }) : t('Row {line}', { line }))}
      />
      {plan.conflicts > 0 && (
        <Switch
          label={t('Not corrections: add {doubtful, plural, one {# game} other {# games}} as new', {
            doubtful: plan.conflicts,
          })}
          isOn={addsConflicts}
          onChange={setAddsConflicts}
        />
      )}
      {plan.deleted > 0 && (
        <Switch
          label={t('Bring back {deleted, plural, one {# game} other {# games}} deleted here', {
            deleted: plan.deleted,
          })}
          isOn={bringsBackDeleted}
          onChange={setBringsBackDeleted}
        />
      )}
      {ownerFields}
      {undatedSeasons.map((season) => (
        <Field
          key={season}
          label={season ? t('Date for the games of {season}', { season }) : t('Date for games that have none')}
          kind="date"
          value={dayFor(season)}
          onInput={(day) => setTypedDays({ ...typedDays, [season]: day })}
        />
      ))}
      {children}
      <div class="sticky-bar stack">
        <Problem>{problem}</Problem>
        {progress !== undefined && <progress class="bowling-progress" aria-label={t('Importing')} value={progress} />}
        <div class="buttons">
          <Button label={t('Cancel')} disabled={saving.isBusy.value} onClick={() => onDone()} />
          <button type="submit" class="button primary" aria-disabled={saving.isBusy.value}>
            {plan.fresh.length > 0
              ? t('Import {count, plural, one {# game} other {# games}}', { count: plan.fresh.length })
              : t('Nothing new')}
          </button>
        </div>
      </div>
    </form>
  );
}
