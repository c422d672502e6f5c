import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import './confetti.css';

const PIECES = 20;

/** A short shower at the moment of winning. A game that was already won when it was opened gets none. */
export function Confetti({ isWon }: { isWon: boolean }): JSX.Element | null {
  const wasOpen = useRef(false);
  wasOpen.current ||= !isWon;
  if (!(isWon && wasOpen.current)) return null;
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, piece) => (
        <i key={piece} style={{ '--lag': (piece * 7) % 11 }} />
      ))}
    </div>
  );
}
