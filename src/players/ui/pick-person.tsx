import type { JSX } from 'preact';
import { ok } from '../../engine/result.ts';
import type { Seat } from '../../engine/seat.ts';
import { Dialog, showDialog } from '../../ui/Dialog.tsx';
import { Form } from '../../ui/Form.tsx';
import { Field } from '../../ui/fields.tsx';
import { Problem, useProblem } from '../../ui/Problem.tsx';
import { t } from '../../words/message.ts';
import { type Candidate, loadCandidates, notePicked } from '../last-line-up.ts';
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

interface ChipsProps {
  people: readonly Candidate[];
  seated: readonly Seat[];
  onAdmit: (seat: Seat | undefined) => void;
}

/** A chip for each person, and why the one who was chosen cannot sit down. A toast would lie under the dialog. */
function AdmittingChips({ people, seated, onAdmit }: ChipsProps): JSX.Element {
  const [problem, setProblem] = useProblem();
  const choose = async (player: Player) => {
    const admitted = await admitAll([seatOf(player)], seated);
    if (admitted.ok) onAdmit(admitted.value[0]);
    else setProblem(admitted.reason);
  };
  return (
    <>
      <Chips people={people} onPress={choose} />
      <Problem>{problem}</Problem>
    </>
  );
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

  const picked = await showDialog<Seat>((answer) => (
    <Dialog title={title} onClose={() => answer()}>
      {free.length > 0 && <AdmittingChips people={free} seated={others} onAdmit={answer} />}
      <Form action={action} submit={(field) => admitTyped(field('name'))} onDone={([seat]) => answer(seat)}>
        <Field label={free.length > 0 ? t('Or a new name') : t('Name')} name="name" />
      </Form>
    </Dialog>
  ));
  // Not waited for: the form behind must have this person before it can be tapped again.
  if (picked) void notePicked(lineUpId, [picked]);
  return picked;
}
