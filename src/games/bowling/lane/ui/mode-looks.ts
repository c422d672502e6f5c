import { type Mode, modeOf } from '../core/modes.ts';
import type { Setup } from '../core/state.ts';

/** How the lane's screens differ from one mode to another. */
interface ModeLook {
  /** A class to add to the lane's own. */
  readonly class?: string;
  /** On a phone: how many other bowlers fit with a row each, and how many side by side before they are packed closer. */
  readonly room: { readonly rows: number; readonly crowd: number };
  /** Whether the result is the teams', so that no bowler stands on the podium. */
  readonly isOfTeams: boolean;
  /** Where the awards of this many bowlers are shown. */
  awardsGo(bowlers: number): 'under-podium' | 'on-cards' | undefined;
  /** Whether the ending gives everyone a place and shows the cards, or keeps to the podium and folds them away. */
  readonly ranksEveryone: boolean;
}

const casual: ModeLook = {
  room: { rows: 3, crowd: 7 },
  isOfTeams: false,
  awardsGo: (bowlers) => (bowlers > 2 ? 'under-podium' : undefined),
  ranksEveryone: true,
};

const LOOKS: Readonly<Record<Mode['name'], ModeLook>> = {
  casual,
  party: { ...casual, class: 'bowling-party', awardsGo: () => 'under-podium', ranksEveryone: false },
  league: {
    ...casual,
    class: 'bowling-league',
    room: { rows: 1, crowd: 4 },
    isOfTeams: true,
    awardsGo: () => 'on-cards',
  },
};

export const modeLookOf = (setup: Setup): ModeLook => LOOKS[modeOf(setup).name];
