import { type Signal, signal } from '@preact/signals';

const SHOWN_MS = 4000;

export const toast: Signal<string> = signal('');

let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows and announces a passing message, which outlasts a change of screen. */
export function say(message: string): void {
  toast.value = message;
  clearTimeout(timer);
  timer = setTimeout(() => {
    toast.value = '';
  }, SHOWN_MS);
}
