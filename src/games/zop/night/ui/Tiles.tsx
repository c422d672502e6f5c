import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../../../words/message.ts';
import { isStruck, type Night, stepOf, type Team } from '../core/night.ts';
import { markOf, sheetOf, totalOf } from '../core/scores.ts';
import { numberText } from '../words/numbers.ts';
import { TeamFace } from './parts.tsx';

/** The top two rows of a keyboard. */
const TEAM_KEYS = '1234567890QWERTYUIOP';
/** The key that comes first for the teams after the twentieth. */
export const TEAM_KEY_PREFIX = 'X';

/** The key that ticks a team, or the two that do so one after the other. */
export const shortcutOf = ({ key }: Team): string =>
  (key < TEAM_KEYS.length ? '' : TEAM_KEY_PREFIX) + TEAM_KEYS.charAt(key % TEAM_KEYS.length);

/** More teams than this are a class, whose tiles are smaller. */
const MOST_FULL_SIZE_TILES = 21;

interface TilesProps {
  count: number;
  isLarge?: boolean;
  children: ComponentChildren;
}

/** Teams in rows of equal length. */
export function Tiles({ count, isLarge, children }: TilesProps): JSX.Element {
  const isClass = count > MOST_FULL_SIZE_TILES;
  const mostInRow = (isLarge ? 4 : 7) + (isClass ? 1 : 0);
  const rows = Math.ceil(count / mostInRow);
  return (
    <ul
      class={isLarge ? 'host-tiles is-large' : 'host-tiles'}
      aria-label={t('Teams')}
      data-rows={rows}
      data-class={isClass || undefined}
      style={{ '--columns': Math.ceil(count / rows) }}
    >
      {children}
    </ul>
  );
}

interface TileProps {
  team: Team;
  /** The number under the name. */
  figure?: string;
  /** A word or two beside it. */
  note?: string;
  isLit?: boolean;
  /** Makes the tile a button. */
  tick?: { readonly shortcut: string; readonly onClick: () => void };
  children?: ComponentChildren;
}

export function Tile({ team, figure, note, isLit = false, tick, children }: TileProps): JSX.Element {
  const look = isLit ? 'host-tile is-lit' : 'host-tile';
  const content = (
    <>
      <TeamFace team={team} />
      <span class="grow">
        <bdi>{team.name}</bdi>{' '}
        {figure && (
          <span class="host-figure">
            <b>{figure}</b> {note && <span>{note}</span>}
          </span>
        )}
      </span>
      {children}
    </>
  );
  return (
    <li>
      {tick ? (
        <button
          type="button"
          class={`${look} key`}
          aria-pressed={isLit}
          // ARIA cannot describe two keys that are pressed one after the other.
          aria-keyshortcuts={tick.shortcut.length === 1 ? tick.shortcut : undefined}
          // The name stays as the score changes, or a quick second tap would be taken for half of a double one.
          aria-label={team.name}
          aria-description={[figure, note].filter(Boolean).join(', ')}
          onClick={tick.onClick}
        >
          {content}
          <kbd>{tick.shortcut}</kbd>
        </button>
      ) : (
        <div class={look}>{content}</div>
      )}
    </li>
  );
}

/** The running totals under a question. Once its answer is up, they show who scored, and the host can tick them. */
export function TeamStrip({ night, onTick }: { night: Night; onTick?: (team: number) => void }): JSX.Element | null {
  const step = stepOf(night);
  const isMarking = step.kind === 'answer' && !isStruck(night, step);
  const { showsTopThree } = night.display;
  if (showsTopThree && !(isMarking && onTick)) return null;
  return (
    <Tiles count={night.teams.length}>
      {night.teams.map((team) => {
        const mark = isMarking ? markOf(team, step) : 0;
        const isInTotal = isMarking && sheetOf(team, step.round).isWhole;
        const gain = isInTotal ? t('in their total') : `+${numberText(mark)}`;
        return (
          <Tile
            key={team.id}
            team={team}
            figure={showsTopThree ? undefined : numberText(totalOf(night, team))}
            note={mark > 0 ? gain : undefined}
            isLit={mark > 0}
            tick={isMarking && onTick ? { shortcut: shortcutOf(team), onClick: () => onTick(team.id) } : undefined}
          />
        );
      })}
    </Tiles>
  );
}
