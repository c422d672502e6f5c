import chart from 'picture:inline/bar-chart';
import pins from 'picture:inline/bowling';
import memo from 'picture:inline/memo';
import popper from 'picture:inline/party-popper';
import medal from 'picture:inline/sports-medal';
import trophy from 'picture:inline/trophy';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { playPath } from '../../../../play/listing.ts';
import { Menu } from '../../../../play/Menu.tsx';
import { Resumed } from '../../../../play/Resumed.tsx';
import type { LineUp } from '../../../../players/last-line-up.ts';
import { PEOPLE_KEYS } from '../../../../players/people.ts';
import { usualSeats } from '../../../../players/ui/admit.ts';
import { loadRemembered } from '../../../../storage/remembered.ts';
import { useStored } from '../../../../storage/use-stored.ts';
import { onDemand } from '../../../../ui/deferred.tsx';
import { go } from '../../../../ui/route.ts';
import { t } from '../../../../words/message.ts';
import { optionsInWords } from '../../forms/options.ts';
import { NewGame, NewParty, startSeries } from '../../forms/ui/NewGame.tsx';
import { OldGame } from '../../forms/ui/OldGame.tsx';
import { TeamNight } from '../../forms/ui/TeamNight.tsx';
import type { BowlingMatch } from '../../lane/core/series.ts';
import { gameNumber, teamsOf } from '../../lane/core/state.ts';
import { isAwaitingTotal } from '../../lane/core/teams.ts';
import { bowling } from '../../lane/definition.ts';
import { goToNextGame } from '../../lane/ui/GameOver.tsx';
import { Lane } from '../../lane/ui/Lane.tsx';
import { BOWLERS, lastOptions } from '../../store/choices.ts';
import { findOpenNight } from '../../store/past.ts';

const ToStatistics = onDemand(async () => (await import('../../statistics/ui/ToStatistics.tsx')).ToStatistics);
const League = onDemand(async () => (await import('../../league/ui/League.tsx')).League);
const Import = onDemand(async () => (await import('../../files/ui/Import.tsx')).Import);

const WAYS = [
  { picture: pins, name: t('A game'), detail: t('One to eight bowlers'), to: '/bowling/new' },
  { picture: trophy, name: t('Team night'), detail: t('Team totals, handicaps and points'), to: '/bowling/teams' },
  { picture: popper, name: t('A party'), detail: t('Short games, and an award for all'), to: '/bowling/party' },
];

const EXTRAS = [
  { picture: chart, name: t('Statistics'), to: '/bowling/statistics' },
  { picture: medal, name: t('Leagues'), to: '/bowling/league' },
  { picture: memo, name: t('Add past scores'), to: '/bowling/old' },
];

/** Starts with the bowlers and the options of last time. If those will not do, the form can say why. */
async function startAsBefore(): Promise<void> {
  const players = await usualSeats(BOWLERS);
  if (players && !(await startSeries(players, await loadRemembered(lastOptions))).ok) go('/bowling/new');
}

interface Start {
  readonly title: string;
  readonly detail: string;
  readonly lineUp?: LineUp;
  onClick(): void;
}

/** Between the games of a team night, Start carries on with it, by way of the other team's total if that is awaited. */
function carryOn(match: BowlingMatch): Start {
  const { state, saved } = match;
  const hasTotals = !isAwaitingTotal(state);
  const number = gameNumber(state.setup);
  const [home, away] = teamsOf(state.setup).map(({ name }) => name);
  return {
    title: home && away ? t('{home} against {away}', { home, away }) : (home ?? ''),
    detail: hasTotals
      ? t('Game {number} of {games}', { number: number + 1, games: state.setup.league?.games ?? 0 })
      : t('Their total for game {number}', { number }),
    onClick: () => (hasTotals ? goToNextGame(match) : go(playPath(bowling.id, saved.id))),
  };
}

/** Who and what Start will play. */
async function describeStart(): Promise<Start> {
  const [options, night] = await Promise.all([loadRemembered(lastOptions), findOpenNight().catch(() => undefined)]);
  if (night) return carryOn(night);
  return {
    title: t('Keep score'),
    lineUp: BOWLERS,
    detail: `${t('Ten frames')} · ${optionsInWords(options)}`,
    onClick: startAsBefore,
  };
}

function BowlingMenu(): JSX.Element {
  const start = useStored(PEOPLE_KEYS, describeStart);
  // A season's games are slow enough to read without first waiting for the table's code.
  useEffect(() => void League.fetchAhead(), []);

  return <Menu start={start} ways={WAYS} extras={EXTRAS} />;
}

export function Bowling({ path }: { path: readonly string[] }): JSX.Element {
  const [page, id] = path;
  if (page === 'new') return <NewGame />;
  if (page === 'teams') return <TeamNight leagueId={id} />;
  if (page === 'party') return <NewParty />;
  if (page === 'old') return <OldGame key={id} after={id} />;
  if (page === 'statistics') return <ToStatistics />;
  if (page === 'league') return <League path={path.slice(1)} />;
  if (page === 'import') return <Import />;
  if (page !== 'play' || !id) return <BowlingMenu />;
  return (
    <Resumed key={id} definition={bowling} id={id}>
      {(session) => <Lane session={session} />}
    </Resumed>
  );
}
