import { type Random, shuffled } from '../../../engine/random.ts';
import { ok, type Result, refuse } from '../../../engine/result.ts';
import { t } from '../../../words/message.ts';
import { isAtLevel, LEVELS, type Level, type NumberedLevel } from '../questions/levels.ts';
import { easiestFirst, isOpen, type Question, withShuffledOptions } from '../questions/question.ts';
import { inRingOrder, inTurn } from '../questions/ring.ts';
import type { Deck, KidsSetup, PartySetup, SoloSetup, Topic } from './core/setup.ts';
import { LONGEST_ROUND, termsFor } from './core/solo.ts';
import { pick } from './core/turn.ts';

const TIE_BREAK_LAPS = 5;
const STARS = 5;
/** Enough for the longest round even if four are hidden before they are reached, and for either half of a level. */
const DECK = LONGEST_ROUND + 4;

/** Whom questions are dealt for. */
export interface Entrant {
  /** Left out for a pack. */
  readonly level?: Level;
  /** When they last saw each question, by its id. */
  readonly seen?: ReadonlyMap<string, number>;
}

/** Of a level's questions that have been seen, this fraction counts as the longest unseen. */
const OLDEST = 1 / 4;

/** All that suits a player: first the new, and then the rest with the longest unseen first. */
function deckFor(bank: readonly Question[], { level, seen }: Entrant, { category }: Topic, random: Random): Deck {
  const suits = (question: Question) =>
    !isOpen(question) && (!level || isAtLevel(question, level)) && (!category || question.category === category);
  const seenAt = ({ id }: Question) => Number(seen?.get(id));
  const pool = shuffled(bank.filter(suits), random);
  const fresh = pool.filter(({ id }) => !seen?.has(id));
  const repeats = pool.filter(({ id }) => seen?.has(id)).sort((a, b) => seenAt(a) - seenAt(b));
  if (!level || level === 'kids' || category) return { fresh, repeats };

  // A code can name any ten of a category, but of a whole level only neighbours.
  const rings = LEVELS[level].map((difficulty) =>
    inRingOrder(
      pool.filter((question) => question.difficulty === difficulty),
      ({ id }) => id,
    ),
  );
  const asNeighbours = (some: readonly Question[]) => rings.flatMap((ring) => inTurn(ring, new Set(some), random));
  const oldest = Math.floor(repeats.length * OLDEST);
  return { fresh: asNeighbours(fresh), repeats: [...asNeighbours(repeats.slice(0, oldest)), ...repeats.slice(oldest)] };
}

/** As much of a pile as one round could use, so that a saved game stays small. */
function enoughOf(pile: readonly Question[], level: Level | undefined): Question[] {
  if (!level) return pile.slice(0, DECK);
  return LEVELS[level].flatMap((difficulty) => {
    const own = pile.filter((question) => question.difficulty === difficulty);
    const others = pile.length - own.length;
    return own.slice(0, Math.max(DECK / 2, DECK - others));
  });
}

const NOTHING_TO_ASK = t('There are no questions to ask. Choose others, or show some hidden ones again.');

export function dealSolo(
  bank: readonly Question[],
  entrant: Entrant & { readonly level?: NumberedLevel },
  topic: Topic,
  random: Random,
): Result<SoloSetup> {
  const { level } = entrant;
  const deck = deckFor(bank, entrant, topic, random);
  const deal = (pile: readonly Question[]) =>
    enoughOf(pile, level).map((question) => withShuffledOptions(question, random));
  const unseen = deal(deck.fresh);
  // A pack's spare questions stay at the back, or its hardest would never be reached.
  const fresh = [...unseen.slice(0, LONGEST_ROUND).sort(easiestFirst), ...unseen.slice(LONGEST_ROUND)];
  const repeats = fresh.length < DECK ? deal(deck.repeats) : [];
  const size = fresh.length + repeats.length;
  return size > 0 ? ok({ mode: 'solo', ...topic, level, ...termsFor(size), fresh, repeats }) : refuse(NOTHING_TO_ASK);
}

function dealKids(
  bank: readonly Question[],
  { seen }: Entrant,
  { category }: Topic,
  random: Random,
): Result<KidsSetup> {
  const { fresh, repeats } = deckFor(bank, { level: 'kids', seen }, { category }, random);
  const questions = [...fresh, ...repeats].slice(0, DECK).map((question) => withShuffledOptions(question, random));
  const stars = Math.min(STARS, questions.length);
  return stars > 0 ? ok({ mode: 'kids', category, stars, questions }) : refuse(NOTHING_TO_ASK);
}

/** No question goes to two players. If there are too few for `wanted` each, everyone gets the same smaller number. */
export function dealParty(
  bank: readonly Question[],
  entrants: readonly Entrant[],
  wanted: number,
  topic: Topic,
  random: Random,
): Result<PartySetup> {
  const seats = entrants.map((entrant) => ({
    level: entrant.level,
    deck: deckFor(bank, entrant, topic, random),
    dealt: [] as Question[],
  }));
  const used: Question[] = [];
  for (let lap = 0; lap < wanted + TIE_BREAK_LAPS; lap++) {
    for (const { level, deck, dealt } of seats) {
      const question = pick(deck, used, level, lap >= wanted / 2);
      if (!question) continue;
      used.push(question);
      dealt.push(withShuffledOptions(question, random));
    }
  }
  const laps = Math.min(...seats.map(({ dealt }) => dealt.length));
  if (laps === 0)
    return refuse(
      t('There are too few questions for {count, plural, one {# player} other {# players}}.', { count: seats.length }),
    );
  const hands = seats.map(({ level, dealt }) => ({ level, questions: dealt.slice(0, laps) }));
  return ok({ mode: 'party', ...topic, each: Math.min(wanted, laps), hands, scoresFirstTries: true });
}

/** One player has a round alone, and more have a party of `each` questions each. */
export function dealRound(
  bank: readonly Question[],
  entrants: readonly Entrant[],
  each: number,
  topic: Topic,
  random: Random,
): Result<SoloSetup | KidsSetup | PartySetup> {
  const [alone, ...others] = entrants;
  if (!alone || others.length > 0) return dealParty(bank, entrants, each, topic, random);
  const { level, seen } = alone;
  return level === 'kids' ? dealKids(bank, alone, topic, random) : dealSolo(bank, { level, seen }, topic, random);
}
