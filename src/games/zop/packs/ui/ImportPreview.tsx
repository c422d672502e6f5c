import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { refuse } from '../../../../engine/result.ts';
import { LeftOver, Passages } from '../../../../play/importing/Passages.tsx';
import { excerpt, type Passage } from '../../../../sheets/account.ts';
import { Button } from '../../../../ui/Button.tsx';
import { sentences } from '../../../../words/lists.ts';
import { t } from '../../../../words/message.ts';
import { notWaiting } from '../../media/attach.ts';
import { isOpen } from '../../questions/question.ts';
import { placeOf } from '../draft.ts';
import { keptInOrder, nameFromFile } from '../pack.ts';
import type { Preview } from '../preview.ts';
import { addPack } from '../store/pack-edits.ts';
import { NameForm } from './NameForm.tsx';
import { Paged } from './Paged.tsx';
import { KeepOrder, StepHeading, tally } from './parts.tsx';
import { QuestionCard } from './QuestionCard.tsx';

interface Props {
  fileName: string;
  preview: Preview;
  /** The file is being read again, in another way. */
  isStale: boolean;
  onSaved: (id: string) => void;
  /** Other actions, such as starting again. */
  children: ComponentChildren;
}

export function ImportPreview({ fileName, preview, isStale, onSaved, children }: Props): JSX.Element {
  const { skipped, format, unit } = preview;
  const [isInOrder, setInOrder] = useState(false);
  /** The ids of the questions that are said to need no picture or sound after all. */
  const [cleared, setCleared] = useState<ReadonlySet<string>>(new Set());
  const waiting = useMemo(
    () => new Set(preview.questions.flatMap(({ id, needsMedia }) => (needsMedia ? id : []))),
    [preview],
  );
  const questions = useMemo(() => {
    const all = preview.questions.map((question) => (cleared.has(question.id) ? notWaiting(question) : question));
    return isInOrder ? keptInOrder(all, true) : all;
  }, [preview, isInOrder, cleared]);
  const stillWaiting = [...waiting].filter((id) => !cleared.has(id)).length;
  const toggle = (id: string) =>
    setCleared(new Set(cleared.has(id) ? [...cleared].filter((other) => other !== id) : [...cleared, id]));
  const place = (passage: Passage) => placeOf(passage, unit);
  const hasQuestions = questions.length > 0;
  const open = questions.filter(isOpen).length;
  const save = async (name: string) =>
    isStale ? refuse(t('It is still being read. Try again in a moment.')) : addPack(name, questions);
  return (
    <>
      <div class="pack-columns">
        <div class="stack pack-side">
          <div>
            <StepHeading>{tally(preview)}</StepHeading>
            <small>
              {sentences(
                t('Read as {format}.', { format }),
                hasQuestions && t('Check the ticks before you save.'),
                open > 0 && t('{count, number} with no options can be asked only in a quiz night.', { count: open }),
                stillWaiting > 0 &&
                  t(
                    '{count, plural, one {# needs a picture or a sound, and is not asked until it has one} other {# need a picture or a sound, and are not asked until they have one}}.',
                    { count: stillWaiting },
                  ),
              )}
            </small>
          </div>
          {stillWaiting > 1 && <Button label={t('None of them needs one')} onClick={() => setCleared(waiting)} />}
          {children}
          {open < questions.length && <KeepOrder isOn={isInOrder} onChange={setInOrder} />}
        </div>
        <div class="stack">
          <Passages
            title={t('Skipped')}
            passages={skipped}
            placeOf={place}
            isOpen={skipped.length <= 5 || !hasQuestions}
          />
          <LeftOver {...preview} placeOf={place} />
          {hasQuestions && (
            <Paged items={questions}>
              {(question) => (
                <QuestionCard key={question.id} question={question}>
                  {waiting.has(question.id) && (
                    <Button
                      class="small"
                      label={t('Needs none')}
                      aria-pressed={cleared.has(question.id)}
                      aria-label={t('Needs none: {excerpt}', { excerpt: excerpt(question.text) })}
                      onClick={() => toggle(question.id)}
                    />
                  )}
                </QuestionCard>
              )}
            </Paged>
          )}
        </div>
      </div>
      {hasQuestions && (
        <div class="sticky-bar pack-save">
          <NameForm action={t('Save pack')} name={nameFromFile(fileName)} save={save} onDone={onSaved} />
        </div>
      )}
    </>
  );
}
