import type { JSX } from 'preact';
import { replace } from '../../../ui/route.ts';
import { say } from '../../../ui/toast.ts';
import { nameFromFile } from '../../packs/edits.ts';
import { placeOf } from '../../packs/place.ts';
import type { Preview } from '../../packs/read-pack.ts';
import type { Doubt } from '../../packs/table/reading.ts';
import { NameForm } from './NameForm.tsx';
import { addPack } from './operations.ts';
import { Paged } from './Paged.tsx';
import { packPath } from './paths.ts';
import { QuestionCard } from './QuestionCard.tsx';
import { questionsCount } from './questions-count.ts';
import { Stage } from './Stage.tsx';

interface Props {
  fileName: string;
  preview: Preview;
  onColumns: (doubt: Doubt) => void;
  onCancel: () => void;
}

function showSaved(id: string): void {
  say('Pack saved.');
  replace(packPath(id));
}

export function ImportPreview({ fileName, preview, onColumns, onCancel }: Props): JSX.Element {
  const { questions, skipped, format, unit, doubt } = preview;
  const hasQuestions = questions.length > 0;
  return (
    <div class="pack-columns">
      <div class="stack pack-side">
        <div>
          <Stage>
            {hasQuestions ? `${questionsCount(questions.length)} read` : 'No playable question'}
            {skipped.length > 0 && `, ${skipped.length.toLocaleString('en-GB')} skipped`}
          </Stage>
          <small>
            Read as {format}. {hasQuestions && 'Check the ticks before you save.'}
          </small>
        </div>
        {hasQuestions && (
          <NameForm
            action="Save pack"
            name={nameFromFile(fileName)}
            save={(name) => addPack(name, questions)}
            onDone={showSaved}
          />
        )}
        <div class="buttons">
          {doubt && (
            <button type="button" class="button" onClick={() => onColumns(doubt)}>
              Change columns
            </button>
          )}
          <button type="button" class="button" onClick={onCancel}>
            Start again
          </button>
        </div>
      </div>
      <div class="stack">
        {skipped.length > 0 && (
          <details class="card pack-details" open={skipped.length <= 5 || !hasQuestions}>
            <summary>What was skipped</summary>
            <div class="stack">
              <Paged label="Skipped rows" items={skipped}>
                {(row) => (
                  <li key={row}>
                    <b class="problem">{placeOf(row, unit)}:</b> {row.reason}
                    <small class="pack-excerpt">{row.text}</small>
                  </li>
                )}
              </Paged>
            </div>
          </details>
        )}
        {hasQuestions && (
          <Paged label="Questions" items={questions}>
            {(question) => <QuestionCard key={question.id} question={question} />}
          </Paged>
        )}
      </div>
    </div>
  );
}
