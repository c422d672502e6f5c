import type { ComponentChildren, JSX } from 'preact';
import type { Player } from '../roster.ts';
import { Avatar } from './Avatar.tsx';
import './players.css';

interface Props {
  player: Player;
  status: string;
  /** The buttons. */
  children: ComponentChildren;
}

/** One player in a list of the class `players-list`. */
export function PlayerCard({ player, status, children }: Props): JSX.Element {
  return (
    <li class="card players-card">
      <div class="row">
        <Avatar {...player} />
        <div class="grow">
          <b>{player.name}</b>
          <small>{status}</small>
        </div>
      </div>
      <div class="buttons">{children}</div>
    </li>
  );
}
