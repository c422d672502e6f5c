import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { ok } from '../../../../engine/result.ts';
import { useRemembered } from '../../../../storage/remembered.ts';
import { t } from '../../../../words/message.ts';
import { ballLeaving, FOUL, type Rack } from '../../scoring/frames.ts';
import { plainMarks, readBall } from '../../scoring/marks.ts';
import { type Leave, SPOTS } from '../../scoring/pins.ts';
import { pinDeckChoice } from '../../store/choices.ts';
import { modeOf } from '../core/modes.ts';
import type { Setup } from '../core/state.ts';
import type { OnBall } from './moves.ts';
import '../../../../ui/forms.css';
import './pad.css';

const COUNTS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const clearingKey = ({ isFresh }: Rack): string => (isFresh ? t('X Strike') : t('/ Spare'));

/**
 * An impossible key is `aria-disabled`, not `disabled`: it keeps the focus, and a tap that outruns the screen
 * is judged against the rack that it was meant for.
 */
function CountKeys({ rack, seat, onBall }: Omit<DeckProps, 'tapped'>): JSX.Element {
  return (
    <div class="bowling-keys" data-for={seat}>
      {COUNTS.map((pins) => (
        <button
          key={pins}
          type="button"
          class="button"
          aria-disabled={pins > rack.standing}
          onClick={() => onBall(() => ok({ pins }))}
        >
          {pins}
        </button>
      ))}
      <button type="button" class="button bowling-miss" onClick={() => onBall(() => ok({ pins: 0 }))}>
        {t('Miss')}
      </button>
      <button type="button" class="button primary" onClick={() => onBall(({ standing }) => ok({ pins: standing }))}>
        {clearingKey(rack)}
      </button>
    </div>
  );
}

interface DeckProps {
  rack: Rack;
  seat: number | undefined;
  /** The pins tapped so far. */
  tapped: Signal<Leave>;
  onBall: OnBall;
}

/** Tap what is left standing, then enter the ball. */
function PinDeck({ rack, seat, tapped, onBall }: DeckProps): JSX.Element {
  const stands = (pin: number) => rack.leave?.includes(pin) ?? true;
  const left = () => tapped.value.filter(stands).slice(-rack.standing);
  const toggle = (pin: number) => {
    tapped.value = left().includes(pin) ? left().filter((other) => other !== pin) : [...left(), pin];
  };
  const enter = () => {
    const leave = left().sort((a, b) => a - b);
    onBall((now) => ok(ballLeaving(leave, now)));
  };
  return (
    <div class="bowling-deck" data-for={seat}>
      <fieldset aria-label={t('Pins left standing')}>
        {SPOTS.map(({ pin, row, column }) => (
          <button
            key={pin}
            type="button"
            style={{ gridArea: `${row + 1} / ${column + 1} / auto / span 2` }}
            aria-label={t('Pin {pin}', { pin })}
            aria-pressed={left().includes(pin)}
            aria-disabled={!stands(pin)}
            onClick={() => toggle(pin)}
          >
            {pin}
          </button>
        ))}
      </fieldset>
      <small>{t('Tap the pins left standing')}</small>
      <button type="button" class="button" onClick={() => onBall(() => ok({ pins: 0 }))}>
        {t('Miss')}
      </button>
      <button type="button" class="button primary" onClick={enter}>
        {left().length === 0 ? clearingKey(rack) : t('Enter {standing}', { standing: rack.standing - left().length })}
      </button>
    </div>
  );
}

interface Props {
  /** A party has no fouls, and no pin deck. */
  setup: Setup;
  rack: Rack;
  /** Whose ball it is, so that the second half of a double tap is not taken for the next bowler's. */
  seat?: number;
  /** Changes with each ball or turn, however it came about. Pins tapped for one are not kept for the next. */
  ballKey: string;
  onBall: OnBall;
  /** Left out when there is nothing to undo. */
  onUndo: (() => void) | undefined;
}

/** The pad's work from a keyboard: digits, x, /, - and f, and Backspace to undo. */
export function handlePadKey(
  event: KeyboardEvent,
  setup: Setup,
  onBall: OnBall,
  onUndo: (() => void) | undefined,
): void {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (event.key === 'Backspace') onUndo?.();
  else if ((modeOf(setup).isSerious ? /^[\dXF/-]$/ : /^[\dX/-]$/).test(plainMarks(event.key)))
    onBall((rack) => readBall(event.key, rack));
  else return;
  // Firefox would take / to begin a search.
  event.preventDefault();
}

/** The two ways to enter a ball: its count, or the pins that it left. */
export function BallPad({ setup, rack, seat, ballKey, onBall, onUndo }: Props): JSX.Element {
  const { isSerious } = modeOf(setup);
  const [usesDeck, setUsesDeck] = useRemembered(pinDeckChoice);
  const tapped = useSignal<Leave>([]);
  useLayoutEffect(() => {
    if (tapped.peek().length > 0) tapped.value = [];
  }, [ballKey, tapped]);
  const enter: OnBall = (read) => {
    tapped.value = [];
    onBall(read);
  };
  const undo = () => {
    tapped.value = [];
    onUndo?.();
  };
  return (
    <div class="bowling-pad">
      {usesDeck && isSerious ? (
        <PinDeck rack={rack} seat={seat} tapped={tapped} onBall={enter} />
      ) : (
        <CountKeys rack={rack} seat={seat} onBall={enter} />
      )}
      <div class="bowling-tools">
        <button type="button" class="button quiet" aria-disabled={!onUndo} onClick={undo}>
          {t('Undo')}
        </button>
        {isSerious && (
          <>
            <button type="button" class="button quiet" onClick={() => enter(() => ok(FOUL))}>
              {t('Foul')}
            </button>
            <button type="button" class="button quiet" onClick={() => setUsesDeck(!usesDeck)}>
              {usesDeck ? t('Number keys') : t('Pin deck')}
            </button>
          </>
        )}
      </div>
    </div>
  );
}
