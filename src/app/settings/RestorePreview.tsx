import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Dialog } from '../../ui/Dialog.tsx';
import { Choices } from '../../ui/fields.tsx';
import { Problem, useProblem } from '../../ui/Problem.tsx';
import { dateAndTime } from '../../words/dates.ts';
import { t } from '../../words/message.ts';
import { type Decisions, namesakesIn, type Preview } from './restore.ts';
import { changesIn, type Deleted, deletedIn, secretsToSetAgain } from './restore-words.ts';

interface Props {
  preview: Preview;
  /** Called with nothing to cancel. */
  answer: (decisions?: Decisions) => void;
}

const SAME_OR_NOT = [
  { value: true, label: t('Same person') },
  { value: false, label: t('Two people') },
];

/** Shows what a restore will do, and asks what only the player can decide. */
export function RestorePreview({ preview, answer }: Props): JSX.Element {
  const deleted = useMemo(() => deletedIn(preview), [preview]);
  const [ticked, setTicked] = useState<readonly Deleted[]>([]);
  const [problem, setProblem] = useProblem();
  const [answers, setAnswers] = useState<Readonly<Record<string, boolean>>>({});
  const revived = new Set(ticked.flatMap(({ keys }) => keys));
  const namesakes = namesakesIn(preview, revived).map((pair) => ({
    ...pair,
    isSame: answers[pair.incoming.id] ?? false,
  }));
  const unanswered = namesakes.filter(({ incoming }) => answers[incoming.id] === undefined);
  const sayAllSame = () =>
    setAnswers({ ...answers, ...Object.fromEntries(unanswered.map(({ incoming }) => [incoming.id, true])) });
  const submit = () => {
    const [first] = unanswered;
    if (first) setProblem(t('First say whether {name} is the same person.', { name: first.incoming.name }));
    else answer({ revived, namesakes });
  };
  const changes = changesIn(preview, { revived, namesakes });
  const isTicked = new Set(ticked);
  const isAllTicked = ticked.length === deleted.length;
  const toggle = (thing: Deleted) =>
    setTicked(isTicked.has(thing) ? ticked.filter((other) => other !== thing) : [...ticked, thing]);

  return (
    <Dialog title={t('Restore this backup?')} description={changes.join('. ')} onClose={() => answer()}>
      <p>
        {t('Made on {dateAndTime}. No game, player or question on this device will be removed.', {
          dateAndTime: dateAndTime(preview.exportedAt),
        })}
      </p>
      {namesakes.map(({ here, incoming }) => (
        <Choices<boolean | undefined>
          key={incoming.id}
          legend={t('Is the backup’s {name} the same person as {other} here?', {
            name: incoming.name,
            other: here.name,
          })}
          choices={SAME_OR_NOT}
          value={answers[incoming.id]}
          onChange={(isSame) => setAnswers({ ...answers, [incoming.id]: isSame === true })}
        />
      ))}
      {namesakes.length > 2 && (
        <button type="button" class="button small" onClick={sayAllSame}>
          {t('The rest are the same people')}
        </button>
      )}
      <ul class="card restore-changes">
        {changes.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
        {changes.length === 0 && <li>{t('It holds nothing new.')}</li>}
      </ul>
      {preview.damagedMedia > 0 && (
        <p class="problem">
          {t(
            '{count, plural, one {# picture or sound in this file is} other {# pictures or sounds in this file are}} damaged, and will be left out. Another copy of the backup can fill the gap.',
            { count: preview.damagedMedia },
          )}
        </p>
      )}
      {secretsToSetAgain(preview, { revived, namesakes }).map((line) => (
        <p key={line}>{line}</p>
      ))}
      {deleted.length > 0 && (
        <fieldset>
          <legend>{t('Deleted here. Tick what should come back.')}</legend>
          {deleted.length > 2 && (
            <label class="restore-tick">
              <input type="checkbox" checked={isAllTicked} onChange={() => setTicked(isAllTicked ? [] : deleted)} />
              <b>{t('All of these')}</b>
            </label>
          )}
          <div class="restore-deleted">
            {deleted.map((thing) => (
              <label key={thing.keys[0]} class="restore-tick">
                <input type="checkbox" checked={isTicked.has(thing)} onChange={() => toggle(thing)} />
                {thing.label}
              </label>
            ))}
          </div>
        </fieldset>
      )}
      <Problem>{unanswered.length > 0 && problem}</Problem>
      <div class="buttons restore-answer">
        <button type="button" class="button" onClick={() => answer()}>
          {t('Cancel')}
        </button>
        <button type="button" class="button primary" onClick={submit}>
          {t('Restore')}
        </button>
      </div>
    </Dialog>
  );
}
