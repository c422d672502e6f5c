import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../../ui/Button.tsx';
import { Dialog, showDialog } from '../../../../ui/Dialog.tsx';
import { Form, type ReadField } from '../../../../ui/Form.tsx';
import { Field, Segments, Select } from '../../../../ui/fields.tsx';
import { formatNumber } from '../../../../words/format.ts';
import { t } from '../../../../words/message.ts';
import { withMedia } from '../../media/attach.ts';
import { MediaField, useAttachment } from '../../media/ui/MediaField.tsx';
import {
  type Difficulty,
  EVERY_DIFFICULTY,
  isOpen,
  MOST_OPTIONS,
  OPTION_LETTERS,
  type Question,
} from '../../questions/question.ts';
import { difficultyName } from '../../words/names.ts';
import type { Draft } from '../draft.ts';
import { saveQuestion } from '../store/pack-edits.ts';

const USUAL_SLOTS = 4;
const KINDS = [
  { value: false, label: t('Options') },
  { value: true, label: t('Open answer') },
];

const DIFFICULTY_OPTIONS = [
  ['', t('None')] as const,
  ...EVERY_DIFFICULTY.map((each) => [each, difficultyName(each)] as const),
];

type Done = 'added' | 'saved' | 'to delete';

/** What a new question takes from those before it. */
type Usual = Pick<Draft, 'round' | 'isOpen' | 'keepOrder'>;

const draftOf = (field: ReadField): Draft => ({
  text: field('text'),
  ...(field('kind') === 'open'
    ? { options: [field('open')], answer: 0, isOpen: true }
    : {
        options: OPTION_LETTERS.map(field),
        answer: OPTION_LETTERS.indexOf(field('answer')),
        keepOrder: field('keepOrder') !== '',
      }),
  round: field('round'),
  points: field('points'),
  category: field('category'),
  difficulty: field('difficulty'),
  explanation: field('explanation'),
  needsMedia: field('needsMedia') !== '',
  mediaName: field('mediaName'),
});

interface FieldsProps {
  question?: Question;
  usual: Usual;
  children: ComponentChildren;
}

function Fields({ question, usual, children }: FieldsProps): JSX.Element {
  const { round, keepOrder } = question ?? usual;
  const [asksOpenly, setAsksOpenly] = useState(question ? isOpen(question) : Boolean(usual.isOpen));
  const [slots, setSlots] = useState(Math.max(USUAL_SLOTS, question?.options.length ?? 0));
  const [difficulty, setDifficulty] = useState<Difficulty | ''>(question?.difficulty ?? '');
  return (
    <>
      <Field label={t('Question')} kind="prose" rows={2} name="text" defaultValue={question?.text} />
      {children}
      {question?.needsMedia && (
        <label class="row pack-tick">
          <input type="checkbox" name="needsMedia" defaultChecked />
          <input type="hidden" name="mediaName" value={question.mediaName} />
          {t('It needs a picture or a sound, so do not ask it yet')}
        </label>
      )}
      <Segments legend={t('Kind of question')} choices={KINDS} value={asksOpenly} onChange={setAsksOpenly} />
      <input type="hidden" name="kind" value={asksOpenly ? 'open' : 'options'} />
      {/* Both kinds stay in the form, so that a look at the other loses nothing typed. */}
      <div class="pack-slots" hidden={!asksOpenly}>
        <Field
          label={t('Answer')}
          kind="prose"
          name="open"
          hint={t('Asked only in a quiz night.')}
          defaultValue={question?.options[question.answer]}
        />
      </div>
      <fieldset class="pack-slots" hidden={asksOpenly}>
        <legend>
          {t('Options')} <small>{t('Two to six. Mark the right one.')}</small>
        </legend>
        {OPTION_LETTERS.slice(0, slots).map((slot, index) => (
          <div key={slot} class="row pack-tick">
            <input
              type="radio"
              name="answer"
              value={slot}
              aria-label={t('{slot} is right', { slot })}
              defaultChecked={question?.answer === index}
            />
            <Field
              label={t('Option {slot}', { slot })}
              isLabelHidden
              kind="prose"
              name={slot}
              placeholder={slot}
              defaultValue={question?.options[index]}
            />
          </div>
        ))}
        {slots < MOST_OPTIONS && (
          <Button class="quiet small" label={t('Add an option')} onClick={() => setSlots(slots + 1)} />
        )}
      </fieldset>
      <details class="pack-details">
        <summary>{t('Explanation and more')}</summary>
        <div class="stack">
          <Field
            label={t('Explanation')}
            kind="prose"
            rows={2}
            name="explanation"
            defaultValue={question?.explanation}
          />
          <Field label={t('Category')} kind="prose" name="category" defaultValue={question?.category} />
          <Select
            label={t('Difficulty')}
            name="difficulty"
            options={DIFFICULTY_OPTIONS}
            value={difficulty}
            onChange={setDifficulty}
          />
          <div class="pack-pair">
            <Field label={t('Round')} kind="prose" name="round" defaultValue={round} />
            <Field
              label={t('Points')}
              name="points"
              placeholder="1"
              defaultValue={question?.points === undefined ? '' : formatNumber(question.points, { useGrouping: false })}
            />
          </div>
          <label class="row pack-tick" hidden={asksOpenly}>
            <input type="checkbox" name="keepOrder" defaultChecked={keepOrder} />
            {t('Keep its options in order')}
          </label>
        </div>
      </details>
    </>
  );
}

interface DialogProps {
  id: string;
  question: Question | undefined;
  usual: Usual;
  answer: (done?: Done) => void;
}

function QuestionDialog({ id, question, usual, answer }: DialogProps): JSX.Element {
  const attachment = useAttachment(question?.media);
  const save = async (field: ReadField) => {
    const attached = await attachment.settled();
    if (!attached.ok) return attached;
    return saveQuestion(id, draftOf(field), question?.id, attached.value.media, attached.value.files);
  };
  return (
    <Dialog
      title={question ? t('Edit question') : t('New question')}
      isChanged={attachment.isChanged}
      onClose={() => answer()}
    >
      <Form action={t('Save')} submit={save} onDone={() => answer(question ? 'saved' : 'added')}>
        <Fields
          question={attachment.media && question ? withMedia(question, attachment.media) : question}
          usual={usual}
        >
          <MediaField attachment={attachment} awaited={question?.mediaName} />
        </Fields>
      </Form>
      {question && <Button class="quiet" label={t('Delete question')} onClick={() => answer('to delete')} />}
    </Dialog>
  );
}

/** Edits one question of a pack in a dialog, or writes a new one. Says what was done or asked for. */
export function editQuestion(id: string, question: Question | undefined, usual: Usual): Promise<Done | undefined> {
  return showDialog<Done>((answer) => <QuestionDialog id={id} question={question} usual={usual} answer={answer} />);
}
