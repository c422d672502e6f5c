import { watch } from './changes.ts';
import { type Reader, read } from './database.ts';

/**
 * For what is asked for at every turn, such as who the people are. It is read once, and the answer is kept until a
 * record under one of the prefixes changes. A failure is not kept.
 */
export function keptRead<T>(prefixes: readonly string[], work: (reader: Reader) => Promise<T>): () => Promise<T> {
  let answer: Promise<T> | undefined;
  const forget = () => {
    answer = undefined;
  };
  watch(prefixes, forget);
  // A tab that was asleep may have missed a change.
  globalThis.addEventListener?.('visibilitychange', forget, { capture: true });

  return async () => {
    // The caller may have been told of a change just before `forget` is.
    await Promise.resolve();
    if (!answer) {
      answer = read(work);
      answer.catch(forget);
    }
    return answer;
  };
}
