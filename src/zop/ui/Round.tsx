import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Seat } from '../../engine/seat.ts';
import { counted } from '../../engine/words.ts';
import type { Session } from '../../play/session.ts';
import { startGame } from '../../play/start.ts';
import { replace } from '../../ui/route.ts';
import { Screen } from '../../ui/Screen.tsx';
import { useKeys } from '../../ui/use-keys.ts';
import { zop } from '../core/definition.ts';
import { difficultyName } from '../core/question.ts';
import { draw, LEVELS, type Level, type Move, parseAnswer, type Setup, type State, TO_WIN } from '../core/round.ts';
import { questionsOf } from '../questions/bank.ts';

export async function startRound(players: readonly Seat[], level: Level): Promise<void> {
  await startGame(zop, players, draw(level, await questionsOf(LEVELS[level]), Math.random));
}

export function Round({ session }: { session: Session<Setup, Move, State> }): JSX.Element | null {
  const { state, outcome } = session.match.value;
  const { asked, chosen, score, attempts, setup, players } = state;
  const [question, number, isAnswered] = [asked.at(-1), asked.length, chosen !== undefined];
  const [problem, setProblem] = useState('');
  const focused = useRef<HTMLButtonElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);

  const play = async (move: Move) => {
    const result = await session.play(move);
    setProblem(result.ok ? '' : result.reason);
  };
  useEffect(() => (isAnswered ? focused : heading).current?.focus(), [isAnswered]);
  useKeys(({ key, target }) => {
    const pressesButton = target instanceof HTMLButtonElement && (key === 'Enter' || key === ' ');
    if (isAnswered || pressesButton || (key.length > 1 && key !== 'Enter')) return;
    const option = parseAnswer(key);
    if (option.ok) play({ type: 'answer', number, option: option.value });
    else setProblem(option.reason);
  });
  if (!question) return null;

  const nextLevel = score === TO_WIN ? ([2, 3] as const)[setup.level - 1] : undefined;
  const onward = () => (outcome ? startRound(players, nextLevel ?? setup.level) : play({ type: 'next', number }));
  const again = nextLevel ? `Play level ${nextLevel}` : 'Try again';
  return (
    <Screen title={zop.name} parent="/zop" note={`Level ${setup.level} · question ${number}`}>
      <div class="row">
        <b>Score {score}</b>
        <span class="pips grow">
          {Array.from({ length: TO_WIN }, (_, pip) => (
            <i key={pip} class={pip < score ? 'lit' : ''} />
          ))}
        </span>
        <b>{counted(attempts, 'attempt')} left</b>
      </div>
      <div class="card stack">
        <p>
          {question.difficulty && <span class="chip">{difficultyName(question.difficulty)}</span>}{' '}
          <small>{question.category}</small>
        </p>
        <h2 ref={heading} tabIndex={-1}>
          {question.text}
        </h2>
      </div>
      {question.options.map((text, option) => {
        const isRight = isAnswered && option === question.answer;
        const mark = isRight ? 'right' : option === chosen && 'wrong';
        return (
          <button
            key={option}
            type="button"
            class={`button option ${mark || ''}`}
            onClick={() => isAnswered || play({ type: 'answer', number, option })}
          >
            <kbd>{'ABCD'[option]}</kbd> <span class="grow">{text}</span>
            {mark && <small>{isRight ? '✓ Right answer' : '✕ Your answer'}</small>}
          </button>
        );
      })}
      <p class="problem" role="alert">
        {problem}
      </p>
      <div role="status">
        {isAnswered && (
          <p>
            <b>{chosen === question.answer ? 'Right!' : 'Not this time.'}</b> {question.explanation}
          </p>
        )}
        {outcome && <h2>{outcome.text}</h2>}
      </div>
      {isAnswered && (
        <div class="row actions">
          {outcome && (
            <button type="button" class="button grow" onClick={() => replace('/zop/new')}>
              Levels
            </button>
          )}
          <button ref={focused} type="button" class="button primary grow" onClick={onward}>
            {outcome ? again : 'Next question'}
          </button>
        </div>
      )}
    </Screen>
  );
}
