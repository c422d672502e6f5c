import type { JSX } from 'preact';
import { games } from '../games.ts';
import { route } from '../ui/route.ts';
import { Boundary } from './Boundary.tsx';
import { Home } from './Home.tsx';
import { Lazy } from './Lazy.tsx';
import { Notices } from './Notices.tsx';
import { screens } from './screens.ts';
import { tint } from './tint.ts';
import '../ui/tokens.css';
import '../ui/base.css';
import './shell.css';

export function App(): JSX.Element {
  const [name = '', ...path] = route.value;
  const game = games.find(({ id }) => id === name);
  const load = game?.screen ?? screens.get(name);
  return (
    <>
      <Notices />
      <div class="tinted" style={game && tint(game)}>
        <Boundary key={name}>{load ? <Lazy load={load} path={path} /> : <Home />}</Boundary>
      </div>
    </>
  );
}
