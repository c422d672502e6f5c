import { loadGame } from '../../../../storage/games.ts';
import { confirm } from '../../../../ui/Dialog.tsx';
import { cameFrom } from '../../../../ui/route.ts';
import { say } from '../../../../ui/toast.ts';
import { t } from '../../../../words/message.ts';
import { quizNight } from '../definition.ts';
import { orderOf, packIdsIn, slotsOfPack } from '../order.ts';
import { loadPacks } from '../store/plan.ts';
import type { Drafting } from './draft.ts';
import { SET_UP_PATH } from './parts.tsx';

// The set-up screen can open from a pack or from an earlier night. Either changes the draft's rounds, never its teams.

/** A pack replaces the running order, unless that has been edited or the host chose “Import yours” to add to it. */
export async function addPackToDraft(packId: string, { latest, change, reorder }: Drafting): Promise<void> {
  const pack = (await loadPacks([packId])).get(packId);
  if (!pack) return say(t('That pack has been deleted. Choose other questions.'));
  const slots = slotsOfPack(packId, pack, 0, Math.random);
  if (slots.length === 0) return say(t('“{name}” has no question that can be asked yet.', { name: pack.name }));
  const { order, isEdited } = latest();
  if (!isEdited && !cameFrom(SET_UP_PATH)) change({ title: pack.name, order: slots });
  else if (!packIdsIn(order).includes(packId)) reorder([...order, ...slots]);
}

const mayReplace = () =>
  confirm({
    title: t('Replace the running order?'),
    text: t('The one that you were putting together has not been started, and will be lost.'),
    yes: t('Replace it'),
    no: t('Keep it'),
  });

/** Sets up the same questions in the same order, whatever has become of their packs. */
export async function copyNightToDraft(id: string, { latest, change }: Drafting): Promise<void> {
  const match = await loadGame(quizNight, id);
  if (!match.ok) return say(match.reason);
  if (latest().isEdited && !(await mayReplace())) return;
  const { setup, seconds, display } = match.value.state;
  const { title, pace, rounds, tieBreaks } = setup;
  const order = orderOf(rounds, Math.random);
  change({ title, pace, seconds, ...display, order, isEdited: false, tieBreaks: [], spareTieBreaks: tieBreaks });
}
