import type { JSX } from 'preact';
import { Icon } from '../../ui/Icon.tsx';
import { TICK } from '../../ui/icons.ts';
import type { Player } from '../roster.ts';
import { Avatar } from './Avatar.tsx';

const PADLOCK = 'M7 10V7a5 5 0 0 1 10 0v3h2v11H5V10zm2.5 0h5V7a2.5 2.5 0 0 0-5 0z';

interface Props {
  players: readonly Player[];
  /** Makes each button a switch that is on while its player has a seat. */
  isSeated?: (player: Player) => boolean;
  onPress: (player: Player) => void;
}

/** A button for each player who has signed up, and nothing at all if nobody has. */
export function PlayerButtons({ players, isSeated, onPress }: Props): JSX.Element | null {
  if (players.length === 0) return null;
  return (
    <fieldset class="players-picks" aria-label="Players on this device">
      {players.map((player) => {
        const needsPin = player.pin !== undefined && !player.isSignedIn;
        return (
          <button
            key={player.id}
            type="button"
            class="button"
            aria-label={needsPin ? `${player.name}, needs a PIN` : undefined}
            aria-pressed={isSeated?.(player)}
            onClick={() => onPress(player)}
          >
            <Avatar {...player} />
            <bdi>{player.name}</bdi>
            {needsPin && <Icon path={PADLOCK} />}
            {isSeated?.(player) && <Icon path={TICK} />}
          </button>
        );
      })}
    </fieldset>
  );
}
