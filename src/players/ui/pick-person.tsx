import { ok } from '../../engine/result.ts';
import type { Seat } from '../../engine/seat.ts';
import { showDialog } from '../../ui/ask.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { checkLineUp } from '../line-up.ts';
import { Form } from './Form.tsx';

/** Asks who joins those already `seated`, such as a late bowler. Undefined if nobody does. */
export function pickPerson(seated: readonly Seat[], person = 'player'): Promise<Seat | undefined> {
  const submit = async (field: (name: string) => string) => {
    const seats = checkLineUp([...seated, { name: field('name') }]);
    return seats.ok ? ok(seats.value.at(-1)) : seats;
  };
  return showDialog<Seat>((answer) => (
    <Dialog title={`Add a ${person}`} onClose={() => answer()}>
      <Form action="Add" submit={submit} onDone={answer} onCancel={() => answer()}>
        <input class="input" name="name" aria-label="Name" autocomplete="off" />
      </Form>
    </Dialog>
  ));
}
