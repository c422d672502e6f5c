import { useState } from 'preact/hooks';

/**
 * Why the last try failed, or empty. Give `key` to the element that shows it in a live region: a screen reader is
 * silent if the words stay the same, unless their element is new.
 */
export function useProblem(): [problem: string, setProblem: (problem: string) => void, key: number] {
  const [{ problem, key }, setLatest] = useState({ problem: '', key: 0 });
  const setProblem = (next: string) =>
    setLatest((last) => (next || last.problem ? { problem: next, key: last.key + 1 } : last));
  return [problem, setProblem, key];
}
