import { ok, type Result } from '../../../../engine/result.ts';
import type { Seat } from '../../../../engine/seat.ts';
import type { LineUp } from '../../../../players/last-line-up.ts';
import { questionsOf } from '../../questions/bank.ts';
import { LEVELS, type NumberedLevel } from '../../questions/levels.ts';
import { dealParty } from '../../round/deal.ts';
import { seenBy } from '../../round/store/dealing.ts';
import { isWanted, loadChoices } from '../../store/choices.ts';
import { loadHidden } from '../../store/hidden.ts';
import type { ReadOutSetup } from '../core/rules.ts';
import { READ_OUT } from '../words/named.ts';

export const LISTENERS: LineUp = { id: READ_OUT.id, least: 1, most: 6 };
const QUESTIONS = 10;

/** Questions that can be heard and need not be seen, with those that are new to everyone first. */
export async function dealReadOut(players: readonly Seat[], level: NumberedLevel): Promise<Result<ReadOutSetup>> {
  const [bank, hidden, choices, seenByEach] = await Promise.all([
    questionsOf(LEVELS[level]),
    loadHidden(),
    loadChoices(),
    seenBy(players),
  ]);
  // Oldest first, so that the map keeps the last time that anyone saw each question.
  const seen = new Map(seenByEach.flatMap((own) => [...(own ?? [])]).sort(([, a], [, b]) => a - b));
  const audible = bank.filter(
    (question) => isWanted(question, { ...choices, hasPictures: false }) && !hidden.has(question.id),
  );
  const dealt = dealParty(audible, [{ level, seen }], QUESTIONS, {}, Math.random);
  if (!dealt.ok) return dealt;
  const questions = dealt.value.hands.flatMap((hand) => hand.questions);
  return ok({ level, questions: questions.slice(0, QUESTIONS) });
}
