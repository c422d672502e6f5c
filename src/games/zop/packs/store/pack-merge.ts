import * as v from 'valibot';
import { timeSchema } from '../../../../engine/format.ts';
import { isSame } from '../../../../engine/same.ts';
import { quoted } from '../../../../words/lists.ts';
import { t } from '../../../../words/message.ts';
import type { Question } from '../../questions/question.ts';
import type { Pack } from '../pack.ts';

// Two copies of a pack are merged part by part: each aspect of each question, each of the pack's own fields, and the order.

/** When each part was last edited. A part that is not among `parts` stands as it did at `since`. */
export interface Edits {
  readonly since: number;
  readonly parts: Readonly<Record<string, number>>;
}

export const editsSchema: v.GenericSchema<Edits> = v.object({
  since: timeSchema,
  parts: v.record(v.string(), timeSchema),
});

export interface EditedPack {
  readonly pack: Pack;
  readonly edits: Edits;
}

const ORDER = 'order';
/** What can be edited apart from a question's wording. The text, the options and the answer only make sense together. */
const DETAILS = ['difficulty', 'category', 'explanation', 'round', 'points', 'keepOrder', 'media'] as const;
const ASPECTS = ['wording', ...DETAILS] as const;
type Aspect = (typeof ASPECTS)[number];

const questionPart = (id: string, aspect: Aspect) => `question/${id}/${aspect}`;

/** Waiting for a picture and having one are edited together. */
function aspectWith(field: string): Aspect {
  if (field === 'needsMedia' || field === 'mediaName') return 'media';
  return DETAILS.find((detail) => detail === field) ?? 'wording';
}

function aspectOf(question: Question | undefined, aspect: Aspect): Partial<Question> {
  return Object.fromEntries(Object.entries(question ?? {}).filter(([field]) => aspectWith(field) === aspect));
}

const fieldPart = (name: string) => `field/${name}`;

const idsOf = ({ questions }: Pack) => questions.map(({ id }) => id);
const byId = ({ questions }: Pack) => new Map(questions.map((question) => [question.id, question]));
const fieldsOf = ({ questions: _, ...fields }: Pack): Map<string, unknown> => new Map(Object.entries(fields));

/** The parts that both have, but not alike. */
function differences(one: Pack, other: Pack): { questions: string[]; fields: string[]; isOrder: boolean } {
  const ours = byId(one);
  const theirs = byId(other);
  const ourFields = fieldsOf(one);
  const theirFields = fieldsOf(other);
  const shared = idsOf(one).filter((id) => theirs.has(id));
  const theirOrder = idsOf(other).filter((id) => ours.has(id));
  const names = new Set([...ourFields.keys(), ...theirFields.keys()]);
  return {
    questions: shared.filter((id) => !isSame(ours.get(id), theirs.get(id))),
    fields: [...names].filter((name) => !isSame(ourFields.get(name), theirFields.get(name))),
    isOrder: !isSame(shared, theirOrder),
  };
}

/** The pack as changed, with the time of each change. An edit is later than any it has seen, whatever the clock says. */
export function edited({ pack: before, edits }: EditedPack, pack: Pack, now: number): EditedPack {
  const { questions, fields, isOrder } = differences(before, pack);
  const at = Object.values(edits.parts).reduce((latest, time) => Math.max(latest, time + 1), now);
  const was = byId(before);
  const kept = byId(pack);
  const editedAspects = (id: string) => {
    const isEdited = (aspect: Aspect) => !isSame(aspectOf(was.get(id), aspect), aspectOf(kept.get(id), aspect));
    return ASPECTS.filter(isEdited).map((aspect) => questionPart(id, aspect));
  };
  const changed = [...questions.flatMap(editedAspects), ...fields.map(fieldPart), ...(isOrder ? [ORDER] : [])];
  const deleted = idsOf(before).filter((id) => !kept.has(id));
  const { parts } = withoutEditTimes(edits, deleted);
  return { pack, edits: { ...edits, parts: { ...parts, ...Object.fromEntries(changed.map((part) => [part, at])) } } };
}

/** Forgets deleted questions' edit times, or a restored old copy would look newer. */
function withoutEditTimes(edits: Edits, ids: readonly string[]): Edits {
  const gone = new Set(ids.flatMap((id) => ASPECTS.map((aspect) => questionPart(id, aspect))));
  return { ...edits, parts: Object.fromEntries(Object.entries(edits.parts).filter(([part]) => !gone.has(part))) };
}

export const withoutQuestions = ({ pack, edits }: EditedPack, ids: ReadonlySet<string>): EditedPack => ({
  pack: { ...pack, questions: pack.questions.filter(({ id }) => !ids.has(id)) },
  edits: withoutEditTimes(edits, [...ids]),
});

const newerCopy = (first: EditedPack, second: EditedPack) => (first.edits.since > second.edits.since ? first : second);

