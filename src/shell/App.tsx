import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { games } from '../games.ts';
import { onDemand } from '../ui/on-demand.tsx';
import { route } from '../ui/route.ts';
import { Boundary } from './Boundary.tsx';
import { Home } from './Home.tsx';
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
  const Routed = useMemo(() => load && onDemand(load), [load]);
  return (
    <>
      <Notices />
      <div class="tinted" style={game && tint(game)}>
        <Boundary key={name}>{Routed ? <Routed path={path} /> : <Home />}</Boundary>
      </div>
    </>
  );
}
