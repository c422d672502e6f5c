import type { ComponentChildren, JSX } from 'preact';
import type { Seat } from '../../engine/seat.ts';
import { personPath } from '../person-path.ts';
import { Face } from './Face.tsx';
import './players.css';

interface Props {
  seat: Seat;
  status?: string;
  /** The buttons. */
  children: ComponentChildren;
}

/** One person in a list of the class `players-list`. Their name leads to their records. */
export function PersonCard({ seat, status, children }: Props): JSX.Element {
  return (
    <li class="card players-card">
      <a class="row" href={`#${personPath(seat)}`}>
        <Face seat={seat} />
        <span class="grow">
          <b>
            <bdi>{seat.name}</bdi>
          </b>{' '}
          {status && <small>{status}</small>}
        </span>
      </a>
      <div class="buttons">{children}</div>
    </li>
  );
}
