import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cleanName } from '../../../../engine/names.ts';
import { ok } from '../../../../engine/result.ts';
import { EncodingField } from '../../../../play/importing/EncodingField.tsx';
import { unlock } from '../../../../players/ui/unlock.tsx';
import { type Item, loadItems } from '../../../../storage/collection.ts';
import { deletedKey, gameKey, itemKey } from '../../../../storage/keys.ts';
import { useStored } from '../../../../storage/use-stored.ts';
import { Button } from '../../../../ui/Button.tsx';
import { ask, confirm } from '../../../../ui/Dialog.tsx';
import { FileSource, useDroppedFile } from '../../../../ui/FileSource.tsx';
import { useKept } from '../../../../ui/kept.ts';
import { focusHeading } from '../../../../ui/keyboard.ts';
import { useProblem } from '../../../../ui/Problem.tsx';
import { Screen } from '../../../../ui/Screen.tsx';
import { announced } from '../../../../ui/toast.ts';
import { dateAndTime, dayInWords } from '../../../../words/dates.ts';
import { t } from '../../../../words/message.ts';
import { Folded } from '../../forms/ui/fields.tsx';
import { leaguesOf } from '../../league/core/leagues.ts';
import { tablePath } from '../../league/ui/paths.ts';
import type { Past } from '../../statistics/seasons.ts';
import { usePast } from '../../store/past.ts';
import type { DateOrder, WrittenDate } from '../dates.ts';
import type { ScoreOptions, Scores } from '../read-scores.ts';
import { type Import as Imported, imports, loadDeletedIds, undoImport } from '../store/imports.ts';
import { Pointing } from './Pointing.tsx';
import { Preview } from './Preview.tsx';
import { readFile } from './read-file.ts';
import './import.css';

const SCREEN = { title: t('Import scores'), parent: '/bowling/old', help: 'bring-your-seasons' };

const WORDS = {
  pasteLabel: t('Or paste scores'),
  readLabel: t('Read pasted scores'),
  hint: t('Or drop one here: a CSV or an Excel workbook, laid out in any usual way.'),
  example: t('Date, Name, Game 1, Game 2, Game 3\n9 Sep 2025, Ann, 135, 190, 226'),
  pastedName: t('pasted scores'),
};

interface Source {
  readonly file: File;
  readonly options: ScoreOptions;
  readonly firstLine?: number;
}

interface Reading extends Source {
  readonly scores: Scores;
}

function askDateOrder({ text, readings }: WrittenDate): Promise<DateOrder | undefined> {
  const orders = ['day-first', 'month-first'] as const;
  return ask({
    title: t('Which way round are the dates?'),
    text: t('This file has “{text}”. Which date is that?', { text }),
    choices: orders.map((order) => {
      const day = readings[order];
      return [day ? dayInWords(day, { dateStyle: 'long' }) : order, order] as const;
    }),
  });
}

async function askToUndo({ id, value }: Item<Imported>): Promise<void> {
  const count = value.ids.length;
  const text = t(
    'The {count, plural, one {# game} other {# games}} that came from {source} will be deleted, with any corrections made since.',
    { count, source: value.source },
  );
  if (!(await confirm({ title: t('Undo this import?'), text, yes: t('Undo the import'), no: t('Keep it') }))) return;
  if (await unlock(t('The administrator’s password is needed to undo an import.')))
    await announced(
      () => undoImport(id, value).then(ok),
      t('{count, plural, one {# game} other {# games}} removed.', { count }),
    );
  focusHeading();
}

function EarlierImports({ earlier }: { earlier: readonly Item<Imported>[] }): JSX.Element | null {
  if (earlier.length === 0) return null;
  return (
    <section class="stack">
      <h2>{t('Imported so far')}</h2>
      {earlier.map((item) => (
        <div key={item.id} class="card row bowling-imported">
          <span class="grow">
            <b>{item.value.source}</b>{' '}
            <small>
              {t('{count, plural, one {# game} other {# games}}', { count: item.value.ids.length })} ·{' '}
              {dateAndTime(item.editedAt)}
            </small>
          </span>
          <Button
            class="small"
            label={t('Undo')}
            aria-label={t('Undo the import of {source}', { source: item.value.source })}
            onClick={() => askToUndo(item)}
          />
        </div>
      ))}
    </section>
  );
}

