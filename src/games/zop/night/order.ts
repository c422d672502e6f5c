import { newId, type Random } from '../../../engine/random.ts';
import { ok, type Result, refuse } from '../../../engine/result.ts';
import { fingerprint } from '../../../engine/same.ts';
import { t } from '../../../words/message.ts';
import type { Question } from '../questions/question.ts';
import { questionsIn, type Round } from './core/night.ts';
import { drawRounds, MOST_QUESTIONS, type PackNight, type Theme } from './plan.ts';
import { forWriting } from './written-answers.ts';

// The running order: what the host has asked for, and how that becomes a night's rounds.

interface Asking {
  /** Empty if it goes by its category, by the pack's name for it, or by its number. */
  readonly name: string;
  readonly hidesOptions?: boolean;
  readonly uncovers?: boolean;
  /** Empty for a round from Zop or a pack until it is dealt. The host may then change them. */
  readonly questions: readonly Question[];
  /** A fingerprint of the questions' source. They are dealt again only if it changes. */
  readonly dealtFrom?: string;
}

/** `round` counts from 0, and is checked against `roundName` in case the pack has been edited. */
interface FromPack {
  readonly from: 'pack';
  readonly packId: string;
  readonly round: number;
  readonly roundName: string;
}

/** Questions from dropped files, or from a night that is run again. */
interface Own {
  readonly from: 'own';
  readonly category?: string;
  /** The round's name in that night, if it holds the round's number. */
  readonly roundName?: string;
}

type Source = ({ readonly from: 'zop' } & Theme) | FromPack | Own;

export type AskingSlot = { readonly id: string } & Asking & Source;

export type ZopSlot = Extract<AskingSlot, { from: 'zop' }>;

/** One line of the running order. */
export type Slot =
  | AskingSlot
  | { readonly id: string; readonly from: 'paper'; readonly name: string; readonly points: number }
  | { readonly id: string; readonly from: 'interval'; readonly minutes: number };

export type NamedPack = PackNight & { readonly name: string };

/** Packs by their ids. */
export type Packs = ReadonlyMap<string, NamedPack>;

export const slotId = (random: Random): string => newId(0, random);

export const isAsking = (slot: Slot): slot is AskingSlot => 'questions' in slot;

export const themesIn = (order: readonly Slot[]): ZopSlot[] => order.filter((slot) => slot.from === 'zop');

export const packIdsIn = (order: readonly Slot[]): string[] => [
  ...new Set(order.flatMap((slot) => (slot.from === 'pack' ? slot.packId : []))),
];

/** A slot for each round in one part of a pack. */
export function slotsOfPack(packId: string, { parts }: PackNight, part: number, random: Random): Slot[] {
  const first = parts.slice(0, part).flat().length;
  return (parts[part] ?? []).map(({ name }, index) => ({
    id: slotId(random),
    from: 'pack',
    packId,
    round: first + index,
    roundName: name,
    name: '',
    questions: [],
  }));
}

/** A slot's round in its pack. Undefined if the pack has been deleted, or no longer has the round. */
function packRound({ packId, round, roundName }: FromPack, packs: Packs): Round | undefined {
  const rounds = packs.get(packId)?.parts.flat() ?? [];
  if (rounds[round]?.name === roundName) return rounds[round];
  return rounds.find(({ name }) => name !== '' && name === roundName);
}

/** The order with its packs' questions as they are today. */
export const withPackQuestions = (order: readonly Slot[], packs: Packs): Slot[] =>
  order.map((slot) => {
    if (slot.from !== 'pack') return slot;
    const questions = packRound(slot, packs)?.questions ?? [];
    const dealtFrom = fingerprint(questions);
    return slot.dealtFrom === dealtFrom ? slot : { ...slot, questions, dealtFrom };
  });

/** How Zop's own rounds are drawn. */
export interface DrawOptions {
  readonly each: number;
  readonly hasPictures: boolean;
}

const drawFingerprint = ({ category, level, hidesOptions = false }: Theme, { each, hasPictures }: DrawOptions) =>
  fingerprint([category, level, hidesOptions, each, hasPictures]);

/** Whether a slot's questions are those that would be asked. */
export const isDealt = (slot: AskingSlot, options: DrawOptions): boolean =>
  slot.from !== 'zop' || slot.dealtFrom === drawFingerprint(slot, options);

/** The order with questions drawn for those of Zop's rounds that lack them. None is asked twice. */
export function withDrawnQuestions(
  order: readonly Slot[],
  bank: readonly Question[],
  options: DrawOptions,
  random: Random,
): Slot[] {
  const waiting = themesIn(order).filter((slot) => !isDealt(slot, options));
  const kept = order.filter(isAsking).filter((slot) => isDealt(slot, options));
  const used = new Set(questionsIn(kept).map(({ id }) => id));
  const free = bank.filter(({ id }) => !used.has(id));
  const drawn = drawRounds(free, waiting, options.each, random);
  const dealt = waiting.map((slot, index) => ({
    ...slot,
    questions: drawn[index] as Question[],
    dealtFrom: drawFingerprint(slot, options),
  }));
  return order.map((slot) => dealt.find(({ id }) => id === slot.id) ?? slot);
}

