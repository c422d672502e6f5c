import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../../../play/session.ts';
import { Face } from '../../../../players/ui/Face.tsx';
import { useSeats } from '../../../../players/ui/use-people.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Icon, TICK } from '../../../../ui/Icon.tsx';
import { useFocus } from '../../../../ui/keyboard.ts';
import { Screen } from '../../../../ui/Screen.tsx';
import { LOCALE } from '../../../../words/language.ts';
import { t } from '../../../../words/message.ts';
import { noteSeen } from '../../practice/store/memories.ts';
import { languageOfQuestion, letterOf, type Question } from '../../questions/question.ts';
import { type ReadOutSetup, type ReadOutState, readOutScores, type Tick } from '../core/rules.ts';
import './read-out.css';

export type ReadOutSession = Session<ReadOutSetup, Tick, ReadOutState>;

/** One question, with its answer for the reader's eyes, and a button for each listener. Give it a `key` for each question. */
export function Reading({ session, question }: { session: ReadOutSession; question: Question }): JSX.Element {
  const { state } = session.match.value;
  const players = useSeats(state.players);
  const scores = readOutScores(state);
  const number = state.ticks.length + 1;
  const count = state.setup.questions.length;
  const [right, setRight] = useState<readonly number[]>([]);
  const heading = useFocus<HTMLHeadingElement>();

  const toggle = (seat: number) =>
    setRight(right.includes(seat) ? right.filter((other) => other !== seat) : [...right, seat]);
  const next = async () => {
    const ticked = await session.play({ type: 'tick', number, seats: right });
    if (ticked.ok) noteSeen(players, question).catch(() => undefined);
  };

  return (
    <Screen
      title={t('Question {number} of {count}', { number, count })}
      parent="/zop"
      help="read-out"
      class="zop-read-out"
    >
      <section class="card stack" lang={languageOfQuestion(question)}>
        <h2 ref={heading} tabIndex={-1}>
          {question.text}
        </h2>
        <ol>
          {question.options.map((option, index) => (
            <li key={option} class={index === question.answer ? 'row right' : 'row'}>
              <b>{letterOf(index)}</b> <span class="grow">{option}</span>
              {index === question.answer && (
                <>
                  <Icon path={TICK} />
                  <span class="unseen" lang={LOCALE}>
                    {t('Right answer')}
                  </span>
                </>
              )}
            </li>
          ))}
        </ol>
        {question.explanation && <small>{question.explanation}</small>}
      </section>
      <fieldset class="person-chips">
        <legend>{t('Who got it?')}</legend>
        {players.map((seat, index) => (
          <button
            key={index}
            type="button"
            class="button person-chip"
            aria-pressed={right.includes(index)}
            onClick={() => toggle(index)}
          >
            <Face seat={seat} /> <bdi>{seat.name}</bdi>{' '}
            <span class="chip">{Number(scores[index]) + Number(right.includes(index))}</span>
          </button>
        ))}
      </fieldset>
      <div class="sticky-bar buttons">
        {number > 1 && <Button label={t('Take back')} onClick={() => session.play({ type: 'undo', steps: 1 })} />}
        <Button class="primary" label={number < count ? t('Next question') : t('See the result')} onClick={next} />
      </div>
    </Screen>
  );
}
