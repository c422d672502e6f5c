import trophy from 'picture:trophy';
import type { JSX } from 'preact';
import { Picture } from '../../../../ui/Picture.tsx';
import { Screen } from '../../../../ui/Screen.tsx';
import { t } from '../../../../words/message.ts';
import { useBooks } from '../store/books.ts';
import { LeagueForm } from './LeagueForm.tsx';
import { LeagueTable } from './LeagueTable.tsx';
import { LEAGUES } from './paths.ts';
import { WeekGrid } from './WeekGrid.tsx';
import '../../ui/table.css';
import './league.css';

function NoLeague(): JSX.Element {
  return (
    <Screen title={t('Leagues')} parent="/bowling" help="a-league">
      <p class="empty">
        <Picture of={trophy} />
        {t('Set up your league once, and its averages, handicaps and points are worked out for you each week.')}
      </p>
      <a class="button primary" href={`#${LEAGUES}/new`}>
        {t('New league')}
      </a>
      <a class="button" href="#/bowling/import">
        {t('Import scores')}
      </a>
    </Screen>
  );
}

/** All under `#/bowling/league`. Without the id of a league that is here, it is the table of the last to be bowled. */
export function League({ path: [id, page, day] }: { path: readonly string[] }): JSX.Element | null {
  const books = useBooks();
  if (!books) return null;
  const asked = books.find((book) => book.id === id);
  if (id === 'new') return <LeagueForm key="new" books={books} before={undefined} />;
  if (asked && page === 'settings') return <LeagueForm key={id} books={books} before={asked} />;
  if (asked && page === 'results') return <WeekGrid book={asked} day={day} />;
  const book = asked ?? books[0];
  return book ? <LeagueTable key={book.id} books={books} book={book} /> : <NoLeague />;
}
