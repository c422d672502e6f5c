import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Summary } from '../../engine/summary.ts';
import { finishedGames } from '../../players/history.ts';
import { PEOPLE_KEYS } from '../../players/people.ts';
import { personIn } from '../../players/person-path.ts';
import { refreshPeople } from '../../players/ui/use-people.ts';
import { summaryKey } from '../../storage/keys.ts';
import { addMissingSummaries } from '../../storage/summaries.ts';
import { useStored } from '../../storage/use-stored.ts';
import { kindOf, listingOf, loadGameCatalogues } from '../games.ts';
import { Overview } from './Overview.tsx';
import { Person } from './Person.tsx';
import type { RankedGame } from './TopFive.tsx';
import './records.css';

async function loadRecords() {
  const [games, people, { definitions, rankings }] = await Promise.all([
    finishedGames(),
    // Read now, so that the faces come with the names.
    refreshPeople(),
    loadGameCatalogues(),
  ]);
  const ranked = [...rankings].flatMap(([kind, ranking]): RankedGame[] => {
    const game = listingOf(kind);
    return game ? [{ game, kind, ranking }] : [];
  });
  return { games, people, definitions, rankings: ranked, isPersonal: ({ game }: Summary) => !kindOf(game)?.isForTeams };
}

/** `#/records` for everything, `#/records/<game>` for one game, and `#/records/of=<key>[/<game>]` for one person. */
export function Records({ path: [part = '', game = ''] }: { path: readonly string[] }): JSX.Element | null {
  const loaded = useStored([summaryKey('finished'), ...PEOPLE_KEYS], loadRecords);
  const isShown = loaded !== undefined;

  // Looking for games that have lost their summaries can wait until the rest are on show.
  useEffect(() => {
    if (isShown) addMissingSummaries().catch(() => undefined);
  }, [isShown]);

  if (!loaded) return null;
  const { games, people, definitions, rankings, isPersonal } = loaded;
  const who = personIn(part);
  if (who)
    return (
      <Person
        who={who}
        only={listingOf(game)}
        games={games.filter(isPersonal)}
        rankings={rankings}
        definitions={definitions}
        people={people}
      />
    );
  return (
    <Overview
      only={listingOf(part)}
      games={games}
      isPersonal={isPersonal}
      rankings={rankings}
      definitions={definitions}
    />
  );
}
