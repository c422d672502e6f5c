export const DOUBLE_TAP_MS = 300;
/** How far a finger may drift between the two halves of a double tap. */
const DRIFT_PX = 32;

let previous: MouseEvent | undefined;
let latest: MouseEvent | undefined;
let isByFinger = false;

addEventListener(
  'pointerdown',
  (event) => {
    isByFinger = event.pointerType === 'touch';
  },
  { capture: true },
);
addEventListener(
  'click',
  (event) => {
    [previous, latest] = [latest, event];
  },
  { capture: true },
);

/**
 * Whether a click is the second half of a double tap whose first half, on a button such as Start, changed what lies
 * under the finger. A quick tap somewhere else is deliberate, and so is a click made by a key.
 */
export function isStrayTap(event: MouseEvent): boolean {
  if (!previous || event.detail === 0) return false;
  const beganHere = previous.target instanceof Node && (event.currentTarget as Node).contains(previous.target);
  const drift = Math.hypot(event.clientX - previous.clientX, event.clientY - previous.clientY);
  return !beganHere && drift < DRIFT_PX && event.timeStamp - previous.timeStamp < DOUBLE_TAP_MS;
}

/** For the capture phase, on a group of buttons. */
export function swallowStrayTap(event: MouseEvent): void {
  if (!isStrayTap(event)) return;
  event.stopPropagation();
  event.preventDefault();
}

/** The same, but it leaves a mouse alone unless the system counts a double click. */
export function swallowDoubleTap(event: MouseEvent): void {
  if (isByFinger || event.detail > 1) swallowStrayTap(event);
}
