import type { ComponentChildren, JSX } from 'preact';
import type { Summary } from '../engine/summary.ts';
import { Icon } from '../ui/Icon.tsx';
import { up } from '../ui/route.ts';
import { Screen } from '../ui/Screen.tsx';
import { say } from '../ui/toast.ts';
import type { Listing } from './listing.ts';
import { OtherGames, whoAndWhere } from './Unfinished.tsx';
import './menu.css';

interface Props {
  game: Listing;
  /** Latest first. The menu's own Resume button is for the first. */
  unfinished: readonly Summary[];
  children: ComponentChildren;
}

/** A game's title screen: its art, its buttons, and the way out. */
export function Menu({ game, unfinished: [latest, ...others], children }: Props): JSX.Element {
  const topic = game.name.toLowerCase().replaceAll(' ', '-');
  const exit = () => {
    say(`Goodbye, and thanks for playing ${game.name}!`);
    up('/');
  };
  return (
    <Screen title={game.name} parent="/" class="menu" note={<a href={`#/help/${topic}`}>How to play</a>}>
      <div class="menu-hero">
        <span class="art">
          <Icon path={game.icon} />
        </span>
        <p>{game.tagline}</p>
        {latest && <span class="chip">{whoAndWhere(latest)}</span>}
      </div>
      <div class="stack">
        {children}
        <button type="button" class="button quiet" onClick={exit}>
          Exit
        </button>
        <OtherGames games={others} />
      </div>
    </Screen>
  );
}
