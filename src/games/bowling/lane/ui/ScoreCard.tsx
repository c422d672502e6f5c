import type { JSX } from 'preact';
import { isUnnamed } from '../../../../engine/seat.ts';
import { Face } from '../../../../players/ui/Face.tsx';
import { t } from '../../../../words/message.ts';
import { FRAMES } from '../../scoring/frames.ts';
import { type Bowler, scratchOf } from '../core/state.ts';
import { Frames } from './Frames.tsx';
import './card.css';

export interface CardActions {
  onPick: (bowler: Bowler, frame: number) => void;
  /** For a seat such as "Player 1". */
  onName: (bowler: Bowler) => void;
}

interface Props extends CardActions {
  bowler: Bowler;
  /** What it says under the frames. */
  notes: readonly string[];
  /** The frame to light up, on the card that the lane is looking at. */
  now?: number | undefined;
  isCallable?: boolean;
  /** Which side of the lane display it is on, from 1. */
  column?: number | undefined;
}

/** It takes the size that it is given, and its shape decides how the frames are laid out. */
export function ScoreCard({ bowler, notes, now, isCallable = false, column, onPick, onName }: Props): JSX.Element {
  const { player, frames, total } = bowler;
  const shape = total !== undefined ? 'is-total' : frames < FRAMES ? 'is-short' : 'is-whole';
  return (
    <section
      class={`card bowling-card ${shape} ${notes.length > 0 ? 'has-notes' : ''}`}
      style={{ gridColumn: column }}
      aria-label={player.name}
      aria-current={now !== undefined}
    >
      <div>
        <h2 tabIndex={-1}>
          <Face seat={player} />
          {isUnnamed(player) ? (
            <button type="button" aria-description={t('Give a name')} onClick={() => onName(bowler)}>
              {player.name}
            </button>
          ) : (
            <bdi>{player.name}</bdi>
          )}
        </h2>
        <b class="bowling-total">
          <span class="unseen">{t('Total')} </span>
          {scratchOf(bowler)}
        </b>
        {total === undefined ? (
          <Frames bowler={bowler} now={now} isCallable={isCallable} onPick={(frame) => onPick(bowler, frame)} />
        ) : (
          <button type="button" class="bowling-total-only" onClick={() => onPick(bowler, 0)}>
            {t('Entered as a total')}
          </button>
        )}
        {notes.length > 0 && <small class="bowling-notes">{notes.join(' · ')}</small>}
      </div>
    </section>
  );
}
