import tick from 'picture:check-mark-button';
import bulb from 'picture:light-bulb';
import thinking from 'picture:thinking-face';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Shower } from '../../../../ui/Confetti.tsx';
import { cue } from '../../../../ui/feedback.ts';
import { openedFrom, replace, up } from '../../../../ui/route.ts';
import { Screen } from '../../../../ui/Screen.tsx';
import { t } from '../../../../words/message.ts';
import type { Tool } from '../../solo/core/rules.ts';
import { HOLDS_MS } from '../../solo/store/choices.ts';
import { useGestures } from '../../solo/ui/gestures.ts';
import { ToolSwitch } from '../../solo/ui/ToolSwitch.tsx';
import { Board } from '../../ui/board/Board.tsx';
import { lightClues, plainLooks } from '../../ui/board/looks.ts';
import { useFit } from '../../ui/board/zoom.tsx';
import { DUG, FOUND, WON } from '../../ui/sounds.ts';
import { Tip } from '../../ui/Tip.tsx';
import { litLine } from '../../words/cells.ts';
import { attempt, LESSONS, type Lesson, type Tap } from '../lessons.ts';

const PICTURES = { going: bulb, wrong: thinking, done: tick };

function LessonBoard({ lesson, number }: { lesson: Lesson; number: number }): JSX.Element {
  const [taps, setTaps] = useState<Tap[]>([]);
  const [tool, setTool] = useState<Tool>('dig');
  const { grid, cells, clues, text, verdict } = attempt(lesson, taps);
  const fit = useFit(grid, 0);
  const looks = plainLooks(cells);
  lightClues(looks, clues);
  const isDone = verdict === 'done';
  const isLast = number === LESSONS.length;

  const tapWith = (used: Tool) => (cell: number) => {
    // What a wrong tap opened is only on show, and can be tapped as if it were not.
    const isHidden =
      cells[cell]?.kind === 'hidden' || (verdict === 'wrong' && attempt(lesson, []).cells[cell]?.kind === 'hidden');
    if (isDone || !isHidden) return;
    const nextTaps = [...taps, { cell, tool: used }];
    const next = attempt(lesson, nextTaps).verdict;
    if (next === 'wrong') cue(DUG, 1);
    else cue(next === 'done' && isLast ? WON : FOUND, number);
    setTaps(nextTaps);
  };
  const flag = tapWith('flag');
  useGestures(fit, { holdMs: HOLDS_MS.usual, onHold: flag, onFlag: flag });
  // A board that offered the lessons is waiting to be played.
  const from = openedFrom();
  const parent = from?.includes('/play/') ? from : '/mines';
  const doneLabel = isLast ? t('Ready to play') : t('Next');
  const goOn = () => (isLast ? up(parent) : replace(`/mines/learn/${number + 1}`));

  const stage = (
    <div class="mines-pills">
      <h2>{lesson.title}</h2>
      <span class="pill">{t('{number} of {count}', { number, count: LESSONS.length })}</span>
    </div>
  );
  return (
    <Screen title={t('Learn')} parent={parent} layout="play" class="mines-play mines-learn" stage={stage}>
      {isDone && isLast && <Shower />}
      <Board grid={grid} looks={looks} fit={fit} onTap={tapWith(tool)} />
      <div class="mines-foot">
        <Tip picture={PICTURES[verdict]}>
          {/* A new element for each tap, or a screen reader would be silent at the same mistake. */}
          <p key={taps.length}>{text}</p>
          <span class="unseen">{litLine(grid, clues)}</span>
        </Tip>
        <div class="mines-buttons">
          {lesson.tool && <ToolSwitch tool={tool} onChange={setTool} />}
          <button type="button" class={isDone ? 'button primary' : 'button quiet'} onClick={goOn}>
            {isDone ? doneLabel : t('Skip')}
          </button>
        </div>
      </div>
    </Screen>
  );
}

/** The address holds the lesson's number, so that a reload keeps the place. */
export function Learn({ path: [step] }: { path: readonly string[] }): JSX.Element | null {
  const number = LESSONS[Number(step) - 1] ? Number(step) : 1;
  const lesson = LESSONS[number - 1];
  return lesson ? <LessonBoard key={number} lesson={lesson} number={number} /> : null;
}
