import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { games } from '../games.ts';
import { Icon } from '../ui/Icon.tsx';
import { UMBRELLA } from '../ui/icons.ts';
import { GameCard } from './GameCard.tsx';
import { isReadyOffline } from './offline.ts';

export function Home(): JSX.Element {
  useEffect(() => {
    document.title = 'Rainy Day';
  }, []);
  return (
    <main class="screen home">
      <header>
        <div class="row">
          <Icon path={UMBRELLA} />
          <h1 class="grow">Rainy Day</h1>
          <small role="status">{isReadyOffline.value && 'Ready offline'}</small>
        </div>
        <p>Welcome! What shall we play?</p>
      </header>
      <nav class="game-cards" aria-label="Games">
        {games.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </nav>
      <footer class="stack">
        <small>Made by the Rainy Day contributors</small>
      </footer>
    </main>
  );
}
