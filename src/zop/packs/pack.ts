import * as v from 'valibot';
import { type Question, questionSchema } from '../core/question.ts';

/** A named set of someone's own questions. */
export interface Pack {
  readonly id: string;
  readonly name: string;
  readonly questions: readonly Question[];
}

export const packSchema: v.GenericSchema<Pack> = v.object({
  id: v.string(),
  name: v.string(),
  questions: v.array(questionSchema),
});
