import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { focusHeading } from '../../../../ui/keyboard.ts';
import type { Night } from '../core/night.ts';

/** Keeps the focus on the first empty field, on a clip's play button, or else on the button that steps on. */
export function useNextButtonFocus(night: Night, hasPanel: boolean): RefObject<HTMLButtonElement | null> {
  const next = useRef<HTMLButtonElement>(null);
  const focusNext = () => {
    const button = document.querySelector<HTMLElement>('[data-step="question"] .media-play') ?? next.current;
    if (button) button.focus();
    else focusHeading();
  };
  useLayoutEffect(() => {
    // Not the fields for hands, which are optional, and would bring a phone's keyboard up over every question.
    const fields = [...document.querySelectorAll<HTMLInputElement>('.host-tiles input')];
    const empty = fields.find(({ value }) => value === '');
    if (empty) empty.focus();
    else if (document.activeElement === document.body) focusNext();
  }, [night.at, night.covered, night.tieBreaks.length, night.tieBreaks.at(-1)?.isRevealed]);
  const hadPanel = useRef(false);
  useLayoutEffect(() => {
    // A panel that closes hands the focus back to More, which Space would then open on the projector.
    if (hadPanel.current && !hasPanel) focusNext();
    hadPanel.current = hasPanel;
  }, [hasPanel]);
  useEffect(() => {
    // Space steps on, and would otherwise press again whatever the mouse pressed last.
    const onClick = ({ detail, target }: MouseEvent) => {
      if (detail > 0 && target instanceof Element && target.closest('button') && !target.closest('dialog')) focusNext();
    };
    document.addEventListener('click', onClick, { capture: true });
    return () => document.removeEventListener('click', onClick, { capture: true });
  }, []);
  return next;
}
