import * as v from 'valibot';
import { loadRemembered, type Remembered, useRemembered } from '../../../storage/remembered.ts';
import { t } from '../../../words/message.ts';
import { hasPictures, type Question } from '../questions/question.ts';

/** How Zop is played on this device. */
export interface Choices {
  /** Questions each, in a party. */
  readonly each: number;
  readonly hasPictures: boolean;
  /** False for those who are learning English. No other language has questions that rest on it. */
  readonly hasWordplay?: boolean;
  readonly readsAloud: boolean;
  /** Apart from the other levels' switch, so that a party can read to the child alone. */
  readonly readsToKids: boolean;
}

export const choices: Remembered<Choices> = {
  usual: { each: 5, hasPictures: true, readsAloud: false, readsToKids: true },
  id: 'device',
  name: 'zop-choices',
  label: t('Zop’s settings'),
  schema: v.object({
    each: v.number(),
    hasPictures: v.boolean(),
    hasWordplay: v.optional(v.boolean()),
    readsAloud: v.boolean(),
    readsToKids: v.boolean(),
  }),
  restore: 'if-absent',
};

/** Kids is nothing without its pictures, so their switch leaves it alone. */
export const isWanted = (question: Question, wanted: Pick<Choices, 'hasPictures' | 'hasWordplay'>): boolean =>
  (wanted.hasPictures || question.difficulty === 'kids' || !hasPictures(question)) &&
  (wanted.hasWordplay !== false || !question.wordplay);

/** Which of the two switches for reading aloud a question goes by. */
export const readingSwitch = ({ difficulty }: Question): 'readsToKids' | 'readsAloud' =>
  difficulty === 'kids' ? 'readsToKids' : 'readsAloud';

export const loadChoices = (): Promise<Choices> => loadRemembered(choices);

/** The choices, undefined until they have been read, and a way to change them that holds on screen if storage fails. */
export function useChoices(): [Choices | undefined, (change: Partial<Choices>) => void] {
  const [chosen, choose, isLoaded] = useRemembered(choices);
  return [isLoaded ? chosen : undefined, (change) => choose({ ...chosen, ...change })];
}
