import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { isLocked } from '../../../../players/guard.ts';
import { useStored } from '../../../../storage/use-stored.ts';
import { Switch } from '../../../../ui/fields.tsx';
import { Screen } from '../../../../ui/Screen.tsx';
import { t } from '../../../../words/message.ts';
import { loadPack, PACK_KEYS } from '../../packs/store/packs.ts';
import { inPack, type Question } from '../../questions/question.ts';
import { isCalledTieBreak } from '../../questions/tie-break.ts';
import { questionsIn, type Round } from '../core/night.ts';
import { pointsFor, sum } from '../core/scores.ts';
import { nightOf } from '../plan.ts';
import { roundTitle } from '../words/commentary.ts';
import { numberText } from '../words/numbers.ts';
import { PartField } from './fields.tsx';
import { Blank, PrintedQuestion, Printer } from './Paper.tsx';
import { answerText, HELP } from './parts.tsx';
import { unlockAnswers } from './unlock-answers.ts';

/** The rounds that a pack names. Those that a night would make up mean nothing on a worksheet. */
function sectionsOf(rounds: readonly Round[]): (Round & { first: number })[] {
  const sections = rounds.some(({ name }) => name) ? rounds : [{ name: '', questions: questionsIn(rounds) }];
  return sections.map((round, index) => ({ ...round, first: questionsIn(sections.slice(0, index)).length + 1 }));
}

/** `first` is the number of its first question. */
const Section = ({ heading, questions, first }: { heading: string; questions: readonly Question[]; first: number }) => (
  <section>
    {heading && <h3>{heading}</h3>}
    <ol>
      {questions.map((question, index) => (
        <PrintedQuestion key={index} question={question} number={first + index} />
      ))}
    </ol>
  </section>
);

/** A pack for pupils to fill in, with its key on a page of its own. */
export function Worksheet({ packId }: { packId: string }): JSX.Element | null {
  const pack = useStored(PACK_KEYS, async () => (await loadPack(packId).catch(() => undefined)) ?? null);
  const [wantsKey, setWantsKey] = useState<boolean>();
  const isOpenToAll = useStored([], async () => !(await isLocked().catch(() => true)));
  const [part, setPart] = useState(0);
  const { parts } = useMemo(() => nightOf(inPack(packId, pack?.questions ?? [])), [pack]);
  const rounds = parts[part] ?? parts[0];
  const parent = `/zop/packs/${packId}`;
  if (pack === undefined || isOpenToAll === undefined) return null;
  if (!pack || !rounds)
    return (
      <Screen title={t('Worksheet')} parent={parent} help={HELP}>
        <p class="empty">
          {pack ? t('This pack has no questions yet.') : t('This pack has been deleted, or cannot be read.')}
        </p>
      </Screen>
    );

  const scored = questionsIn(rounds);
  const isLastPart = rounds === parts.at(-1) && !scored.some(isCalledTieBreak);
  const tieBreaks = isLastPart ? pack.questions.filter(isCalledTieBreak).map((one) => ({ ...one, points: 0 })) : [];
  const questions = [...scored, ...tieBreaks];
  const title = parts.length > 1 ? t('{name}, part {part}', { name: pack.name, part: part + 1 }) : pack.name;
  const showsKey = wantsKey ?? isOpenToAll;
  const choices = (
    <>
      <PartField parts={parts} value={part} onChange={setPart} />
      <Switch
        label={t('With the key, on a page of its own')}
        isOn={showsKey}
        onChange={async (isOn) => setWantsKey(isOn && (await unlockAnswers(scored)))}
      />
    </>
  );
  return (
    <Printer title={t('Worksheet')} parent={parent} questions={questions} choices={choices}>
      <article class="paper">
        <h2>{title}</h2>
        <div class="paper-head">
          <Blank label={t('Name')} />
          <span class="paper-box">/ {numberText(sum(scored.map(pointsFor)))}</span>
        </div>
        {sectionsOf(rounds).map((section, index) => (
          <Section key={index} heading={section.name && roundTitle(section, index)} {...section} />
        ))}
        {tieBreaks.length > 0 && (
          <Section heading={t('Tie-break, for no points')} questions={tieBreaks} first={scored.length + 1} />
        )}
      </article>
      {showsKey && (
        <article class="paper">
          <h2>{t('{title}: the key', { title })}</h2>
          <ol>
            {questions.map((question, index) => (
              <li key={index} class="paper-question paper-key">
                <b>{index + 1}.</b>
                <p>
                  <b>{answerText(question)}</b> {question.explanation && <small>{question.explanation}</small>}
                </p>
              </li>
            ))}
          </ol>
        </article>
      )}
    </Printer>
  );
}
