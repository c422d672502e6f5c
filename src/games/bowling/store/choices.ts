import * as v from 'valibot';
import { seatSchema } from '../../../engine/seat.ts';
import type { LineUp } from '../../../players/last-line-up.ts';
import type { Collection } from '../../../storage/collection.ts';
import type { Remembered } from '../../../storage/remembered.ts';
import { t } from '../../../words/message.ts';
import { type Options, USUAL_OPTIONS } from '../forms/options.ts';
import { RULES_FIELDS, termsSchema } from '../lane/core/facts.ts';
import { MOST_AT_A_PARTY, MOST_BOWLERS, PARTY_FRAMES } from '../lane/core/state.ts';
import type { Season } from '../statistics/seasons.ts';

export const BOWLERS: LineUp = { id: 'bowling', least: 1, most: MOST_BOWLERS };
export const PARTY_BOWLERS: LineUp = { id: 'bowling-party', least: 2, most: MOST_AT_A_PARTY };

export const pinDeckChoice: Remembered<boolean> = { usual: false, name: 'bowling-pin-deck', schema: v.boolean() };

export const optionsSchema: v.GenericSchema<Options> = v.object({
  label: v.string(),
  noTap: v.boolean(),
  hasHandicap: v.boolean(),
  base: v.string(),
  percent: v.string(),
});

export const lastOptions: Remembered<Options> = {
  usual: USUAL_OPTIONS,
  name: 'bowling-options',
  schema: optionsSchema,
};

export const partyFrames: Remembered<(typeof PARTY_FRAMES)[number]> = {
  usual: 5,
  name: 'bowling-party',
  schema: v.picklist(PARTY_FRAMES),
};

/** The `seatKey` of the bowler whose statistics were last looked at. */
export const lastLookedAt: Remembered<string> = {
  usual: '',
  name: 'bowling-looked-at',
  schema: v.string(),
  restore: 'never',
};

const teamSchema = v.object({
  name: v.string(),
  members: v.array(v.object({ player: seatSchema, average: v.nullable(v.number()) })),
  formerNames: v.optional(v.array(v.string())),
});

/** The leagues that have been set up, each under its `seasonKey`. */
export const seasons: Collection<Season> = {
  name: 'bowling-season',
  label: t('Bowling leagues'),
  schema: v.object({
    label: v.string(),
    from: v.string(),
    until: v.string(),
    terms: v.optional(v.object({ ...RULES_FIELDS, handicap: v.optional(termsSchema) })),
    teams: v.optional(v.array(teamSchema)),
  }),
};
