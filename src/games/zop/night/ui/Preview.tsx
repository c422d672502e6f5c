import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ok, type Result, refuse } from '../../../../engine/result.ts';
import { Button } from '../../../../ui/Button.tsx';
import { useOneAtATime } from '../../../../ui/double-tap.ts';
import { askWithForm, type ReadField } from '../../../../ui/Form.tsx';
import { Field } from '../../../../ui/fields.tsx';
import { Problem, useProblem } from '../../../../ui/Problem.tsx';
import { t } from '../../../../words/message.ts';
import { MediaView } from '../../media/ui/MediaView.tsx';
import { languageOfQuestion, type Question } from '../../questions/question.ts';
import type { NumberQuestion } from '../../questions/tie-break.ts';
import { QuestionPicture } from '../../ui/QuestionPicture.tsx';
import { pointsFor } from '../core/scores.ts';
import { type AskingSlot, isAsking, type Packs, replaceQuestion, roundOf } from '../order.ts';
import { swapFor, tieBreaksOf } from '../store/plan.ts';
import { roundTitle, sizeOf } from '../words/commentary.ts';
import { numberText, pointsText, readNumber } from '../words/numbers.ts';
import { needsOptions } from '../written-answers.ts';
import type { Drafting } from './draft.ts';
import { Panel } from './Panel.tsx';
import { answerText } from './parts.tsx';
import { withQuestionWords } from './question-language.tsx';

const USUAL_POINTS = [0.5, 1, 2, 3, 5, 10];

async function readTieBreak(field: ReadField): Promise<Result<NumberQuestion>> {
  const text = field('text').trim();
  const answer = readNumber(field('answer'));
  if (!text) return refuse(t('The question is empty.'));
  return answer.ok && answer.value !== null
    ? ok({ text, answer: answer.value })
    : refuse(t('The answer must be a number.'));
}

const askForTieBreak = () =>
  askWithForm({
    title: t('Your own tie-break'),
    action: t('Use it'),
    submit: readTieBreak,
    children: (
      <>
        <Field label={t('Question')} name="text" kind="prose" rows={2} maxLength={300} />
        <Field label={t('Answer')} name="answer" hint={t('A number. The nearest guess wins.')} />
      </>
    ),
  });

interface EntryProps {
  question: Question;
  /** Both count from 1. They tell its buttons from the others'. */
  round: number;
  number: number;
  hidesOptions?: boolean;
  onSwap: () => void;
  onReplace: (fresh?: Question) => void;
}

function Entry({ question, round, number, hidesOptions, onSwap, onReplace }: EntryProps): JSX.Element {
  const points = pointsFor(question);
  const lang = languageOfQuestion(question);
  const others = question.options.filter((_, option) => option !== question.answer);
  return (
    <li>
      <div class="grow">
        <b dir="auto" lang={lang}>
          {question.text}
        </b>
        {question.picture && <QuestionPicture picture={question.picture} lang={lang} />}
        {question.media && <MediaView media={question.media} />}
        {hidesOptions && needsOptions(question) && <p class="problem">{t('Not asked, as it needs its options.')}</p>}
        <p lang={lang}>
          <span class="host-key">✓ {answerText(question)}</span> <small>{others.join(' · ')}</small>
        </p>
      </div>
      <div class="buttons">
        <select
          class="input"
          aria-label={t('Points for question {number} of round {round}', { number, round })}
          value={points}
          onChange={({ currentTarget }) => onReplace({ ...question, points: Number(currentTarget.value) })}
        >
          {[...new Set([...USUAL_POINTS, points])]
            .sort((a, b) => a - b)
            .map((worth) => (
              <option key={worth} value={worth}>
                {pointsText(worth)}
              </option>
            ))}
        </select>
        <Button
          class="small"
          label={t('Swap')}
          aria-label={t('Swap question {number} of round {round}', { number, round })}
          onClick={onSwap}
        />
        <Button
          class="small"
          label={t('Leave out')}
          aria-label={t('Leave out question {number} of round {round}', { number, round })}
          onClick={() => onReplace()}
        />
      </div>
    </li>
  );
}

interface Props {
  /** Its draft has been dealt. */
  drafting: Drafting;
  packs: Packs;
  onClose: () => void;
}

/** The night's questions with their answers, for the host alone, before it begins. */
export function Preview({ drafting: { draft, latest, change, reorder }, packs, onClose }: Props): JSX.Element {
  const slots = draft.order.filter((slot) => slot.from !== 'interval');
  const [problem, setProblem] = useProblem();
  const [announcement, announce] = useState<JSX.Element | string>('');
  const { run } = useOneAtATime();
  const replace = (old: Question, fresh?: Question) => {
    const order = replaceQuestion(latest().order, old, fresh);
    const isEmpty = order.every(({ from }) => from === 'interval');
    setProblem(isEmpty ? t('A night needs a question.') : '');
    if (isEmpty) return;
    reorder(order);
    if (fresh?.id === old.id) return;
    const { text } = fresh ?? old;
    const sentence = fresh ? t('Swapped for: {text}', { text }) : t('Left out: {text}', { text });
    announce(withQuestionWords(sentence, text, fresh ?? old));
  };
  const swap = async (old: Question, slot: AskingSlot) => {
    const spare = await swapFor(old, slot, draft);
    if (spare.ok) replace(old, spare.value);
    else setProblem(spare.reason);
  };
  const writeTieBreak = async () => {
    const own = await askForTieBreak();
    if (own) change({ tieBreaks: [own.value, ...latest().tieBreaks], isEdited: true });
  };
  return (
    <Panel title={t('The questions')} isWide onClose={onClose}>
      {/* A long dialog must open at its top, and not on a button that changes it. */}
      <p tabIndex={-1} autofocus>
        {sizeOf(slots.map(roundOf))}.{' '}
        {packs.size > 0 && t('A swap brings one of Zop’s own, and the pack stays as it is.')}
      </p>
      {slots.map((slot, index) => (
        <section key={index}>
          <h3>{roundTitle(roundOf(slot, index), index)}</h3>
          <ol class="host-lines">
            {isAsking(slot) &&
              slot.questions.map((question, number) => (
                <Entry
                  key={number}
                  question={question}
                  round={index + 1}
                  number={number + 1}
                  onSwap={() => run(() => swap(question, slot))}
                  hidesOptions={slot.hidesOptions}
                  onReplace={(fresh) => replace(question, fresh)}
                />
              ))}
          </ol>
        </section>
      ))}
      <section>
        <h3>{t('Tie-breaks')}</h3>
        <ol class="host-lines">
          {tieBreaksOf(draft, packs).map(({ text, answer }, index) => (
            <li key={index}>
              <b class="grow">{text}</b> <span class="host-key">✓ {numberText(answer)}</span>
            </li>
          ))}
        </ol>
      </section>
      <Button label={t('Write your own tie-break')} onClick={writeTieBreak} />
      <p class="unseen" role="status">
        {announcement}
      </p>
      <Problem>{problem}</Problem>
    </Panel>
  );
}
