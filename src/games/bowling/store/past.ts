import { useMemo } from 'preact/hooks';
import { grouped } from '../../../engine/lists.ts';
import { type Seat, seatKey } from '../../../engine/seat.ts';
import { resumeSessions } from '../../../play/browser-sessions.ts';
import { finishedGames } from '../../../players/history.ts';
import { loadPeople, PEOPLE_KEYS, type People, seatsToday } from '../../../players/people.ts';
import { loadItems } from '../../../storage/collection.ts';
import { gameKey, itemKey, summaryKey } from '../../../storage/keys.ts';
import { lastFinished, listSummaries } from '../../../storage/summaries.ts';
import { useStored } from '../../../storage/use-stored.ts';
import { type BowlingMatch, isNightOpen } from '../lane/core/series.ts';
import { gameNumber, type Setup, type State } from '../lane/core/state.ts';
import { peopleIn, withPeople } from '../lane/core/teams.ts';
import { bowling } from '../lane/definition.ts';
import { cardsOf, visitOf } from '../statistics/history.ts';
import type { Past, Season } from '../statistics/seasons.ts';
import { seasons } from './choices.ts';

/** Someone may have been renamed, or joined with a team-mate, since their team was set up. */
function withMembersToday(season: Season, people: People): Season {
  const teams = season.teams?.map((team) => {
    const members = team.members.map((member) => ({ ...member, player: seatToday(people, member.player) }));
    const byPerson = grouped(members, ({ player }) => seatKey(player));
    return {
      ...team,
      members: byPerson.flatMap((same) => same.find(({ average }) => average !== null) ?? same.slice(0, 1)),
    };
  });
  return teams ? { ...season, teams } : season;
}

export const seatToday = (people: People, seat: Seat): Seat => seatsToday(people, [seat])[0] as Seat;

export const loadSeasons = async (people: People): Promise<Season[]> =>
  (await loadItems(seasons).catch(() => [])).map(({ value }) => withMembersToday(value, people));

export async function loadPast(): Promise<Past> {
  const [games, stored] = await Promise.all([finishedGames(bowling.id), loadPeople().then(loadSeasons)]);
  return { cards: cardsOf(games), seasons: stored };
}

/** Watch these to keep a `Past` up to date. */
export const PAST_KEYS: readonly string[] = [summaryKey('finished', bowling.id), itemKey(seasons.name), ...PEOPLE_KEYS];

/** The whole history. A save would queue behind this read, so nothing asks for it while balls are being entered. */
export function usePast(isWanted = true): Past | undefined {
  return useStored(isWanted ? PAST_KEYS : [], async () => (isWanted ? loadPast() : undefined));
}

/** A few games read by their ids, as they stand now. Any that were deleted are left out. */
async function loadMatches(ids: readonly string[]): Promise<BowlingMatch[]> {
  return (await resumeSessions(bowling, ids)).map(({ match }) => match.peek());
}

/** A few games read by their ids, under the names that their people have today. */
export async function loadGames(ids: readonly string[]): Promise<BowlingMatch[]> {
  const [matches, people] = await Promise.all([loadMatches(ids), loadPeople()]);
  return matches.map((match) => {
    const { state } = match;
    return { ...match, state: withPeople(state, seatsToday(people, peopleIn(state))) };
  });
}

function useGames(ids: readonly string[] = []): State[] | undefined {
  return useStored([...ids.map((id) => gameKey(id)), ...PEOPLE_KEYS], async () =>
    ids.length > 0 ? (await loadGames(ids)).map(({ state }) => state) : [],
  );
}

/** The ids of the games that have been begun after this one in its series, the next first. */
export async function findLater({ saved: { id }, state: { setup } }: BowlingMatch): Promise<string[]> {
  const series = setup.earlier?.[0] ?? id;
  const finished = (await loadPast()).cards.filter((card) => card.series === series).map(({ gameId }) => gameId);
  const unfinished = (await listSummaries('unfinished', bowling.id)).map((summary) => summary.id);
  const games = await loadMatches([...new Set([...finished, ...unfinished])]);
  // One bowler's game that was entered afterwards is not the lane's next.
  const follows = (other: Setup) =>
    other.earlier?.[0] === series && gameNumber(other) > gameNumber(setup) && (setup.old || !other.old);
  return games
    .filter(({ state }) => follows(state.setup))
    .sort((a, b) => gameNumber(a.state.setup) - gameNumber(b.state.setup))
    .map(({ saved }) => saved.id);
}

/** The series' earlier games. For one that was entered afterwards, those may have been entered again since. */
export function useEarlierGames({ saved: { id }, state: { setup } }: BowlingMatch): State[] {
  const past = usePast(setup.old !== undefined);
  const visit = useMemo(() => past && visitOf(id, past.cards), [id, past]);
  return useGames(visit ? visit.slice(0, Math.max(0, visit.indexOf(id))) : setup.earlier) ?? [];
}

/** The last game to have ended, if it left a team night with more to bowl. */
export async function findOpenNight(): Promise<BowlingMatch | undefined> {
  const last = await lastFinished(bowling.id);
  const [match] = await loadGames(last ? [last.id] : []);
  return match && isNightOpen(match, Date.now()) ? match : undefined;
}
