import type { JSX } from 'preact';
import type { SharedMove } from '../../../../engine/saved-game.ts';
import { ordinal } from '../../../../words/lists.ts';
import { t } from '../../../../words/message.ts';
import { isOpen, letterOf, type Question } from '../../questions/question.ts';
import { hardest } from '../core/hardest.ts';
import { type Night, questionAt, questionOn, roundAt, stepOf } from '../core/night.ts';
import type { Move } from '../core/rules.ts';
import { totalOf } from '../core/scores.ts';
import { leaderboard, rowsShown, ties } from '../core/standings.ts';
import { tieBreakOf } from '../core/stepping.ts';
import { headingOf, roomScoreText, roundName, tieLine, titleOf } from '../words/commentary.ts';
import { numberText, pointsText } from '../words/numbers.ts';
import { answerText } from './parts.tsx';
import { withQuestionWords } from './question-language.tsx';

type Line = JSX.Element | string;

const inItsLanguage = (question: Question, words: string) => withQuestionWords(words, words, question);

function askedLine(question: Question): Line {
  const { text, picture, media } = question;
  const options = isOpen(question) ? [] : question.options.map((option, place) => `${letterOf(place)}: ${option}`);
  const parts = [text, picture?.alt, media?.kind === 'picture' && media.alt, ...options].filter(Boolean);
  // A part that ends in its own punctuation needs no full stop.
  return inItsLanguage(question, parts.join('. ').replace(/([.?!…])\. /g, '$1 '));
}

/** What the slide shows under its heading. */
function slideLines(night: Night): Line[] {
  const step = stepOf(night);
  const question = questionOn(night);
  const tieBreak = tieBreakOf(night);
  if (question) return [askedLine(question)];
  if (step.kind === 'scores')
    return rowsShown(night, leaderboard(night, step.round)).map(
      ({ team, place, total }) => `${ordinal(place)}, ${team.name}, ${numberText(total)}`,
    );
  if (step.kind === 'round') return [roundName(roundAt(night, step.round), step.round)];
  if (step.kind === 'pens-down') return [t('Pens down!')];
  if (step.kind === 'interval') return [t('Interval')];
  if (step.kind === 'hardest')
    return hardest(night).flatMap((score) => {
      const asked = questionAt(night, score.spot);
      return [inItsLanguage(asked, asked.text), roomScoreText(score)];
    });
  if (step.kind !== 'tie') return [];
  const tied = ties(night).map(tieLine);
  if (!tieBreak) return tied;
  return tieBreak.isRevealed
    ? [t('The answer is {written}', { written: numberText(tieBreak.answer) }), ...tied]
    : [tieBreak.text];
}

function stepLine(night: Night): Line | Line[] {
  const question = questionOn(night);
  if (question && stepOf(night).kind === 'answer') {
    const answer = answerText(question);
    return withQuestionWords(t('The answer is {answer}', { answer }), answer, question);
  }
  const [title, note] = headingOf(night);
  const isTitleNews = title !== titleOf(night) || stepOf(night).kind === 'welcome';
  const lines = [isTitleNews ? title : '', note, ...slideLines(night)].filter(Boolean);
  return lines.flatMap((line, index) => (index > 0 ? ['. ', line] : line));
}

/** "Foxes: 2 points. Total 7." */
function markLine(night: Night, move: Props['last']): string {
  if (move?.type === 'mark-all') return t('Everyone: {points}.', { points: pointsText(move.points) });
  if (move?.type !== 'mark') return '';
  const team = night.teams.find(({ id }) => id === move.team);
  if (!team) return '';
  const written = numberText(totalOf(night, team));
  return t('{name}: {points}. Total {written}.', { name: team.name, points: pointsText(move.points), written });
}

interface Props {
  night: Night;
  /** The move that led to it. */
  last: Move | SharedMove | undefined;
  /** Once the night is over. */
  result: string | undefined;
}

/** What a screen reader says of each step and each tick, since the focus stays on the key that steps on. */
export function Announcer({ night, last, result }: Props): JSX.Element {
  return (
    <>
      <p class="unseen" role="status">
        {stepOf(night).kind === 'podium' ? result : stepLine(night)}
      </p>
      <p class="unseen" role="status">
        {markLine(night, last)}
      </p>
    </>
  );
}
