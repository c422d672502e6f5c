import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { newId } from '../../../../engine/random.ts';
import { ok, type Result, refuse } from '../../../../engine/result.ts';
import { unlock } from '../../../../players/ui/unlock.tsx';
import { Button } from '../../../../ui/Button.tsx';
import { confirm } from '../../../../ui/Dialog.tsx';
import { askWithForm } from '../../../../ui/Form.tsx';
import { Field } from '../../../../ui/fields.tsx';
import { useKept } from '../../../../ui/kept.ts';
import { up } from '../../../../ui/route.ts';
import { Screen } from '../../../../ui/Screen.tsx';
import { say } from '../../../../ui/toast.ts';
import { useToday } from '../../../../ui/today.ts';
import { dateInWords } from '../../../../words/dates.ts';
import { sentences } from '../../../../words/lists.ts';
import { t } from '../../../../words/message.ts';
import { labelName } from '../../words/labels.ts';
import { changesOf } from '../core/changes.ts';
import { type Grid, gridOf, withTyping } from '../core/grid.ts';
import type { Book } from '../core/matches.ts';
import { changesResults, moveDay, saveGrid } from '../store/save.ts';
import { gridFault, gridWarnings, readLeagueDay } from '../words/forms.ts';
import { tablePath } from './paths.ts';
import { SavingForm } from './SavingForm.tsx';
import { TeamScores } from './TeamScores.tsx';

const NEEDS_PASSWORD = t('The administrator’s password is needed to change results that have been saved.');

const hasResults = ({ cards }: Book, day: string) => cards.some((card) => card.day === day);

/** Asks for another date for a date's results. True if they were moved. */
async function askToMove(book: Book, from: string, today: string): Promise<boolean> {
  if (!(await unlock(NEEDS_PASSWORD))) return false;
  const moved = await askWithForm({
    title: t('Move these results'),
    action: t('Move'),
    async submit(field) {
      const day = readLeagueDay(field('day'), book, today);
      if (!day.ok) return day;
      if (hasResults(book, day.value)) return refuse(t('That date has results already.'));
      return ok(await moveDay(book, from, day.value));
    },
    children: <Field label={t('The right date')} kind="date" name="day" defaultValue={from} />,
  });
  return moved !== undefined;
}

/** All of one date's results, totals only. A date that has some already shows them, to be corrected. */
export function WeekGrid({ book, day: asked }: { book: Book; day: string | undefined }): JSX.Element {
  const today = useToday();
  const [day, setDay] = useState(asked ?? today);
  const isCorrection = hasResults(book, day);
  // What is typed for a new week stays while its date is changed, and while another screen is looked at.
  const [kept, keep] = useKept<{ opened: Grid; grid: Grid }>(
    `bowling-results/${book.id}/${isCorrection ? day : 'new'}`,
  );
  const stored = useMemo(() => gridOf(book, day), [book, day]);
  const opened = kept?.opened ?? stored;
  const grid = kept ? withTyping(stored, kept.grid) : stored;
  const table = tablePath(book.id);

  const save = async (): Promise<Result<unknown>> => {
    const date = readLeagueDay(day, book, today);
    if (!date.ok) return date;
    const fault = gridFault(grid, book, day);
    if (fault) return refuse(fault);
    const changes = changesOf(book, day, opened, grid, () => newId(Date.now(), Math.random));
    const count = changes.removed.length;
    if (!isCorrection && changes.added.length === 0) return refuse(t('Type at least one score.'));
    const warnings = sentences(
      ...gridWarnings(grid, book, day),
      count > 0 && t('{count, plural, one {# game} other {# games}} will be deleted.', { count }),
    );
    if (
      warnings &&
      !(await confirm({ title: t('Save as it is?'), text: warnings, yes: t('Save'), no: t('Keep editing') }))
    )
      return date;
    if (changesResults(changes, book) && !(await unlock(NEEDS_PASSWORD))) return date;
    await saveGrid(book, changes);
    keep(undefined);
    say(t('The results of {date} are saved.', { date: dateInWords(day) }));
    up(table);
    return date;
  };

  return (
    <Screen title={t('Results')} note={labelName(book.label)} parent={table} help="typing-results" class="league-form">
      <SavingForm isChanged={kept !== undefined} save={save}>
        <div class="bowling-fields league-date">
          <Field label={t('Date')} kind="date" value={day} onInput={setDay} />
          {isCorrection && !kept && (
            <Button label={t('Wrong date?')} onClick={async () => (await askToMove(book, day, today)) && up(table)} />
          )}
        </div>
        <small>{t('Type each game’s scratch total. Leave a row empty for someone who was not in the line-up.')}</small>
        <div class="league-cards">
          {grid.map((own) => (
            <TeamScores
              key={own.team}
              book={book}
              grid={grid}
              own={own}
              onChange={(changed) => keep({ opened, grid: changed })}
            />
          ))}
        </div>
      </SavingForm>
    </Screen>
  );
}