/** Teams' scores lead to their league's table, and any others to a bowler's statistics. */
function SeeImported({ imported, past }: { imported: Imported; past: Past }): JSX.Element {
  const ids = new Set(imported.ids);
  const league = leaguesOf(past).find(
    ({ teams, cards }) => teams.length > 1 && cards.some(({ gameId }) => ids.has(gameId)),
  );
  return (
    <a class="button primary" href={`#${league ? tablePath(league.id) : '/bowling/statistics'}`}>
      {league ? t('See the table') : t('See the statistics')}
    </a>
  );
}

/** From a file or pasted cells, by way of a preview, to games in the history. */
export function Import(): JSX.Element {
  const [reading, setReading] = useKept<Reading>('bowling-import');
  const [pasted = '', setPasted] = useKept<string>('bowling-pasted');
  const [problem, setProblem] = useProblem();
  /** A file that was opened, but in which no scores were found. */
  const [unread, setUnread] = useState<Source>();
  const [pointed, setPointed] = useState<Source>();
  const [isReading, setIsReading] = useState(false);
  const [savedId, setSavedId] = useState<string>();
  const past = usePast(reading !== undefined || savedId !== undefined);
  const earlier = useStored([itemKey(imports.name)], async () => (await loadItems(imports).catch(() => [])).reverse());
  const deleted = useStored([deletedKey(gameKey())], () => loadDeletedIds().catch(() => new Set<string>()));
  const saved = earlier?.find(({ id }) => id === savedId);

  const open = async (file: File, options: ScoreOptions = {}): Promise<void> => {
    setProblem('');
    setSavedId(undefined);
    setPointed(undefined);
    setIsReading(true);
    const { scores, ambiguousDate, problem: cause = '', sample } = await readFile(file, options);
    const dates = ambiguousDate && (await askDateOrder(ambiguousDate));
    if (dates) return open(file, { ...options, dates });
    const source = { file, options, firstLine: sample?.firstLine };
    setReading(scores && { ...source, scores });
    setUnread(sample && !scores ? source : undefined);
    setProblem(ambiguousDate ? '' : cause);
    setIsReading(false);
  };
  const isFileOver = useDroppedFile(open);
  const leave = (id?: string) => {
    if (id) setPasted(undefined);
    setSavedId(id);
    setReading(undefined);
    focusHeading();
  };

  if (pointed)
    return (
      <Screen {...SCREEN}>
        <Pointing
          {...pointed}
          onDone={(columns) => (columns ? open(pointed.file, { ...pointed.options, columns }) : setPointed(undefined))}
        />
      </Screen>
    );
  return (
    <Screen {...SCREEN}>
      <p class={isReading || saved ? 'bowling-saved' : 'unseen'} role="status">
        {isReading
          ? t('Reading…')
          : saved && t('{count, plural, one {# game} other {# games}} imported.', { count: saved.value.ids.length })}
      </p>
      {saved && past && <SeeImported imported={saved.value} past={past} />}
      {reading && past && earlier && deleted && (
        <Preview
          key={reading.file}
          source={cleanName(reading.file.name)}
          deleted={deleted}
          scores={reading.scores}
          past={past}
          earlier={earlier}
          onDone={leave}
        >
          <Button label={t('Change columns')} onClick={() => setPointed(reading)} />
          <Folded name={t('Letters look wrong?')} summary="">
            <EncodingField
              encoding={reading.options.encoding}
              onChange={(encoding) => open(reading.file, { ...reading.options, encoding })}
            />
          </Folded>
        </Preview>
      )}
      {!reading && !saved && (
        <FileSource
          {...WORDS}
          problem={problem}
          isFileOver={isFileOver}
          pasted={pasted}
          onPaste={setPasted}
          onFile={open}
        >
          {unread && <Button label={t('Point at the columns')} onClick={() => setPointed(unread)} />}
        </FileSource>
      )}
      {!reading && <EarlierImports earlier={earlier ?? []} />}
      {saved && <Button label={t('Import another')} onClick={() => leave()} />}
    </Screen>
  );
}
