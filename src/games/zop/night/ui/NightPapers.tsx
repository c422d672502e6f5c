import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Match } from '../../../../engine/match.ts';
import { playPath } from '../../../../play/listing.ts';
import { Segments, Switch } from '../../../../ui/fields.tsx';
import { t } from '../../../../words/message.ts';
import { isOpen, isTrueOrFalse, languageOfQuestion, letterOf, type Question } from '../../questions/question.ts';
import { isStruck, type Night, questionsIn, type Round, type Setup, type Spot } from '../core/night.ts';
import type { Move } from '../core/rules.ts';
import { pointsFor, worthOf } from '../core/scores.ts';
import { roundTitle, titleOf } from '../words/commentary.ts';
import { numberText, pointsText } from '../words/numbers.ts';
import { EVERY_ROUND, RoundField } from './fields.tsx';
import { PrintedQuestion, Printer, RoundSheet } from './Paper.tsx';
import { hasPhotos, PictureSheet } from './PictureSheet.tsx';
import { unlockAnswers } from './unlock-answers.ts';

function Script({ night }: { night: Night }): JSX.Element {
  const { rounds, tieBreaks } = night.setup;
  return (
    <article class="paper">
      <h2>{t('{title}: the host’s script', { title: titleOf(night) })}</h2>
      {rounds.map((round, index) => (
        <section key={index}>
          <h3>
            {roundTitle(round, index)} <small>({pointsText(worthOf(night, index))})</small>
          </h3>
          <ol>
            {round.questions.map((question, number) => (
              <PrintedQuestion
                key={number}
                question={question}
                number={number + 1}
                hasAnswer
                isOut={isStruck(night, { round: index, number })}
              />
            ))}
          </ol>
        </section>
      ))}
      <section class="paper-whole">
        <h3>{t('Tie-breaks: the nearest number wins')}</h3>
        <ol>
          {tieBreaks.map(({ text, answer }, index) => (
            <li key={index} class="paper-question">
              <b>{index + 1}.</b>
              <p>
                {text} <b>{t('Answer: {written}', { written: numberText(answer) })}</b>
              </p>
            </li>
          ))}
        </ol>
      </section>
    </article>
  );
}

const MOST_LINES = 20;

/** One team's sheet for one round. It has no question on it, so it can be handed out early. */
function AnswerSheet({ night, round, index, team }: { night: Night; round: Round; index: number; team: string }) {
  // A round on paper alone gets a line for each point, as far as a page allows.
  const blanks = Math.min(round.paper ?? 0, MOST_LINES);
  const answerSpace = (question: Question, spot: Spot) => {
    if (isStruck(night, spot)) return <span>{t('Struck out')}</span>;
    if (isOpen(question)) return <span class="paper-line" />;
    return (
      <span class="paper-letters" lang={languageOfQuestion(question)}>
        {question.options.map((option, place) => (
          <b key={place}>{isTrueOrFalse(question) ? option : letterOf(place)}</b>
        ))}
      </span>
    );
  };
  return (
    <RoundSheet night={night} round={index} team={team}>
      {!round.questions.every(isOpen) && <p>{t('Ring your answer, or write it on the line.')}</p>}
      <ol class="paper-rows" style={{ '--rows': round.questions.length || blanks }}>
        {Array.from({ length: blanks }, (_, number) => (
          <li key={number}>
            <b>{number + 1}.</b>
            <span class="paper-line" />
          </li>
        ))}
        {round.questions.map((question, number) => (
          <li key={number}>
            <b>{number + 1}.</b>
            {answerSpace(question, { round: index, number })}
            <span class="paper-box">
              / {isStruck(night, { round: index, number }) ? 0 : numberText(pointsFor(question))}
            </span>
          </li>
        ))}
      </ol>
    </RoundSheet>
  );
}

const PAPERS = [
  { value: 'sheets', label: t('Answer sheets') },
  { value: 'pictures', label: t('Pictures') },
  { value: 'script', label: t('Host’s script') },
] as const;

/** A night's pages to print. It opens on the answer sheets, since the room may be watching. */
export function NightPapers({ match: { state: night, saved } }: { match: Match<Setup, Move, Night> }): JSX.Element {
  const [paper, setPaper] = useState<'sheets' | 'pictures' | 'script'>('sheets');
  const [shown, setShown] = useState(EVERY_ROUND);
  const [isNamed, setNamed] = useState(true);
  const { rounds } = night.setup;
  const questions = questionsIn(rounds);
  const teams = isNamed ? night.teams.map(({ name }) => name) : [''];
  const choose = async (wanted: typeof paper) => {
    if (wanted !== 'script' || (await unlockAnswers(questions))) setPaper(wanted);
  };
  const choices = (
    <>
      <Segments
        legend={t('What to print')}
        choices={PAPERS.filter(({ value }) => value !== 'pictures' || rounds.some(hasPhotos))}
        value={paper}
        onChange={choose}
      />
      {paper === 'sheets' && (
        <>
          <RoundField label={t('Rounds')} rounds={rounds} value={shown} onChange={setShown} />
          <Switch label={t('A named sheet for each team')} isOn={isNamed} onChange={setNamed} />
        </>
      )}
    </>
  );
  return (
    <Printer title={t('Print')} parent={playPath(saved.game, saved.id)} questions={questions} choices={choices}>
      {paper === 'script' && <Script night={night} />}
      {paper === 'pictures' &&
        rounds.map((round, index) => hasPhotos(round) && <PictureSheet key={index} night={night} round={index} />)}
      {paper === 'sheets' &&
        rounds.map(
          (round, index) =>
            [EVERY_ROUND, index].includes(shown) &&
            teams.map((team) => <AnswerSheet key={team} night={night} round={round} index={index} team={team} />),
        )}
    </Printer>
  );
}
