import { MOST_AT_A_PARTY, MOST_BOWLERS, MOST_IN_A_TEAM, type Setup, teamsOf } from './state.ts';

/** What differs between a casual game, a party and a team night. */
export interface Mode {
  readonly name: 'casual' | 'party' | 'league';
  mostBowlers(setup: Setup): number;
  /** Whether it has fouls and the pin deck, and tells of averages, series and what can still be reached. */
  readonly isSerious: boolean;
  /** Teams on a pair of lanes go at their own pace, and children wander. */
  readonly mayCallOutOfTurn: boolean;
  /** Whether its games are summed up in a table, given how many came before this one. */
  hasRecap(earlierGames: number): boolean;
}

const casual: Mode = {
  name: 'casual',
  mostBowlers: () => MOST_BOWLERS,
  isSerious: true,
  mayCallOutOfTurn: false,
  hasRecap: (earlierGames) => earlierGames > 0,
};

const party: Mode = {
  name: 'party',
  mostBowlers: () => MOST_AT_A_PARTY,
  isSerious: false,
  mayCallOutOfTurn: true,
  // A recap is a ranking, which a party does without.
  hasRecap: () => false,
};

const league: Mode = {
  name: 'league',
  mostBowlers: (setup) => teamsOf(setup).length * MOST_IN_A_TEAM,
  isSerious: true,
  mayCallOutOfTurn: true,
  hasRecap: () => true,
};

export function modeOf(setup: Setup): Mode {
  if (setup.party) return party;
  return setup.league ? league : casual;
}

export const mostBowlers = (setup: Setup): number => modeOf(setup).mostBowlers(setup);
