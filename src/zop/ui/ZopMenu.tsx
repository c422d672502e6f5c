import type { ComponentChildren, JSX } from 'preact';
import { Menu } from '../../play/Menu.tsx';
import { playPath } from '../../play/path.ts';
import { useUnfinished } from '../../play/Unfinished.tsx';
import { go } from '../../ui/route.ts';
import { zopListing } from '../listing.ts';
import { totalDue } from './progress/due.ts';
import { useWorkloads } from './progress/use-workloads.ts';

function Way({ to, isMain, children }: { to: string; isMain?: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <button type="button" class={isMain ? 'button primary' : 'button'} onClick={() => go(to)}>
      {children}
    </button>
  );
}

export function ZopMenu(): JSX.Element | null {
  const unfinished = useUnfinished(zopListing.id);
  const due = totalDue(useWorkloads() ?? []);
  if (!unfinished) return null;
  const [latest] = unfinished;
  return (
    <Menu game={zopListing} unfinished={unfinished}>
      <div class="zop-pair">
        {latest && (
          <Way to={playPath(zopListing.id, latest.id)} isMain>
            Resume
          </Way>
        )}
        <Way to="/zop/new" isMain={!latest}>
          New game
        </Way>
      </div>
      <div class="zop-pair">
        <Way to="/zop/party">Party</Way>
        <Way to="/zop/practice">
          Practice{' '}
          {due > 0 && (
            <span class="chip">
              {due}
              <span class="unseen"> due</span>
            </span>
          )}
        </Way>
      </div>
      <div class="zop-pair">
        <Way to="/zop/progress">Progress</Way>
        <Way to="/zop/packs">Your questions</Way>
      </div>
      <div class="zop-pair">
        <Way to="/zop/rules">Rules and instructions</Way>
        <Way to="/zop/difficulties">Difficulties</Way>
      </div>
    </Menu>
  );
}
