import { type Refusal, refuse } from '../../../engine/result.ts';

/** What is wrong with the balls of a frame. */
export type Fault =
  | { readonly type: 'wrong-leave' | 'scoring-foul' | 'too-many-balls' | 'ball-missing' | 'not-bowled' }
  /** These are of a frame as it was written. */
  | { readonly type: 'not-a-ball' | 'not-a-frame' | 'unfinished' | 'second-ball-strike' | 'first-ball-spare' }
  | { readonly type: 'not-a-mark'; readonly mark: string }
  | { readonly type: 'not-a-count' | 'not-a-split'; readonly pins: number }
  | { readonly type: 'too-many-pins'; readonly pins: number; readonly standing: number };

export interface BadFrame {
  readonly type: 'bad-frame';
  /** From 0. */
  readonly frame: number;
  readonly fault: Fault;
}

export const badFrame = (frame: number, fault: Fault): Refusal<BadFrame> => refuse({ type: 'bad-frame', frame, fault });
