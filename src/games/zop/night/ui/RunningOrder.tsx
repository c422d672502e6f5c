import frame from 'picture:framed-picture';
import bolt from 'picture:high-voltage';
import cup from 'picture:hot-beverage';
import notebook from 'picture:notebook-with-decorative-cover';
import pencil from 'picture:pencil';
import saxophone from 'picture:saxophone';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Button, IconButton } from '../../../../ui/Button.tsx';
import { confirm } from '../../../../ui/Dialog.tsx';
import { CROSS } from '../../../../ui/Icon.tsx';
import { Picture } from '../../../../ui/Picture.tsx';
import { go } from '../../../../ui/route.ts';
import { t } from '../../../../words/message.ts';
import { moveSlot, type Packs, type Slot, slotId, themesIn, withPackQuestions } from '../order.ts';
import { themeAfter } from '../plan.ts';
import { slotDetail, slotTitle } from '../slot-lines.ts';
import type { Drafting } from './draft.ts';
import { askForPackRounds, PackNotes } from './PackRounds.tsx';
import { SlotFields } from './SlotFields.tsx';

const USUAL_POINTS = 10;
const USUAL_MINUTES = 15;

function pictureOf(slot: Slot): string {
  if (slot.from !== 'own') return { zop: bolt, pack: notebook, paper: pencil, interval: cup }[slot.from];
  const kind = slot.questions[0]?.media?.kind;
  return kind ? { picture: frame, clip: saxophone }[kind] : notebook;
}

const mayRemove = (name: string) =>
  confirm({
    title: t('Remove {name}?', { name }),
    text: t('Its questions and answers will go from this running order.'),
    yes: t('Remove'),
    no: t('Keep it'),
  });

interface Props {
  drafting: Drafting;
  /** Undefined while they load. */
  packs: Packs | undefined;
  /** The id of the slot whose fields are showing. */
  openId: string | undefined;
  onOpen: (id: string | undefined) => void;
}

/** The rounds in their order. One can be dragged, or opened and moved by its buttons. */
export function RunningOrder({ drafting, packs, openId, onOpen }: Props): JSX.Element {
  const { draft, latest, reorder } = drafting;
  const order = useMemo(() => (packs ? withPackQuestions(draft.order, packs) : draft.order), [draft.order, packs]);
  const heading = useRef<HTMLHeadingElement>(null);
  const [dragged, setDragged] = useState<number>();
  const [announcement, announce] = useState('');
  // A row that moves is taken out of the page for a moment, and so loses the focus.
  const buttonToRefocus = useRef<HTMLElement>(undefined);
  useLayoutEffect(() => {
    buttonToRefocus.current?.focus();
    buttonToRefocus.current = undefined;
  }, [order]);

  const append = (slots: readonly Slot[]) => {
    const place = latest().order.length + 1;
    const count = slots.length;
    reorder([...latest().order, ...slots]);
    announce(
      count > 1
        ? t('Added {count} rounds, from place {place}.', { count, place })
        : t('Added in place {place}.', { place }),
    );
  };
  const add = (slot: Slot) => {
    append([slot]);
    onOpen(slot.id);
  };
  const addFromPack = async () => {
    const slots = await askForPackRounds();
    if (slots) append(slots);
  };
  const move = (from: number, to: number, button?: HTMLElement) => {
    if (to < 0 || to >= order.length || to === from) return;
    buttonToRefocus.current = button;
    reorder(moveSlot(draft.order, from, to));
    announce(t('Moved to place {place} of {count}.', { place: to + 1, count: order.length }));
  };
  const remove = async (slot: Slot, title: string) => {
    if (slot.from === 'own' && !(await mayRemove(title))) return;
    reorder(latest().order.filter(({ id }) => id !== slot.id));
    announce(t('Removed {name}.', { name: title }));
    heading.current?.focus({ preventScroll: true });
  };

  const row = (slot: Slot, index: number) => {
    const number = order.slice(0, index + 1).filter(({ from }) => from !== 'interval').length;
    const title = slotTitle(slot, number);
    const isOpen = slot.id === openId;
    const moveButton = (label: string, to: number) => (
      <Button
        class="small"
        label={label}
        aria-disabled={order[to] === undefined}
        onClick={({ currentTarget }) => move(index, to, currentTarget)}
      />
    );
    return (
      <li
        key={slot.id}
        class={dragged === index ? 'card host-slot is-dragged' : 'card host-slot'}
        data-from={slot.from}
        // An open row's text must stay selectable.
        draggable={!isOpen}
        onDragStart={({ target, currentTarget }) => target === currentTarget && setDragged(index)}
        onDragEnd={() => setDragged(undefined)}
        onDragOver={(event) => dragged !== undefined && event.preventDefault()}
        onDrop={() => dragged !== undefined && move(dragged, index)}
      >
        <div class="row">
          <Picture of={pictureOf(slot)} />
          <button
            type="button"
            class="grow host-slot-name"
            aria-expanded={isOpen}
            onClick={() => onOpen(isOpen ? undefined : slot.id)}
          >
            <b dir="auto">{title}</b> <small>{slotDetail(slot, number, draft, packs)}</small>
          </button>
          <IconButton
            path={CROSS}
            label={slot.from === 'interval' ? t('Remove the interval') : t('Remove round {number}', { number })}
            // The next row's button comes under the finger, and a double tap must not remove that too.
            data-for={slot.id}
            onClick={() => remove(slot, title)}
          />
        </div>
        {isOpen && (
          <div class="stack">
            <div class="buttons">
              {moveButton(t('Move up'), index - 1)}
              {moveButton(t('Move down'), index + 1)}
            </div>
            <SlotFields slot={slot} onChange={(changed) => reorder(draft.order.with(index, changed))} />
          </div>
        )}
      </li>
    );
  };

  const id = () => slotId(Math.random);
  const addButtons: [label: string, act: () => unknown][] = [
    [t('From Zop'), () => add({ id: id(), from: 'zop', name: '', questions: [], ...themeAfter(themesIn(order)) })],
    [t('From a pack'), addFromPack],
    [t('Import yours'), () => go('/zop/packs/import/night')],
    [t('Paper only'), () => add({ id: id(), from: 'paper', name: '', points: USUAL_POINTS })],
    [t('Interval'), () => add({ id: id(), from: 'interval', minutes: USUAL_MINUTES })],
  ];
  return (
    <>
      <h2 ref={heading} tabIndex={-1}>
        {t('Running order')}
      </h2>
      <ol class="host-order" aria-label={t('Running order')}>
        {order.map(row)}
      </ol>
      <p class="unseen" role="status">
        {announcement}
      </p>
      {[...(packs ?? [])].map(([packId, pack]) => (
        <PackNotes key={packId} id={packId} pack={pack} order={order} />
      ))}
      <fieldset class="buttons host-adders" aria-label={t('Add a round')}>
        {addButtons.map(([label, act]) => (
          <button key={label} type="button" class="button small" onClick={act}>
            <span aria-hidden="true">+</span> {label}
          </button>
        ))}
      </fieldset>
    </>
  );
}
