import type { Seat } from '../../engine/seat.ts';
import { Dialog, showDialog } from '../../ui/Dialog.tsx';
import { t } from '../../words/message.ts';
import { type LineUp, rememberLineUp } from '../last-line-up.ts';
import { LineUpForm } from './LineUpForm.tsx';
import { pickPerson } from './pick-person.tsx';

/** One seat takes one tap on a chip. More take the form. */
export async function showPicker(lineUp: LineUp): Promise<Seat[] | undefined> {
  const title = t('Who is playing?');
  if (lineUp.most > 1)
    return showDialog<Seat[]>((answer) => (
      <Dialog title={title} onClose={() => answer()}>
        <LineUpForm lineUp={lineUp} action={t('Done')} onSubmit={answer} isLegendHidden />
      </Dialog>
    ));
  const seat = await pickPerson({ title, action: t('Done'), lineUpId: lineUp.id, mayBeUnnamed: true });
  if (seat) await rememberLineUp(lineUp.id, [seat]);
  return seat && [seat];
}
