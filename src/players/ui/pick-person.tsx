import { ok } from '../../engine/result.ts';
import type { Seat } from '../../engine/seat.ts';
import { Dialog, showDialog } from '../../ui/Dialog.tsx';
import { Form } from '../../ui/Form.tsx';
import { Field } from '../../ui/fields.tsx';
import { say } from '../../ui/toast.ts';
import { t } from '../../words/message.ts';
import { loadCandidates, notePicked } from '../last-line-up.ts';
import { checkOwnName } from '../line-up.ts';
import { seatsAgain } from '../people.ts';
import { seatOf } from '../profiles.ts';
import type { Player } from '../roster.ts';
import { admitAll } from './admit.ts';
import { Chips } from './Chips.tsx';
import { refreshPeople } from './use-people.ts';

interface Asking {
  readonly title: string;
  readonly action: string;
  /** The id of the line-up or the kind of play that they are wanted for. */
  readonly lineUpId: string;
  /** Those who have a seat already. */
  readonly seated?: readonly Seat[];
  /** Whether an empty name will do, as "Player 1". */
  readonly mayBeUnnamed?: boolean;
}

/** Asks for one person: a chip for each who has no seat, and a field for a new name. Undefined if nobody is chosen. */
export async function pickPerson({
  title,
  action,
  lineUpId,
  seated = [],
  mayBeUnnamed = false,
}: Asking): Promise<Seat | undefined> {
  const [people, candidates] = await Promise.all([refreshPeople(), loadCandidates(lineUpId)]);
  const others = seatsAgain(people, seated);
  const free = candidates.filter((player) => !others.some((seat) => seat.playerId === player.id));
  const admitTyped = async (typed: string) => {
    const name = mayBeUnnamed ? ok(typed) : checkOwnName(typed);
    return name.ok ? admitAll([{ name: typed }], others) : name;
  };

  const picked = await showDialog<Seat>((answer) => {
    const choose = async (player: Player) => {
      const admitted = await admitAll([seatOf(player)], others);
      if (admitted.ok) answer(admitted.value[0]);
      else say(admitted.reason);
    };
    return (
      <Dialog title={title} onClose={() => answer()}>
        <Chips people={free} onPress={choose} />
        <Form action={action} submit={(field) => admitTyped(field('name'))} onDone={([seat]) => answer(seat)}>
          <Field label={free.length > 0 ? t('Or a new name') : t('Name')} name="name" />
        </Form>
      </Dialog>
    );
  });
  // Not waited for: the form behind must have this person before it can be tapped again.
  if (picked) void notePicked(lineUpId, [picked]);
  return picked;
}