/** The copy in which a part was edited later. If nothing tells them apart, it is the second. */
function laterIn(part: string, first: EditedPack, second: EditedPack): EditedPack {
  const one = first.edits.parts[part];
  const other = second.edits.parts[part];
  if (one === undefined && other === undefined) return newerCopy(first, second);
  return (one ?? -Infinity) > (other ?? -Infinity) ? first : second;
}

/** The `leader`'s order, with each id that it lacks in front of the one that it stood before, or else at the end. */
function interleaved(leader: readonly string[], other: readonly string[]): string[] {
  const known = new Set(leader);
  const inFrontOf = new Map<string, string[]>();
  let waiting: string[] = [];
  for (const id of other) {
    if (!known.has(id)) waiting.push(id);
    else {
      inFrontOf.set(id, waiting);
      waiting = [];
    }
  }
  return [...leader.flatMap((id) => [...(inFrontOf.get(id) ?? []), id]), ...waiting];
}

/**
 * The later reordering leads. Failing that it goes by the order of the ids that both have, which deletions on one
 * device do not sway, then by length and then by all the ids, so that every device agrees.
 */
function mergedOrder(first: EditedPack, second: EditedPack): string[] {
  const one = idsOf(first.pack);
  const other = idsOf(second.pack);
  const orderedAt = ({ edits }: EditedPack) => edits.parts[ORDER] ?? 0;
  const sortsFirst = (ids: string[], rivals: string[]) =>
    Number(ids.join() < rivals.join()) - Number(ids.join() > rivals.join());
  const alsoIn = (ids: string[], present: ReadonlySet<string>) => ids.filter((id) => present.has(id));
  const lead =
    orderedAt(first) - orderedAt(second) ||
    sortsFirst(alsoIn(one, new Set(other)), alsoIn(other, new Set(one))) ||
    one.length - other.length ||
    sortsFirst(one, other);
  return lead > 0 ? interleaved(one, other) : interleaved(other, one);
}

/** Every question that either has, with each aspect as it was last edited. */
export function mergedPacks(first: EditedPack, second: EditedPack): EditedPack {
  const questionsIn = new Map([first, second].map((copy) => [copy, byId(copy.pack)]));
  const editedApart = new Set(
    [first, second].flatMap(({ edits }) => Object.keys(edits.parts).map((part) => part.split('/')[1])),
  );

  const questions = mergedOrder(first, second).flatMap((id): Question | [] => {
    const inCopy = (copy: EditedPack) => questionsIn.get(copy)?.get(id);
    if (!editedApart.has(id) || !inCopy(first) || !inCopy(second))
      return inCopy(newerCopy(first, second)) ?? inCopy(first) ?? inCopy(second) ?? [];
    const latest = (aspect: Aspect) => aspectOf(inCopy(laterIn(questionPart(id, aspect), first, second)), aspect);
    return Object.assign({}, ...ASPECTS.map(latest));
  });
  const fields = differences(first.pack, second.pack).fields.map((name) => {
    const { pack } = laterIn(fieldPart(name), first, second);
    return [name, fieldsOf(pack).get(name)];
  });
  // Oldest first, so that the later time of each part is the one that stays.
  const times = [first, second].flatMap(({ edits }) => Object.entries(edits.parts)).sort(([, a], [, b]) => a - b);
  return {
    pack: { ...second.pack, ...Object.fromEntries(fields), questions },
    edits: { since: Math.max(first.edits.since, second.edits.since), parts: Object.fromEntries(times) },
  };
}

/** What a restore's preview says of a pack that is `here` and in the `backup`, and would be left as `after`. */
export function changesTo(here: Pack, backup: Pack, after: Pack): string[] {
  const added = after.questions.length - here.questions.length;
  const taken = differences(here, after);
  const notAsBackup = new Set(differences(backup, after).questions);
  const combined = taken.questions.filter((id) => notAsBackup.has(id)).length;
  const replaced = taken.questions.length - combined;
  const kept = notAsBackup.size - combined;
  const isOtherwiseChanged = taken.isOrder || taken.fields.some((name) => name !== 'name');
  const title = quoted(here.name);

  return [
    added > 0 && t('Adds {added, plural, one {# question} other {# questions}} to {title}', { added, title }),
    replaced > 0 &&
      t('Replaces {replaced, plural, one {# question} other {# questions}} in {title} with the backup’s later edit', {
        replaced,
        title,
      }),
    combined > 0 &&
      t('Combines both devices’ edits of {combined, plural, one {# question} other {# questions}} in {title}', {
        combined,
        title,
      }),
    kept > 0 &&
      t('Keeps this device’s later edit of {kept, plural, one {# question} other {# questions}} in {title}', {
        kept,
        title,
      }),
    after.name !== here.name && t('Renames {title} to “{name}”', { title, name: after.name }),
    isOtherwiseChanged && t('Takes the backup’s later arrangement of {title}', { title }),
  ].filter((line) => line !== false);
}