/** The order without Zop's or a pack's questions, so that the next night deals afresh. */
export const withoutDeals = (order: readonly Slot[]): Slot[] =>
  order.map((slot) =>
    slot.from === 'zop' || slot.from === 'pack' ? { ...slot, questions: [], dealtFrom: undefined } : slot,
  );

/** The order with another question in the old one's place, or with none. A round that loses its last one goes. */
export const replaceQuestion = (order: readonly Slot[], old: Question, fresh?: Question): Slot[] =>
  order.flatMap((slot): Slot | [] => {
    if (!isAsking(slot) || !slot.questions.includes(old)) return slot;
    const questions = slot.questions.flatMap((one) => (one === old ? (fresh ?? []) : one));
    return questions.length > 0 ? { ...slot, questions } : [];
  });

export const moveSlot = (order: readonly Slot[], from: number, to: number): Slot[] =>
  order.toSpliced(from, 1).toSpliced(to, 0, ...order.slice(from, from + 1));

/** Those of a slot's questions that will be asked. */
export const askedIn = ({ hidesOptions, questions }: AskingSlot): readonly Question[] =>
  hidesOptions ? forWriting(questions) : questions;

const SPELT =
  'one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|' +
  'uno|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|' +
  'une?|deux|trois|quatre|cinq|sept|huit|neuf|dix|onze|douze|' +
  'eins|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf|[ivx]{1,5}';

/** The number in a pack's name for a round, as in “Round 2: Music” or “Round Two”, but not “Round One Direction”. */
const PACKS_NUMBER = new RegExp(
  `(?<=^(?:round|ronda|ronde|runde|manche) )(?:\\d{1,2}\\b|(?:${SPELT})(?=$| ?[:.,–—(]| -|- ))|^\\d{1,2}$`,
  'i',
);

const renumbered = (name: string, index: number) => name.replace(PACKS_NUMBER, String(index + 1));

/** The round that a slot makes. A pack's round takes the number of its place in the night, where `index` counts from 0. */
export function roundOf(slot: Exclude<Slot, { from: 'interval' }>, index: number): Round {
  const name = slot.name.trim();
  if (slot.from === 'paper') return { name, questions: [], paper: slot.points };
  return {
    name: name || (slot.from === 'zop' ? '' : renumbered(slot.roundName ?? '', index)),
    ...(!name && slot.from !== 'pack' && slot.category !== undefined && { category: slot.category }),
    questions: askedIn(slot),
    ...(slot.uncovers && { uncovers: true }),
  };
}

function problemWith(slot: AskingSlot, number: number): string | undefined {
  if (slot.questions.length === 0)
    return slot.from === 'pack'
      ? t('Round {number} is no longer in its pack. Remove it, and add another.', { number })
      : t('Round {number} has no questions left to draw. Choose another category or level.', { number });
  if (askedIn(slot).length === 0)
    return t('Every question of round {number} needs its options. Show them again.', { number });
  const blank = slot.questions.findIndex(({ text, options }) => [text, ...options].some((part) => part.trim() === ''));
  return blank < 0
    ? undefined
    : t('Question {question} of round {number} needs its words and its answer.', { question: blank + 1, number });
}

/** The rounds of an order that has been dealt, or why it makes no night. */
export function roundsIn(order: readonly Slot[]): Result<Round[]> {
  const rounds: Round[] = [];
  for (const slot of order) {
    if (slot.from === 'interval') {
      const before = rounds.pop();
      if (!before) return refuse(t('An interval must come after a round.'));
      rounds.push({ ...before, interval: (before.interval ?? 0) + slot.minutes });
      continue;
    }
    const problem = isAsking(slot) && problemWith(slot, rounds.length + 1);
    if (problem) return refuse(problem);
    rounds.push(roundOf(slot, rounds.length));
  }
  if (rounds.length === 0) return refuse(t('A night needs a round.'));
  const count = questionsIn(rounds).length;
  return count > MOST_QUESTIONS
    ? refuse(t('That is {count} questions, and a night has room for {most}.', { count, most: MOST_QUESTIONS }))
    : ok(rounds);
}

/** A name that holds the number of its place goes on doing so if its round is moved. */
const namesFor = (name: string, index: number) =>
  PACKS_NUMBER.test(name) && renumbered(name, index) === name ? { name: '', roundName: name } : { name };

/** The order that would give these rounds again. */
export const orderOf = (rounds: readonly Round[], random: Random): Slot[] =>
  rounds.flatMap(({ paper, interval, ...round }, index): Slot[] => [
    paper === undefined
      ? { id: slotId(random), from: 'own', ...round, ...namesFor(round.name, index) }
      : { id: slotId(random), from: 'paper', name: round.name, points: paper },
    ...(interval ? [{ id: slotId(random), from: 'interval', minutes: interval } as const] : []),
  ]);
