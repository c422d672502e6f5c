import type { JSX } from 'preact';
import { cssColour } from '../colours.ts';
import { charactersOf } from '../line-up.ts';
import type { Details } from '../profiles.ts';
import './seats.css';

/** A player's initial on their colour. Their name always stands beside it. */
export function Avatar({ name, colour }: Details): JSX.Element {
  return (
    <span class="players-avatar" style={{ background: cssColour(colour) }} aria-hidden="true">
      {charactersOf(name)[0]}
    </span>
  );
}
