import * as v from 'valibot';

/** What a bowler may write down about a game. */
export const TOPICS = ['ball', 'centre', 'lanes', 'oil', 'note'] as const;
export type Topic = (typeof TOPICS)[number];

/** One bowler's notes. A topic with nothing written is left out. */
export type Notes = { readonly [Name in Topic]?: string };

const text = v.optional(v.string());

export const notesSchema: v.GenericSchema<Notes> = v.strictObject({
  ball: text,
  centre: text,
  lanes: text,
  oil: text,
  note: text,
});

/** The notes among an object's fields, without the empty ones. */
export const notesIn = (source: Notes): Notes =>
  Object.fromEntries(TOPICS.flatMap((topic) => (source[topic] ? [[topic, source[topic]]] : [])));

export const hasNotes = (notes: Notes): boolean => TOPICS.some((topic) => notes[topic]);

/** The notes that are likely to hold for another game too: all but the free text. */
export const lastingNotes = ({ note: _, ...rest }: Notes = {}): Notes => rest;
