import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { isUnnamed, type Seat } from '../../../../engine/seat.ts';
import { finishedGames } from '../../../../players/history.ts';
import { shownSeats } from '../../../../players/last-line-up.ts';
import { ToPersonPage } from '../../../../players/ui/ToPersonPage.tsx';
import { onDemand } from '../../../../ui/deferred.tsx';
import { replace } from '../../../../ui/route.ts';
import { Practice } from '../../practice/ui/Practice.tsx';
import { zop, zopDaily } from '../../round/definition.ts';
import { LINE_UPS } from '../../round/store/line-ups.ts';
import { KidsStart } from '../../round/ui/KidsStart.tsx';
import { NewGame } from '../../round/ui/NewGame.tsx';
import { SavedRound } from '../../round/ui/Round.tsx';
import { playAgain } from '../../round/ui/start.ts';
import { ZopMenu } from './ZopMenu.tsx';
import '../../ui/zop.css';

const Packs = onDemand<{ path: readonly string[] }>(async () => (await import('../../packs/ui/Packs.tsx')).Packs);

const Album = onDemand(async () => (await import('../../stickers/ui/Album.tsx')).Album);

/** The rules are written once, in the manual. */
function ToHelp({ section }: { section: string }): null {
  useEffect(() => replace(`/help/${section}`), [section]);
  return null;
}

/** Whom Start would seat. If that is nobody yet, whoever last finished a game of Zop. */
async function findPlayer(): Promise<readonly Seat[]> {
  const seats = await shownSeats(LINE_UPS.alone);
  if (!seats.some(isUnnamed)) return seats;
  const games = await finishedGames().catch(() => []);
  return games.find(({ game }) => game === zop.id || game === zopDaily.id)?.players ?? seats;
}

export function Zop({ path: [page, ...rest] }: { path: readonly string[] }): JSX.Element {
  const [id] = rest;
  if (page === 'play' && id) return <SavedRound definition={zop} id={id} />;
  if (page === 'kids') return <KidsStart />;
  if (page === 'stickers') return <Album onPlay={(child) => playAgain([child], { levels: ['kids'] })} />;
  if (page === 'new' || page === 'party') return <NewGame key={`${page}/${id}`} way={page} packId={id} />;
  if (page === 'practice') return <Practice />;
  if (page === 'progress') return <ToPersonPage game={zop.id} find={findPlayer} />;
  if (page === 'packs') return <Packs path={rest} />;
  if (page === 'rules' || page === 'difficulties') return <ToHelp section={page} />;
  return <ZopMenu />;
}
