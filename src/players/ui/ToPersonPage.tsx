import { useEffect } from 'preact/hooks';
import type { Seat } from '../../engine/seat.ts';
import { replace, route } from '../../ui/route.ts';
import { personPath } from '../person-path.ts';

/** Leads on to one game's part of a person's page, in Records. The person is the first that `find` gives. */
export function ToPersonPage({ game, find }: { game: string; find: () => Promise<readonly Seat[]> }): null {
  useEffect(() => {
    const screen = route.peek();
    find().then(([seat]) => seat && route.peek() === screen && replace(personPath(seat, game)));
  }, []);
  return null;
}
