import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Picture } from '../../../../ui/Picture.tsx';
import { say } from '../../../../ui/toast.ts';
import { t } from '../../../../words/message.ts';
import { type Scene, type Spot, sceneOf, stickersOf, withinScene } from '../core/album.ts';
import { moveSticker, type StickerAlbum } from '../store/stickers.ts';
import { SCENE_NAMES, STICKER_NAMES } from '../words/names.ts';
import { STICKER_PICTURES } from './pictures.ts';

const STEP = 4;
const ARROWS: Readonly<Record<string, Spot>> = {
  ArrowLeft: { x: -STEP, y: 0 },
  ArrowRight: { x: STEP, y: 0 },
  ArrowUp: { x: 0, y: -STEP },
  ArrowDown: { x: 0, y: STEP },
};
/** A finger that moves less than this, in pixels, is tapping. */
const DRIFT_PX = 8;

const styleAt = ({ x, y }: Spot) => ({ left: `${x}%`, top: `${y}%` });

interface Props {
  scene: Scene;
  owned: StickerAlbum['owned'];
  speak: (line: string) => void;
}

/** A sticker is moved by dragging, by the arrow keys, or by a tap on it and then on the scene. Shadows are still to be won. */
export function StickerScene({ scene, owned, speak }: Props): JSX.Element {
  const frame = useRef<HTMLElement>(null);
  const grip = useRef<{ x: number; y: number; isDragging: boolean }>(undefined);
  const [chosen, setChosen] = useState<string>();
  const [moved, setMoved] = useState<Readonly<Record<string, Spot>>>({});
  const here = owned.filter(({ value }) => sceneOf(value.sticker) === scene);
  const shadows = stickersOf(scene).filter(({ sticker }) => here.every(({ value }) => value.sticker !== sticker));

  const spotUnder = ({ clientX, clientY }: MouseEvent): Spot => {
    const { left, top, width, height } = (frame.current as Element).getBoundingClientRect();
    return { x: (100 * (clientX - left)) / width, y: (100 * (clientY - top)) / height };
  };
  const show = (id: string, spot: Spot) => setMoved({ ...moved, [id]: withinScene(spot) });
  const stick = (id: string, spot: Spot) => {
    const item = here.find((other) => other.id === id);
    show(id, spot);
    if (item) moveSticker(item, spot).catch(() => say(t('That could not be saved. Try again later.')));
  };
  const onSceneTap = (event: PointerEvent) => {
    if (!chosen || event.target !== frame.current) return;
    stick(chosen, spotUnder(event));
    setChosen(undefined);
  };

  return (
    <section ref={frame} class={`zop-scene is-${scene}`} aria-label={SCENE_NAMES[scene]} onPointerDown={onSceneTap}>
      {shadows.map((shadow) => (
        <span key={shadow.sticker} class="zop-shadow" style={styleAt(shadow)}>
          <Picture of={STICKER_PICTURES[shadow.sticker]} />
        </span>
      ))}
      {here
        .toSorted((a, b) => (a.id < b.id ? -1 : 1))
        .map((item) => {
          const { id, value } = item;
          const spot = moved[id] ?? value;
          return (
            <button
              key={id}
              type="button"
              class="zop-sticker"
              style={{ ...styleAt(spot), zIndex: here.indexOf(item) + 1 }}
              aria-pressed={chosen === id}
              aria-description={t('Move it with the arrow keys')}
              onClick={() => {
                if (grip.current?.isDragging) return;
                setChosen(chosen === id ? undefined : id);
                speak(STICKER_NAMES[value.sticker]);
              }}
              onPointerDown={(event) => {
                event.currentTarget.setPointerCapture(event.pointerId);
                grip.current = { x: event.clientX, y: event.clientY, isDragging: false };
              }}
              onPointerMove={(event) => {
                if (!grip.current || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
                grip.current.isDragging ||=
                  Math.hypot(event.clientX - grip.current.x, event.clientY - grip.current.y) > DRIFT_PX;
                if (grip.current.isDragging) show(id, spotUnder(event));
              }}
              onPointerUp={(event) => grip.current?.isDragging && stick(id, spotUnder(event))}
              onKeyDown={(event) => {
                const step = ARROWS[event.key];
                grip.current = undefined;
                if (!step) return;
                event.preventDefault();
                stick(id, { x: spot.x + step.x, y: spot.y + step.y });
              }}
            >
              <Picture of={STICKER_PICTURES[value.sticker]} alt={STICKER_NAMES[value.sticker]} />
            </button>
          );
        })}
    </section>
  );
}
