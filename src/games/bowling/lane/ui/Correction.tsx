import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { worded } from '../../../../engine/result.ts';
import { CancelButton, Dialog } from '../../../../ui/Dialog.tsx';
import { useOneAtATime } from '../../../../ui/double-tap.ts';
import { Problem, useProblem } from '../../../../ui/Problem.tsx';
import { t } from '../../../../words/message.ts';
import { badFrame } from '../../scoring/faults.ts';
import { addBall, correct, type Frame, isComplete, rackAfter } from '../../scoring/frames.ts';
import { wordBadFrame } from '../../words/faults.ts';
import { asScored } from '../core/rules.ts';
import { bySeat, framesOf, type State } from '../core/state.ts';
import { speakFrame } from '../words/commentary.ts';
import { BallPad, handlePadKey } from './BallPad.tsx';
import { Marks } from './Frames.tsx';
import type { BowlingSession, OnBall } from './moves.ts';

interface Props {
  session: BowlingSession;
  state: State;
  seat: number;
  frame: number;
  onClose: () => void;
}

/** The frame is entered afresh, and nothing changes until it is saved. */
export function Correction({ session, state, seat, frame, onClose }: Props): JSX.Element | null {
  const { setup } = state;
  const frames = framesOf(setup);
  const bowler = bySeat(state)[seat];
  const was = useRef(bowler?.line[frame] ?? []).current;
  const balls = useSignal<Frame>([]);
  const [problem, setProblem] = useProblem();
  const saving = useOneAtATime();
  const saveButton = useRef<HTMLButtonElement>(null);

  const onBall: OnBall = (read) => {
    const rack = rackAfter(balls.value);
    const ball = read(rack);
    const next = worded(
      ball.ok ? addBall(balls.value, frame, asScored(ball.value, rack, setup), frames) : badFrame(frame, ball.reason),
      wordBadFrame,
    );
    setProblem(next.ok ? '' : next.reason);
    if (!next.ok) return;
    balls.value = next.value;
    if (isComplete(next.value, frame, frames)) saveButton.current?.focus();
  };
  const undo = () => {
    balls.value = balls.value.slice(0, -1);
    setProblem('');
  };
  const save = async () => {
    const result = await session.play({ type: 'correct', seat, frame, balls: balls.value });
    if (result.ok) onClose();
    else setProblem(result.reason);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    saving.run(save);
  };
  // On the window, because a click on the dialog's background takes the focus out of the form.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => handlePadKey(event, setup, onBall, undo);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  });

  if (!bowler) return null;
  const change = (
    // The focus starts here, as the pad's keys may yet give way to the pin deck.
    <p class="bowling-change" tabIndex={-1} autofocus>
      <span class="unseen" role="status">
        {t('Was {before}. Now {after}.', { before: speakFrame(was), after: speakFrame(balls.value) || t('empty') })}
      </span>
      <span aria-hidden="true">
        <Marks frame={was} /> → <Marks frame={balls.value} />
      </span>
    </p>
  );
  return (
    <Dialog
      title={t('Correct {name}’s frame {frame}', { name: bowler.player.name, frame: frame + 1 })}
      onClose={onClose}
      isChanged={balls.value.length > 0}
    >
      <form class="stack" onSubmit={submit}>
        {change}
        <BallPad
          setup={setup}
          rack={rackAfter(balls.value)}
          ballKey={String(balls.value.length)}
          onBall={onBall}
          onUndo={balls.value[0] && undo}
        />
        <Problem>{problem}</Problem>
        <div class="buttons">
          <CancelButton />
          <button
            ref={saveButton}
            type="submit"
            class="button primary"
            aria-disabled={!correct(bowler.line, frame, balls.value, frames).ok}
          >
            {t('Save')}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
