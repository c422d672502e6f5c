import monkey from 'picture:see-no-evil-monkey';
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { ok } from '../../../../engine/result.ts';
import { isLocked } from '../../../../players/guard.ts';
import { unlock } from '../../../../players/ui/unlock.tsx';
import { excerpt } from '../../../../sheets/account.ts';
import { useStored } from '../../../../storage/use-stored.ts';
import { Button } from '../../../../ui/Button.tsx';
import { confirm } from '../../../../ui/Dialog.tsx';
import { Field } from '../../../../ui/fields.tsx';
import { Picture } from '../../../../ui/Picture.tsx';
import { announced, attempt, say } from '../../../../ui/toast.ts';
import { t } from '../../../../words/message.ts';
import { isOpen, type Question } from '../../questions/question.ts';
import { isCalledTieBreak } from '../../questions/tie-break.ts';
import { isKeptInOrder, keptInOrder, type Pack, searchableText } from '../pack.ts';
import { changePack, deleteQuestion, openPack } from '../store/pack-edits.ts';
import { PACK_KEYS } from '../store/packs.ts';
import { MoreFiles } from './PackFiles.tsx';
import { Paged } from './Paged.tsx';
import { KeepOrder, StepHeading } from './parts.tsx';
import { QuestionCard } from './QuestionCard.tsx';
import { editQuestion } from './QuestionForm.tsx';

const SEARCHABLE_FROM = 8;

/** The questions of a picture round all have the same words, and differ in their answers. */
const labelOf = ({ text, media, options, answer }: Question) => (media ? `${options[answer]} · ${text}` : text);

function QuestionList({ pack: { id, questions } }: { pack: Pack }): JSX.Element {
  const addButton = useRef<HTMLButtonElement>(null);
  const [search, setSearch] = useState('');
  const words = useMemo(() => questions.map(searchableText), [questions]);
  const sought = search.trim().toLowerCase();
  const found = questions.filter((_, index) => words[index]?.includes(sought));

  const isInOrder = useMemo(() => isKeptInOrder(questions), [questions]);

  const keepOrder = async (isOn: boolean) => {
    const result = await attempt(() =>
      changePack(id, (pack) => ok({ ...pack, questions: keptInOrder(pack.questions, isOn) })),
    );
    if (!result.ok) say(result.reason);
  };
  const remove = async (question: Question) => {
    if (!(await confirm({ title: t('Delete this question?'), text: excerpt(labelOf(question)), yes: t('Delete') })))
      return;
    const isDeleted = await announced(() => deleteQuestion(id, question.id), t('Question deleted.'));
    // The button that opened the question goes with it.
    if (isDeleted) addButton.current?.focus({ preventScroll: true });
  };
  const edit = async (question?: Question) => {
    const last = questions.findLast((other) => !isCalledTieBreak(other));
    const done = await editQuestion(id, question, {
      round: last?.round,
      isOpen: last && isOpen(last),
      keepOrder: isInOrder,
    });
    if (question && done === 'to delete') await remove(question);
    else if (done) say(done === 'added' ? t('Question added.') : t('Question saved.'));
  };
  return (
    <>
      <div class="buttons">
        {(questions.length >= SEARCHABLE_FROM || search) && (
          <Field
            label={t('Search the questions')}
            isLabelHidden
            kind="search"
            placeholder={t('Search')}
            value={search}
            onInput={setSearch}
          />
        )}
        <button
          ref={addButton}
          type="button"
          class={questions.length > 0 ? 'button' : 'button primary'}
          onClick={() => edit()}
        >
          {t('Add a question')}
        </button>
      </div>
      <MoreFiles id={id} />
      {!questions.every(isOpen) && <KeepOrder isOn={isInOrder} onChange={keepOrder} />}
      <small role="status" class={sought ? undefined : 'unseen'}>
        {sought && t('{count, plural, one {# question} other {# questions}} found', { count: found.length })}
      </small>
      {questions.length === 0 && <p class="empty">{t('No questions yet. One is enough to play.')}</p>}
      <Paged key={sought} items={found}>
        {(question) => (
          <QuestionCard key={question.id} question={question}>
            <Button
              class="small"
              label={t('Edit')}
              aria-label={t('Edit: {excerpt}', { excerpt: excerpt(labelOf(question)) })}
              onClick={() => edit(question)}
            />
          </QuestionCard>
        )}
      </Paged>
    </>
  );
}

function OpenedPack({ id }: { id: string }): JSX.Element | null {
  const pack = useStored(PACK_KEYS, async () => (await openPack(id).catch(() => undefined)) ?? null);
  if (pack === null) return <p class="empty">{t('The questions cannot be read. Go back and open the pack again.')}</p>;
  return pack ? <QuestionList pack={pack} /> : null;
}

/** The keys stay out of sight until they are asked for, since whoever opens a pack may be about to play it. */
export function Editor({ id, isEmpty }: { id: string; isEmpty: boolean }): JSX.Element {
  const [isRevealed, setRevealed] = useState(false);
  const [wasEmpty] = useState(isEmpty);
  const isUnlocked = useStored([], async () => !(await isLocked().catch(() => true)));
  if (isRevealed || (wasEmpty && isUnlocked))
    return (
      <section class="stack">
        <StepHeading>{t('Questions')}</StepHeading>
        <OpenedPack id={id} />
      </section>
    );
  return (
    <section class="card stack pack-cover">
      <Picture of={monkey} />
      <p>{t('The questions are out of sight, so as not to spoil the game.')}</p>
      <Button
        label={t('Show and edit questions')}
        onClick={async () =>
          setRevealed(await unlock(t('The administrator’s password is needed to see or edit the answers.')))
        }
      />
    </section>
  );
}
