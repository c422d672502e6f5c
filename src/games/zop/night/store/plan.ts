import { ok, type Result } from '../../../../engine/result.ts';
import { loadPack } from '../../packs/store/packs.ts';
import { builtInTieBreaks, NOT_LOADED, questionsOf } from '../../questions/bank.ts';
import { EVERY_LEVEL, isAtLevel, LEVELS } from '../../questions/levels.ts';
import { type Difficulty, inPack, type Question } from '../../questions/question.ts';
import type { NumberQuestion } from '../../questions/tie-break.ts';
import { isWanted } from '../../store/choices.ts';
import { loadHidden } from '../../store/hidden.ts';
import { drawTieBreaks } from '../core/tie-breaks.ts';
import {
  type AskingSlot,
  isAsking,
  type Packs,
  packIdsIn,
  themesIn,
  withDrawnQuestions,
  withPackQuestions,
} from '../order.ts';
import { nightOf, spareFor } from '../plan.ts';
import { needsOptions } from '../written-answers.ts';
import type { Draft } from './draft.ts';

async function builtInFor(difficulties: readonly Difficulty[], draft: Draft): Promise<Question[]> {
  const [bank, hidden] = await Promise.all([questionsOf([...new Set(difficulties)]), loadHidden()]);
  return bank.filter((question) => isWanted(question, draft) && !hidden.has(question.id));
}

/** Those of the packs that are still here, as a night asks them. */
export async function loadPacks(ids: readonly string[]): Promise<Packs> {
  const packs = (await Promise.all(ids.map(loadPack))).filter((pack) => pack !== undefined);
  return new Map(packs.map(({ id, name, questions }) => [id, { name, ...nightOf(inPack(id, questions)) }]));
}

/** A night's tie-breaks, in the order of asking: the host's, the packs', and Zop's. */
export const tieBreaksOf = ({ tieBreaks, spareTieBreaks, order }: Draft, packs: Packs): NumberQuestion[] => [
  ...tieBreaks,
  ...packIdsIn(order).flatMap((id) => packs.get(id)?.tieBreaks ?? []),
  ...spareTieBreaks,
];

export interface Dealt {
  readonly draft: Draft;
  readonly packs: Packs;
}

/** The draft with questions in every round. Those that the host has looked through stand, unless their source has changed. */
export async function deal(draft: Draft): Promise<Result<Dealt>> {
  const difficulties = themesIn(draft.order).flatMap(({ level }) => LEVELS[level]);
  const loading = Promise.all([builtInFor(difficulties, draft), loadPacks(packIdsIn(draft.order)), builtInTieBreaks()]);
  const loaded = await loading.catch(() => undefined);
  if (!loaded) return NOT_LOADED;
  const [bank, packs, spares] = loaded;
  const order = withDrawnQuestions(withPackQuestions(draft.order, packs), bank, draft, Math.random);
  const spareTieBreaks = draft.spareTieBreaks.length > 0 ? draft.spareTieBreaks : drawTieBreaks(spares, Math.random);
  return ok({ draft: { ...draft, order, spareTieBreaks }, packs });
}

/** One of Zop's own questions, of the old one's level. A pack has none to spare, since all of it is asked. */
export async function swapFor(old: Question, { hidesOptions }: AskingSlot, draft: Draft): Promise<Result<Question>> {
  const level = EVERY_LEVEL.find((one) => isAtLevel(old, one)) ?? 1;
  const bank = await builtInFor(LEVELS[level], draft).catch(() => undefined);
  if (!bank) return NOT_LOADED;
  const suitable = bank.filter((question) => !(hidesOptions && needsOptions(question)));
  return spareFor(old, draft.order.filter(isAsking), suitable, Math.random);
}
