import type { JSX } from 'preact';
import { showDialog } from '../../../ui/ask.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Form } from '../../../ui/Form.tsx';
import { DIFFICULTIES, difficultyName, type Question } from '../../core/question.ts';
import type { Draft } from '../../packs/draft.ts';
import { saveQuestion } from './operations.ts';

const SLOTS = ['A', 'B', 'C', 'D'];

type Done = 'added' | 'saved' | 'to delete';

const draftOf = (field: (name: string) => string): Draft => ({
  text: field('text'),
  options: SLOTS.map(field),
  answer: SLOTS.indexOf(field('answer')),
  category: field('category'),
  difficulty: field('difficulty'),
  explanation: field('explanation'),
});

function Fields({ question }: { question?: Question }): JSX.Element {
  return (
    <>
      <label class="field">
        Question
        <textarea class="input" name="text" rows={2} dir="auto" defaultValue={question?.text} />
      </label>
      <fieldset class="pack-slots">
        <legend>
          Options <small>Two to four. Mark the right one.</small>
        </legend>
        {SLOTS.map((slot, index) => (
          <div key={slot} class="row pack-tick">
            <input
              type="radio"
              name="answer"
              value={slot}
              aria-label={`${slot} is right`}
              defaultChecked={question?.answer === index}
            />
            <input
              class="input grow"
              name={slot}
              aria-label={`Option ${slot}`}
              placeholder={slot}
              dir="auto"
              autocomplete="off"
              defaultValue={question?.options[index]}
            />
          </div>
        ))}
      </fieldset>
      <details class="pack-details">
        <summary>Explanation and more</summary>
        <div class="stack">
          <label class="field">
            Explanation
            <textarea class="input" name="explanation" rows={2} dir="auto" defaultValue={question?.explanation} />
          </label>
          <label class="field">
            Category
            <input class="input" name="category" defaultValue={question?.category} />
          </label>
          <label class="field">
            Difficulty
            <select class="input" name="difficulty">
              <option value="">None</option>
              {DIFFICULTIES.map((difficulty) => (
                <option key={difficulty} value={difficulty} selected={difficulty === question?.difficulty}>
                  {difficultyName(difficulty)}
                </option>
              ))}
            </select>
          </label>
        </div>
      </details>
    </>
  );
}

/** Edits one question of a pack in a dialog, or writes a new one. Says what was done or asked for. */
export function editQuestion(id: string, question?: Question): Promise<Done | undefined> {
  return showDialog<Done>((answer) => (
    <Dialog title={question ? 'Edit question' : 'New question'} onClose={() => answer()}>
      <Form
        action="Save"
        submit={(field) => saveQuestion(id, draftOf(field), question?.id)}
        onDone={() => answer(question ? 'saved' : 'added')}
        onCancel={() => answer()}
      >
        <Fields question={question} />
      </Form>
      {question && (
        <button type="button" class="button quiet" onClick={() => answer('to delete')}>
          Delete question
        </button>
      )}
    </Dialog>
  ));
}
