import burst from 'picture:collision';
import bulb from 'picture:light-bulb';
import type { JSX } from 'preact';
import type { Day } from '../../../../engine/calendar.ts';
import { keepsStreakAt } from '../../../../play/daily.ts';
import { sentences } from '../../../../words/lists.ts';
import { t } from '../../../../words/message.ts';
import type { Answers } from '../../thinking/jobs.ts';
import { Tip, useLearnOffer } from '../../ui/Tip.tsx';
import { litLine, uncoveredLine } from '../../words/cells.ts';
import { wordReason } from '../../words/reasons.ts';
import type { SoloState, Tool } from '../core/rules.ts';
import type { SoloSession } from './clock.tsx';
import type { Hinting } from './use-hint.ts';

/** A longer line takes the picture's room too, or its card would grow and push the board. In characters. */
const MOST_BESIDE_PICTURE = 135;

const safeLine = ({ safeLeft }: SoloState): string =>
  t('{safeLeft, plural, one {# safe cell} other {# safe cells}} to go.', { safeLeft });

function howToPlay(tool: Tool): string {
  if (tool === 'flag') return t('Tap a mine to flag it. Hold to dig, or tap a full number.');
  return matchMedia('(pointer: coarse)').matches
    ? t('Dig every safe cell. Hold to flag a mine.')
    : t('Dig every safe cell. Right-click or press F to flag a mine.');
}

/** A live region does not say the words that it arrives with, so the cell that first takes the focus says these. */
export const openingLine = (state: SoloState, tool: Tool): string => sentences(howToPlay(tool), safeLine(state));

/** What the last move did, for those who cannot see it. */
function announcement({ match }: SoloSession): string {
  const { state, past, saved } = match.value;
  const move = saved.moves.at(-1);
  if (move?.type === 'hint') return '';
  const at = move && 'cell' in move ? move.cell : state.dug;
  return sentences(uncoveredLine(state, at, past.at(-1)), safeLine(state));
}

interface Props {
  session: SoloSession;
  today: Day;
  tool: Tool;
  problem: JSX.Element | undefined;
  hint: Hinting;
  /** Undefined while it is being worked out. */
  slipReason: Answers['slip'] | null | undefined;
}

/** The card under a solo board. It shows a refusal, or else a hint, a slip, or how to play. */
export function Status({ session, today, tool, problem, hint, slipReason }: Props): JSX.Element {
  const { state, saved } = session.match.value;
  const { board, day } = state.setup;
  const isUnplayed = saved.moves.length === 0;
  const offer = useLearnOffer(isUnplayed);

  const explain = (picture: string, line: string, spoken: string | false) => (
    <Tip picture={line.length <= MOST_BESIDE_PICTURE ? picture : undefined}>
      <p aria-hidden={spoken === false}>{line}</p>
      {spoken !== false && <span class="unseen">{spoken}</span>}
    </Tip>
  );

  if (problem) {
    return (
      <Tip>
        <p>{problem}</p>
      </Tip>
    );
  }
  if (hint.text) {
    return explain(bulb, hint.text, (!hint.illustration && litLine(board, hint.clues ?? [])) || announcement(session));
  }
  if (state.slip) {
    const line = sentences(t('A mine!'), !!slipReason && wordReason(board, slipReason), t('You can go on.'));
    // A slip is announced once, when its reason is known.
    const spoken =
      slipReason !== undefined && sentences(announcement(session), litLine(board, slipReason?.clues ?? []));
    return explain(burst, line, spoken);
  }
  const isPastMidnight = day !== undefined && day < today && keepsStreakAt(saved, Date.now());
  return (
    <Tip action={offer}>
      <p class="mines-quiet" aria-hidden={!isUnplayed}>
        {isPastMidnight ? t('It is a new day. Finish this one, and it still keeps your streak.') : howToPlay(tool)}
      </p>
      <span class="unseen">{announcement(session)}</span>
    </Tip>
  );
}
