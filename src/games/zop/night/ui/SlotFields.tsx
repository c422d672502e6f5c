import type { JSX } from 'preact';
import { Field, Select, Switch } from '../../../../ui/fields.tsx';
import { t } from '../../../../words/message.ts';
import { MediaDetails } from '../../media/ui/MediaDetails.tsx';
import { MediaView } from '../../media/ui/MediaView.tsx';
import { LONGEST_NAME } from '../../packs/pack.ts';
import { categoriesFor } from '../../questions/categories.ts';
import { EVERY_LEVEL } from '../../questions/levels.ts';
import { isOpen, packIdOf, type Question } from '../../questions/question.ts';
import { categoryOptions, levelName } from '../../words/names.ts';
import type { AskingSlot, Slot, ZopSlot } from '../order.ts';
import { atLevel } from '../plan.ts';
import { ANY_CATEGORY } from '../words/commentary.ts';
import { minutesText } from '../words/numbers.ts';
import { numberOptions } from './parts.tsx';

const MINUTES = [5, 10, 15, 20, 30, 45, 60];
const PAPER_POINTS = Array.from({ length: 100 }, (_, index) => index + 1);
const LONGEST_TEXT = 300;

interface Props<Kind> {
  slot: Kind;
  onChange: (slot: Slot) => void;
}

function ThemeFields({ slot, onChange }: Props<ZopSlot>): JSX.Element {
  return (
    <div class="host-theme">
      <Select
        label={t('Category')}
        options={[['', ANY_CATEGORY], ...categoryOptions(categoriesFor([slot.level]))]}
        value={slot.category}
        onChange={(category) => onChange({ ...slot, category })}
      />
      <Select
        label={t('Level')}
        options={EVERY_LEVEL.map((level) => [level, level === 'kids' ? levelName(level) : String(level)] as const)}
        value={slot.level}
        onChange={(level) => onChange({ ...slot, ...atLevel(slot, level) })}
      />
    </div>
  );
}

/** A pack's questions are changed in its editor, where the administrator's password guards their answers. */
const isFromFile = (question: Question) => question.media !== undefined && !packIdOf(question.id);

/** The answers that were taken from the files' names, to be put right. */
function FileFields({ slot, onChange }: Props<AskingSlot>): JSX.Element {
  const { questions } = slot;
  const line = (question: Question, index: number) => {
    const { id, media, options } = question;
    const edit = (changes: Partial<Question>) =>
      onChange({ ...slot, questions: questions.with(index, { ...question, ...changes }) });
    return (
      media && (
        <li key={id} data-kind={media.kind}>
          <MediaView media={media} />
          <div class="grow stack">
            <Field
              label={t('Answer {number}', { number: index + 1 })}
              kind="prose"
              maxLength={LONGEST_TEXT}
              value={options[0]}
              onInput={(answer) => edit({ options: [answer] })}
            />
            {media.kind === 'clip' && (
              <MediaDetails media={media} onChange={(typed) => typed.ok && edit({ media: typed.value })} />
            )}
          </div>
        </li>
      )
    );
  };
  const promptField = (kind: string, label: string) => {
    const isOfKind = (question: Question) => isFromFile(question) && question.media?.kind === kind;
    const first = questions.find(isOfKind);
    const reword = (text: string) =>
      onChange({ ...slot, questions: questions.map((one) => (isOfKind(one) ? { ...one, text } : one)) });
    return first && <Field label={label} kind="prose" maxLength={LONGEST_TEXT} value={first.text} onInput={reword} />;
  };
  return (
    <>
      {promptField('picture', t('What to ask of each picture'))}
      {promptField('clip', t('What to ask of each clip'))}
      <ol class="host-lines host-files">
        {questions.map((question, index) => isFromFile(question) && line(question, index))}
      </ol>
    </>
  );
}

/** What can be chosen about one line of the running order. */
export function SlotFields({ slot, onChange }: Props<Slot>): JSX.Element {
  if (slot.from === 'interval')
    return (
      <Select
        label={t('Length')}
        options={[...new Set([...MINUTES, slot.minutes])].map((minutes) => [minutes, minutesText(minutes)] as const)}
        value={slot.minutes}
        onChange={(minutes) => onChange({ ...slot, minutes })}
      />
    );
  const name = (
    <Field
      label={t('Title of the round')}
      kind="prose"
      maxLength={LONGEST_NAME}
      value={slot.name}
      onInput={(typed) => onChange({ ...slot, name: typed })}
    />
  );
  if (slot.from === 'paper')
    return (
      <>
        {name}
        <Select
          label={t('Points')}
          options={numberOptions(PAPER_POINTS)}
          value={slot.points}
          onChange={(points) => onChange({ ...slot, points })}
        />
      </>
    );
  return (
    <>
      {slot.from === 'zop' && <ThemeFields slot={slot} onChange={onChange} />}
      {name}
      {(slot.from === 'zop' || !slot.questions.every(isOpen)) && (
        <Switch
          label={t('Hide the options')}
          isOn={slot.hidesOptions === true}
          onChange={(hidesOptions) => onChange({ ...slot, hidesOptions })}
        />
      )}
      {slot.questions.some(({ media }) => media?.kind === 'picture') && (
        <Switch
          label={t('Uncover pictures gradually')}
          isOn={slot.uncovers === true}
          onChange={(uncovers) => onChange({ ...slot, uncovers })}
        />
      )}
      {slot.questions.some(isFromFile) && <FileFields slot={slot} onChange={onChange} />}
    </>
  );
}
