import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button } from '../../../../ui/Button.tsx';
import { ask, Dialog } from '../../../../ui/Dialog.tsx';
import { usePainted } from '../../../../ui/deferred.tsx';
import { Segments, Select } from '../../../../ui/fields.tsx';
import { useKept } from '../../../../ui/kept.ts';
import { go, replace } from '../../../../ui/route.ts';
import { Screen } from '../../../../ui/Screen.tsx';
import { useToday } from '../../../../ui/today.ts';
import { dateInWords } from '../../../../words/dates.ts';
import { t } from '../../../../words/message.ts';
import { seasonName } from '../../statistics/seasons.ts';
import { labelName } from '../../words/labels.ts';
import { isInSeason } from '../core/leagues.ts';
import type { Book } from '../core/matches.ts';
import { standingsOf } from '../core/standings.ts';
import { comingWeek, weeksOf } from '../core/weeks.ts';
import { type Tab, tableOf, termsInWords, weekInWords } from '../words/tables.ts';
import { PrintedSheet } from './PrintedSheet.tsx';
import { LEAGUES, tablePath } from './paths.ts';
import { ShareTable, TABS } from './ShareTable.tsx';
import { Bests, Results, StandingsTable } from './Tables.tsx';

/** A league's standings, for the season so far or as of any week. */
export function LeagueTable({ books, book }: { books: readonly Book[]; book: Book }): JSX.Element {
  const [chosenTab = 'bowlers', setTab] = useKept<Tab>('bowling-league-tab');
  // Undefined for the latest week, so that the table moves on as results come in.
  const [asOf, setAsOf] = useKept<number>(`bowling-league-week/${book.id}`);
  const [open, setOpen] = useState<'menu' | 'share'>();
  const today = useToday();
  const isPainted = usePainted();
  const weeks = useMemo(() => weeksOf(book), [book]);
  const week = weeks.find(({ number }) => number === asOf) ?? weeks.at(-1);
  const standings = useMemo(() => standingsOf(book, weeks.slice(0, week?.number)), [book, week]);
  const { unpaired } = standings;
  const hasTeams = book.teams.length > 0;
  const tab = hasTeams ? chosenTab : 'bowlers';
  const table = tableOf(tab, standings, book.terms);
  const coming = comingWeek(weeks, book, today);
  const here = tablePath(book.id);
  const close = () => setOpen(undefined);

  /** This screen takes its league's own address first, so that Back returns to the same league. */
  const leaveFor = (path: string) => {
    replace(here);
    go(path);
  };
  const bowl = async () => {
    const typing = `${here}/results/${coming.day}`;
    setAsOf(undefined);
    if (!isInSeason(today, book)) return leaveFor(typing);
    const path = await ask({
      title: t('Week {number}', { number: coming.number }),
      text: t('Type the totals of matches bowled elsewhere, or score one here, ball by ball.'),
      choices: [
        [t('Type the results'), typing],
        [t('Score a match here'), `/bowling/teams/${book.id}`],
      ],
    });
    if (path) leaveFor(path);
  };

  return (
    <>
      <Screen
        title={labelName(book.label)}
        parent="/bowling"
        help="a-league"
        class="league"
        onMore={() => setOpen('menu')}
        stage={hasTeams && <Segments<Tab> legend={t('Table')} choices={TABS} value={tab} onChange={setTab} />}
      >
        <div class="league-choices">
          {books.length > 1 && (
            <Select
              label={t('League')}
              options={books.map((each) => [each.id, seasonName(each)])}
              value={book.id}
              onChange={(id) => replace(tablePath(id))}
            />
          )}
          {week && (
            <Select
              label={t('As of')}
              options={weeks.map((each) => [each.number, weekInWords(each)] as const).reverse()}
              value={week.number}
              onChange={(number) => setAsOf(number < weeks.length ? number : undefined)}
            />
          )}
        </div>
        {unpaired && (
          <Button
            class="small"
            label={t('For week {number}’s points, say who played whom', { number: unpaired.week })}
            onClick={() => leaveFor(`${here}/results/${unpaired.day}`)}
          />
        )}
        <div class="league-columns">
          <div class="stack">
            {table.rows.length > 0 ? (
              // biome-ignore lint/a11y/noNoninteractiveTabindex: with large text it scrolls sideways, which a keyboard must be able to do
              <section class={`card bowling-table league-table is-${tab}`} aria-label={t('Standings')} tabIndex={0}>
                <StandingsTable table={table} teams={tab === 'teams' ? standings.teams : undefined} />
              </section>
            ) : (
              <p class="empty">{t('No games yet. The table begins with the first week’s results.')}</p>
            )}
            <small class="league-terms">{termsInWords(tab, book.terms)}</small>
          </div>
          {week && (
            <div class="stack">
              <Results standings={standings} week={week.number} />
              <Bests standings={standings} week={week.number} />
            </div>
          )}
        </div>
        <div class="sticky-bar buttons league-steps">
          {week ? (
            <Button label={t('Print')} onClick={() => print()} />
          ) : (
            <Button label={t('Import scores')} onClick={() => leaveFor('/bowling/import')} />
          )}
          <Button
            class="primary"
            label={isInSeason(today, book) ? t('Bowl week {number}', { number: coming.number }) : t('Type the results')}
            onClick={bowl}
          />
        </div>
      </Screen>
      {week && isPainted && <PrintedSheet league={book} standings={standings} week={week} />}
      {open === 'menu' && (
        <Dialog title={seasonName(book)} onClose={close}>
          {week && <Button label={t('Share')} onClick={() => setOpen('share')} />}
          {week?.days.map((day) => (
            <Button
              key={day}
              label={t('Correct the results of {date}', { date: dateInWords(day) })}
              onClick={() => leaveFor(`${here}/results/${day}`)}
            />
          ))}
          <Button label={t('League settings')} onClick={() => leaveFor(`${here}/settings`)} />
          <Button label={t('New league')} onClick={() => leaveFor(`${LEAGUES}/new`)} />
          <Button class="primary" label={t('Done')} onClick={close} />
        </Dialog>
      )}
      {open === 'share' && week && (
        <ShareTable league={book} standings={standings} week={week} tab={tab} onClose={close} />
      )}
    </>
  );
}
