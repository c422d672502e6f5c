import { ok, refuse } from '../../../../engine/result.ts';
import { ask, confirm } from '../../../../ui/Dialog.tsx';
import { up } from '../../../../ui/route.ts';
import { sentences } from '../../../../words/lists.ts';
import { t } from '../../../../words/message.ts';
import { nameAt } from '../../../../words/seats.ts';
import { cellName } from '../../board/grid.ts';
import { isBetweenPeople } from '../core/leaving.ts';
import { isRanked } from '../core/outcome.ts';
import { takeBack } from '../core/rules.ts';
import { rivalOf } from '../core/setup.ts';
import type { State } from '../core/state.ts';
import { describeRules } from '../words/commentary.ts';
import { labelledWaysOut } from '../words/leaving.ts';
import { wordRefusal } from '../words/refusals.ts';
import type { MinesSession } from './session.ts';

// Each request asks whoever must agree, makes the move, and gives the reason if it could not be made.

type Problem = string | undefined;

const WHAT_A_HINT_IS = t('It shows the odds and a good move.');
const UNRANKED = t('The game will not count in the rankings.');
const UNRANKED_UNLESS_LOST = t('The game will not count in the rankings, unless you lose it.');

/** `state` has the players under the names that they have today. */
type Request = (session: MinesSession, state: State) => Promise<Problem>;

export async function askForHint(session: MinesSession, state: State): Promise<Problem> {
  const { players, turn } = state;
  const consent = () =>
    confirm({
      title: t('{rival}, may {name} have a hint?', {
        rival: nameAt(players, rivalOf(turn)),
        name: nameAt(players, turn),
      }),
      text: sentences(WHAT_A_HINT_IS, isRanked(state) && UNRANKED),
      yes: t('Allow the hint'),
      no: t('No hint'),
    });
  const warn = () =>
    confirm({
      title: t('Take a hint?'),
      text: sentences(WHAT_A_HINT_IS, UNRANKED_UNLESS_LOST),
      yes: t('Show the hint'),
    });
  const askFirst = isBetweenPeople(state) ? consent : isRanked(state) && warn;
  if (state.hint !== 'showing' && askFirst && !(await askFirst())) return undefined;
  const made = await session.play({ type: 'hint', seat: turn });
  return made.ok ? undefined : made.reason;
}

async function askToTakeBack(session: MinesSession, { players }: State): Promise<Problem> {
  const { state, past } = session.match.peek();
  const wanted = takeBack(state, past);
  if (!wanted.ok) return wordRefusal(wanted.reason, state);
  const { seat, cell } = wanted.value.shot;
  const who = nameAt(players, seat);
  const rival = nameAt(players, rivalOf(seat));
  const where = cellName(state.setup.board, cell);

  const isAgreed = await confirm(
    isBetweenPeople(state)
      ? {
          title: t('{rival}, may {who} take back {where}?', { rival, who, where }),
          text: sentences(t('{who} will move again.', { who }), isRanked(state) && UNRANKED),
          yes: t('Allow it'),
          no: t('No take-back'),
        }
      : {
          title: t('Take back {where}?', { where }),
          text: sentences(t('The computer agrees.'), isRanked(state) && UNRANKED_UNLESS_LOST),
          yes: t('Take it back'),
        },
  );
  if (!isAgreed) return undefined;
  // The computer may have played on while the question was open.
  const made = await session.playFrom((now) => {
    const back = takeBack(now, session.match.peek().past);
    return back.ok ? ok({ type: 'undo', steps: back.value.steps }) : refuse(wordRefusal(back.reason, now));
  });
  return made.ok ? undefined : made.reason;
}

async function askToResign(session: MinesSession, state: State): Promise<Problem> {
  const ending = await ask({
    title: t('End this game?'),
    text: t('Whoever resigns loses, whatever the score.'),
    choices: labelledWaysOut(state),
    no: t('Play on'),
  });
  if (!ending) return undefined;
  const made = await session.play(ending);
  if (made.ok && ending.type === 'abandon') up('/mines');
  return made.ok ? undefined : made.reason;
}

/** `extras` are the screen's own choices, which come first. */
export async function showMore(
  session: MinesSession,
  state: State,
  extras: readonly (readonly [label: string, act: () => void])[],
): Promise<Problem> {
  const request = await ask<Request>({
    title: t('This game'),
    text: describeRules(state.setup),
    choices: [
      ...extras.map(([label, act]) => [label, async () => void act()] as const),
      [t('Take back a move'), askToTakeBack],
      [t('Resign'), askToResign],
    ],
    no: t('Play on'),
  });
  return request?.(session, state);
}
