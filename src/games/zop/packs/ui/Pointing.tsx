import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ColumnPointer } from '../../../../play/importing/ColumnPointer.tsx';
import { PointingStep } from '../../../../play/importing/PointingStep.tsx';
import { Select } from '../../../../ui/fields.tsx';
import { t } from '../../../../words/message.ts';
import type { Preview } from '../preview.ts';
import { type Ambiguity, EXTRAS, type Key, NO_COLUMN, type Reading } from '../table/reading.ts';
import { tally } from './parts.tsx';
import { QuestionCard } from './QuestionCard.tsx';

/** Each of these has one column at most. */
const SINGLES = ['question', 'answer', ...EXTRAS] as const;
type Part = (typeof SINGLES)[number] | 'option';

const PARTS: readonly (readonly [Part, string])[] = [
  ['question', t('Question')],
  ['option', t('Option')],
  ['answer', t('Answer')],
  ['round', t('Round')],
  ['points', t('Points')],
  ['category', t('Category')],
  ['explanation', t('Explanation')],
];

const KEY_CHOICES: readonly (readonly [Key, string])[] = [
  ['letter', t('an option’s letter')],
  ['text', t('an option, written out')],
  ['from-1', t('a number, counting from 1')],
  ['from-0', t('a number, counting from 0')],
  ['beside', t('the answer, beside wrong ones')],
  ['first', t('always the first option')],
  ['marked', t('a star or a tick on an option')],
  ['open', t('the answer, with no options')],
];

const partOf = (reading: Reading, column: number): Part | undefined =>
  SINGLES.find((part) => reading[part] === column) ?? (reading.options.includes(column) ? 'option' : undefined);

function withPart(reading: Reading, column: number, part: Part | undefined): Reading {
  const was = partOf(reading, column);
  const others = reading.options.filter((option) => option !== column);
  return {
    ...reading,
    ...(was && was !== 'option' && { [was]: NO_COLUMN }),
    ...(part && part !== 'option' && { [part]: column }),
    options: part === 'option' ? [...others, column].sort((a, b) => a - b) : others,
  };
}

function outcome(reading: Reading, preview?: Preview): string {
  if (reading.question === NO_COLUMN) return t('Choose “Question” over the questions.');
  if (reading.answer === NO_COLUMN && !['marked', 'first'].includes(reading.key))
    return t('Choose “Answer” over the right answers.');
  if (!preview) return t('Reading…');
  const [first] = preview.skipped;
  return `${tally(preview)}.${first && preview.questions.length === 0 ? ` ${first.reason}` : ''}`;
}

interface Props {
  ambiguity: Ambiguity;
  reading: Reading;
  /** What the file makes under this reading, or while `isStale` under the one before. */
  preview?: Preview;
  isStale: boolean;
  onChange: (reading: Reading) => void;
  onDone: () => void;
  onCancel: () => void;
}

/** Lets someone point at the question, the options and the answer, and shows the result at once. */
export function Pointing({ ambiguity, reading, preview, isStale, onChange, ...actions }: Props): JSX.Element {
  // Other columns or rows may call for another key, but one that was picked by hand is never overruled.
  const mayChangeKey = useRef(false);
  const isKeyPicked = useRef(false);
  useLayoutEffect(() => {
    if (isStale || !mayChangeKey.current) return;
    mayChangeKey.current = false;
    if (ambiguity.betterKey) onChange({ ...reading, key: ambiguity.betterKey });
  });

  const change = (changed: Reading) => {
    isKeyPicked.current ||= changed.key !== reading.key;
    mayChangeKey.current = !isKeyPicked.current;
    onChange(changed);
  };
  const first = preview?.questions[0];

  return (
    <PointingStep status={outcome(reading, preview)} isUsable={!isStale && Boolean(first)} {...actions}>
      <div class="pack-result">
        {first && (
          <ul class="pack-list" aria-label={t('The first question')}>
            <QuestionCard question={first} />
          </ul>
        )}
      </div>
      <Select
        label={t('The answer is given as')}
        options={KEY_CHOICES}
        value={reading.key}
        onChange={(key) => change({ ...reading, key, options: key === 'open' ? [] : reading.options })}
      />
      <ColumnPointer
        sample={ambiguity}
        start={reading}
        parts={PARTS}
        partOf={(column) => partOf(reading, column)}
        onPart={(column, part) => change(withPart(reading, column, part))}
        onStart={(start) => change({ ...reading, ...start })}
      />
    </PointingStep>
  );
}
