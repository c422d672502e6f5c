import type { ComponentType, JSX } from 'preact';
import type { Definition } from '../../engine/rules.ts';
import { type Seat, seatKey } from '../../engine/seat.ts';
import type { Summary } from '../../engine/summary.ts';
import { games as listings } from '../../games/index.ts';
import { BandedCard } from '../../play/BandedCard.tsx';
import { CHALLENGE_KEYS } from '../../play/links/store/challenges.ts';
import { challengeVerdicts } from '../../play/links/store/rivalries.ts';
import { CurrentGame, gameOf, type Listing, tint } from '../../play/listing.ts';
import { keyToday, type People } from '../../players/people.ts';
import { personPath } from '../../players/person-path.ts';
import { seatOf } from '../../players/profiles.ts';
import { useStored } from '../../storage/use-stored.ts';
import { Chart } from '../../ui/Chart.tsx';
import { onDemand } from '../../ui/deferred.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { t } from '../../words/message.ts';
import { unnamedSeat } from '../../words/seats.ts';
import { nameOfKind } from '../games.ts';
import { loadChallengeKinds } from '../links/link-types.ts';
import { GameFilter } from './GameFilter.tsx';
import { History } from './History.tsx';
import { NothingYet } from './NothingYet.tsx';
import { PersonLink } from './People.tsx';
import { Portrait } from './Portrait.tsx';
import { Figures, TALLY_COLUMNS, Table, tallyFigures } from './Table.tsx';
import { Tallies } from './Tallies.tsx';
import type { RankedGame } from './TopFive.tsx';
import { headToHead, placingOf, rankedGames, streaksOf, talliesByPerson } from './tally.ts';

interface Props {
  /** Their `seatKey`. */
  who: string;
  /** The one game to show, if not all. */
  only: Listing | undefined;
  /** Everyone's, since a rating depends on the rivals' other games too. */
  games: readonly Summary[];
  rankings: readonly RankedGame[];
  definitions: readonly Definition[];
  people: People;
}

/** Their bests in one kind of play, and how they came to them. */
function Progress({ game, kind, ranking, games, who }: RankedGame & Pick<Props, 'who' | 'games'>): JSX.Element | null {
  const ranked = rankedGames(games, kind, ranking);
  const standings = ranking.standings(ranked);
  const place = standings.findIndex(({ seat }) => seatKey(seat) === who);
  const standing = standings[place];
  if (!standing) return null;
  const values = ranking.progress(ranked, who);
  const rank = standings.length > 1 && (
    <span class={place === 0 ? 'chip gold' : 'chip'}>
      {t('No. {place} of {count}', { place: place + 1, count: standings.length })}
    </span>
  );
  return (
    <BandedCard game={game} title={nameOfKind(kind)} note={rank}>
      <Figures names={ranking.columns} figures={standing.figures} />
      {values.length > 1 && (
        <>
          <Chart
            label={t('{nameOfKind}, game by game', { nameOfKind: nameOfKind(kind) })}
            series={[{ name: ranking.measure, values }]}
          />
          <small>{t('{measure} over {count} ranked games.', { measure: ranking.measure, count: values.length })}</small>
        </>
      )}
    </BandedCard>
  );
}

/** What each game shows on a person's page in place of the tallies, if it has anything. */
const SECTIONS = new Map<Listing | undefined, ComponentType<{ seat: Seat }> | undefined>(
  listings.map((game) => [game, game.personSection && onDemand(game.personSection.load)]),
);

function HeadToHead({ games, who }: Pick<Props, 'games' | 'who'>): JSX.Element | null {
  const challenges = useStored(CHALLENGE_KEYS, () => challengeVerdicts(games, loadChallengeKinds).catch(() => []));
  const rivals = headToHead(games, who, challenges);
  if (rivals.length === 0) return null;
  const rows = rivals.map((rival) => ({
    ...rival,
    name: <PersonLink seat={rival.seat} />,
    figures: tallyFigures(rival),
  }));
  return (
    <section class="card stack">
      <h2>{t('Head to head')}</h2>
      <Table label={t('Head to head')} columns={[t('Against'), ...TALLY_COLUMNS]} rows={rows} />
      <small>{t('Finishing ahead of a rival counts as a win against them.')}</small>
    </section>
  );
}

/** One person's tallies, streaks, bests, trends, rivals and games, or what one game has to say of them. */
export function Person({ who: asked, only, games: all, definitions, rankings, people }: Props): JSX.Element {
  // The address may be older than a join.
  const who = all.some((game) => placingOf(game, asked)) ? asked : keyToday(people, asked);
  const games = only ? all.filter(({ game }) => gameOf(game) === only.id) : all;
  const theirs = games.filter((game) => placingOf(game, who));
  // Someone with no finished game is found among the device's people, or is "Player 1".
  const seats = [
    ...(all.find((game) => placingOf(game, who))?.players ?? []),
    ...people.players.map(seatOf),
    unnamedSeat(0),
  ];
  const seat = seats.find((other) => seatKey(other) === who);
  const verdictOf = (game: Summary) => placingOf(game, who)?.verdict;
  const GameSection = SECTIONS.get(only);
  const stage = seat && (
    <>
      <Portrait seat={seat} streaks={streaksOf(theirs.map(verdictOf))} others={talliesByPerson(games)} only={only} />
      <GameFilter path={personPath(seat)} only={only} />
    </>
  );
  return (
    <Screen
      title={seat?.name ?? t('Records')}
      parent="/records"
      help={only?.personSection?.help}
      stage={stage}
      class="records"
    >
      {seat && GameSection ? (
        <CurrentGame.Provider value={only}>
          <div key={who} class="stack tinted" style={only && tint(only)}>
            <GameSection seat={seat} />
          </div>
        </CurrentGame.Provider>
      ) : theirs.length === 0 ? (
        <NothingYet only={only} />
      ) : (
        <div key={who} class="records-columns">
          <div class="stack">
            <Tallies games={theirs} verdictOf={verdictOf} />
            {rankings.map((ranked) => (
              <Progress key={ranked.kind} {...ranked} games={games} who={who} />
            ))}
            <HeadToHead key={theirs.length} games={theirs} who={who} />
          </div>
          <History key={only?.id} games={theirs} definitions={definitions} />
        </div>
      )}
    </Screen>
  );
}
