import { ok } from '../../engine/result.ts';
import type { Seat } from '../../engine/seat.ts';
import { putItem } from '../../storage/collection.ts';
import { write } from '../../storage/database.ts';
import { focusHeading } from '../../ui/keyboard.ts';
import { attempt, say } from '../../ui/toast.ts';
import { t } from '../../words/message.ts';
import { nameOfSeat } from '../../words/seats.ts';
import { namings } from '../people.ts';
import { refreshPeople } from './use-people.ts';

export const whoIs = (seat: Seat): string => t('Who is {name}?', { name: nameOfSeat(seat) });

/** Asks who had these seats, each in a different game, and gives them all to that person. It cannot be anyone `seated`. */
export async function askToNameSeats(
  lineUpId: string,
  seats: readonly Seat[],
  seated: readonly Seat[] = [],
): Promise<Seat | undefined> {
  const [first] = seats;
  if (!first?.seatId) return undefined;
  const { pickPerson } = await import('./pick-person.tsx');
  const person = await pickPerson({ title: whoIs(first), action: t('Save'), lineUpId, seated });
  const playerId = person?.playerId;
  if (!playerId) return undefined;
  const saved = await attempt(() =>
    write(async (writer) => {
      for (const { seatId } of seats) if (seatId) await putItem(writer, namings, seatId, playerId);
    }).then(ok),
  );
  if (!saved.ok) say(saved.reason);
  return saved.ok ? person : undefined;
}

/** The button that offered a name goes once it is given, and may take the focus with it. */
function restoreFocus(): void {
  if (document.activeElement !== document.body) return;
  const inDialog = document.querySelector<HTMLElement>('dialog [autofocus]');
  if (inDialog) inDialog.focus();
  else focusHeading();
}

/** Asks who a seat such as "Player 1" is, and makes that game theirs. `useSeats` shows the answer, and so do the records. */
export async function askToName(
  { game, players }: { game: string; players: readonly Seat[] },
  index: number,
): Promise<void> {
  if (!(await askToNameSeats(game, players.slice(index, index + 1), players.toSpliced(index, 1)))) return;
  await refreshPeople();
  requestAnimationFrame(restoreFocus);
}
