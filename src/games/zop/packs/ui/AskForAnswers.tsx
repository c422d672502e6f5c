import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { columnLetter } from '../../../../sheets/sheet.ts';
import { Button } from '../../../../ui/Button.tsx';
import { sentences } from '../../../../words/lists.ts';
import { t } from '../../../../words/message.ts';
import { narrow, type Reply, ROWS_ASKED } from '../table/asking.ts';
import type { Ambiguity, Example, Probe, Reading } from '../table/reading.ts';
import { StepHeading } from './parts.tsx';

interface RowProps {
  ambiguity: Ambiguity;
  probe: Probe;
  left: readonly number[];
  onReply: (answer?: string | null) => void;
}

/** One of the person's own rows, with no tick. Every possible answer is offered, so that none is hinted at. */
function RowToAnswer({ ambiguity, probe: { line, cells, examples }, left, onReply }: RowProps): JSX.Element {
  const question = left.map((at) => examples[at]?.question).find(Boolean);
  const offered = new Set(
    examples.flatMap((example) => (example && example.question === question ? example.options : [])),
  );
  const answers = [
    ...new Set([
      ...cells.filter((cell) => offered.has(cell)),
      ...offered,
      ...left.flatMap((at) => examples[at]?.answer ?? []),
    ]),
  ];
  const isSheet = ambiguity.text === undefined;
  return (
    <>
      <div class="card pack-question">
        <small>{isSheet ? t('Row {line}', { line }) : t('Line {line}', { line })}</small>
        <b dir="auto">{question}</b>
      </div>
      <div class="pack-picks">
        {answers.map((answer) => (
          <button key={answer} type="button" class="card key pack-candidate" onClick={() => onReply(answer)}>
            <b dir="auto">{answer}</b>{' '}
            {isSheet && cells.includes(answer) && (
              <small>{t('Column {letter}', { letter: columnLetter(cells.indexOf(answer)) })}</small>
            )}
          </button>
        ))}
      </div>
      <div class="buttons">
        {examples.includes(null) && <Button label={t('These are headings')} onClick={() => onReply(null)} />}
        <Button label={t('None of these')} onClick={() => onReply('')} />
        <Button label={t('Try another row')} onClick={() => onReply()} />
      </div>
    </>
  );
}

function WholeQuestion({ example, onPick }: { example: Example; onPick: () => void }): JSX.Element {
  return (
    <button type="button" class="card key pack-candidate" onClick={onPick}>
      <b dir="auto">{example.question}</b>{' '}
      <span class="pack-options">
        {example.options.map((option, index) => (
          <span key={index} class={option === example.answer ? 'right' : undefined} dir="auto">
            {option === example.answer && '✓ '}
            {option}{' '}
          </span>
        ))}
      </span>
      {example.options.length === 1 && <small>{t('Question and answer, with no options')}</small>}
    </button>
  );
}

interface Props {
  ambiguity: Ambiguity;
  /** Why the file was not read without asking. */
  message: string;
  onRead: (reading: Reading) => void;
  /** Other actions, such as starting again. */
  children: ComponentChildren;
}

/** Finds out how a file is to be read by asking for the right answers to a few of its own questions. */
export function AskForAnswers({ ambiguity, message, onRead, children }: Props): JSX.Element {
  const [replies, setReplies] = useState<readonly Reply[]>([]);
  const { left, next, shown } = narrow(ambiguity, replies);
  const read = (at: number) => onRead(ambiguity.readings[at] as Reading);
  const onReply = (probe: Probe, answer?: string | null) => {
    const all = [...replies, { probe, answer }];
    const after = narrow(ambiguity, all);
    const [only, another] = after.left;
    if (!after.next && only !== undefined && another === undefined && answer !== undefined) read(only);
    else setReplies(all);
  };
  const sheetName = ambiguity.sheetNames[ambiguity.start.sheet];
  const done = replies.filter(({ answer }) => answer !== undefined).length;
  const title =
    left.length > 0 ? t('Which of these is your question?') : t('No one way of reading the file gives those answers');
  return (
    <>
      <div>
        <StepHeading key={replies.length}>{next ? t('Which is the right answer?') : title}</StepHeading>
        <small>
          {sentences(
            sheetName && t('On the sheet “{sheetName}”.', { sheetName }),
            message,
            next && t('Your answers to a few rows will settle it.'),
          )}
        </small>
      </div>
      {next && (
        <progress
          class="pack-progress"
          aria-label={t('Rows answered')}
          value={done}
          max={Math.max(ROWS_ASKED, done + 1)}
        />
      )}
      {next && (
        <RowToAnswer
          key={next.line}
          ambiguity={ambiguity}
          probe={next}
          left={left}
          onReply={(answer) => onReply(next, answer)}
        />
      )}
      {left.map(
        (at) => shown?.examples[at] && <WholeQuestion key={at} example={shown.examples[at]} onPick={() => read(at)} />,
      )}
      {replies.length > 0 && (
        <Button class="quiet" label={t('Change my last answer')} onClick={() => setReplies(replies.slice(0, -1))} />
      )}
      {children}
    </>
  );
}
