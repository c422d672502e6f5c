import * as v from 'valibot';
import { type Collection, loadItem, putItem } from '../../../../storage/collection.ts';
import { write, writeDurably } from '../../../../storage/database.ts';
import { itemKey } from '../../../../storage/keys.ts';
import { type MediaFiles, putMedia } from '../../../../storage/media/files.ts';
import { releaseMedia } from '../../../../storage/media/uses.ts';
import { levelSchema } from '../../questions/levels.ts';
import { questionSchema } from '../../questions/question.ts';
import type { NumberQuestion } from '../../questions/tie-break.ts';
import type { Display, Pace } from '../core/night.ts';
import { positive, tieBreakSchema, whole } from '../core/schemas.ts';
import type { TeamIdentity } from '../core/teams.ts';
import type { DrawOptions, Slot } from '../order.ts';

/** What the host has chosen so far. */
export interface Draft extends DrawOptions, Display {
  readonly title: string;
  readonly teams: readonly TeamIdentity[];
  readonly order: readonly Slot[];
  /** The order holds work that no night has yet. */
  readonly isEdited: boolean;
  readonly pace: Pace;
  readonly seconds: number;
  /** The host's own tie-breaks, which are asked first. */
  readonly tieBreaks: readonly NumberQuestion[];
  /** Zop's tie-breaks, once they have been drawn. */
  readonly spareTieBreaks: readonly NumberQuestion[];
}

const asking = {
  id: v.string(),
  name: v.string(),
  hidesOptions: v.optional(v.boolean()),
  uncovers: v.optional(v.boolean()),
  questions: v.array(questionSchema),
  dealtFrom: v.optional(v.string()),
};

const slotSchema: v.GenericSchema<Slot> = v.variant('from', [
  v.object({ from: v.literal('zop'), ...asking, category: v.string(), level: levelSchema }),
  v.object({ from: v.literal('pack'), ...asking, packId: v.string(), round: whole, roundName: v.string() }),
  v.object({ from: v.literal('own'), ...asking, category: v.optional(v.string()), roundName: v.optional(v.string()) }),
  v.object({ from: v.literal('paper'), id: v.string(), name: v.string(), points: positive }),
  v.object({ from: v.literal('interval'), id: v.string(), minutes: positive }),
]);

/** A night that is being set up, so that a reload loses nothing. After Start it holds the choices for the next. */
export const nightDraft: Collection<Draft> = {
  name: 'zop-night-draft',
  schema: v.object({
    title: v.string(),
    teams: v.array(v.object({ name: v.string(), animal: v.string() })),
    order: v.array(slotSchema),
    isEdited: v.boolean(),
    each: whole,
    hasPictures: v.boolean(),
    pace: v.picklist(['question', 'round']),
    seconds: whole,
    countsHands: v.optional(v.boolean()),
    showsTopThree: v.optional(v.boolean()),
    tieBreaks: v.array(tieBreakSchema),
    spareTieBreaks: v.array(tieBreakSchema),
  }),
  // It may hold an evening's work on a picture round, so a backup has it. It never replaces another device's.
  restore: 'if-absent',
};

const ID = 'last';

export const DRAFT_KEY: string = itemKey(nightDraft.name, ID);

export const loadDraft = (): Promise<Draft | undefined> => loadItem(nightDraft, ID).catch(() => undefined);

/** Stores the draft together with any files that are new to it. Rejects, having stored nothing, if the disk is full. */
export async function saveDraft(draft: Draft, files?: MediaFiles): Promise<void> {
  const before = await (files ? writeDurably : write)(async (writer) => {
    const old = await writer.get(DRAFT_KEY);
    if (files) await putMedia(writer, files);
    await putItem(writer, nightDraft, ID, draft);
    return old;
  });
  await releaseMedia(before, draft);
}
