import { useEffect, useState } from 'preact/hooks';
import { say } from '../../../ui/toast.ts';
import { t } from '../../../words/message.ts';
import type { Answers, Job, Questions } from '../thinking/jobs.ts';

/** A worker that has been silent for this long is taken to be dead. */
const TIMEOUT_MS = 10_000;

let worker: Worker | undefined;
let hasWorkerFailed = false;

/** Starts the worker ahead of its first question, which is then answered at once. */
export function wakeWorker(): Worker | undefined {
  if (!worker && 'Worker' in globalThis) {
    worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', giveUpOnWorker);
  }
  return worker;
}

function giveUpOnWorker(): void {
  if (!hasWorkerFailed) say(t('The computer cannot think in the background, so play may be a little slower.'));
  hasWorkerFailed = true;
  worker?.terminate();
}

function inWorker<Name extends Job>(job: Name, question: Questions[Name]): Promise<Answers[Name]> {
  const { port1: replies, port2 } = new MessageChannel();
  const listening = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  return new Promise<Answers[Name]>((resolve, reject) => {
    const thinker = wakeWorker();
    if (!thinker) return reject();
    thinker.addEventListener('error', reject, { signal: listening.signal });
    timer = setTimeout(reject, TIMEOUT_MS);
    replies.onmessage = ({ data }) => resolve(data);
    thinker.postMessage({ job, question }, [port2]);
  }).finally(() => {
    clearTimeout(timer);
    listening.abort();
    replies.close();
  });
}

/** Answers in a worker, so that the page never waits. If the worker fails, the page does the work from then on. */
export async function think<Name extends Job>(job: Name, question: Questions[Name]): Promise<Answers[Name]> {
  if (!hasWorkerFailed) {
    try {
      return await inWorker(job, question);
    } catch {
      giveUpOnWorker();
    }
  }
  return (await import('../thinking/jobs.ts')).answer(job, question);
}

/**
 * The answer to the question that `ask` makes about `subject`, once it is known. There is none while there is no
 * subject, and it is null if the thinking failed.
 */
export function useThought<Name extends Job, Subject>(
  job: Name,
  subject: Subject | undefined | false,
  ask: (subject: Subject) => Questions[Name],
): Answers[Name] | null | undefined {
  const [thought, setThought] = useState<{ subject: Subject; answer: Answers[Name] | null }>();
  useEffect(() => {
    if (!subject) return;
    let isWanted = true;
    think(job, ask(subject))
      .catch(() => null)
      .then((answer) => isWanted && setThought({ subject, answer }));
    return () => {
      isWanted = false;
    };
  }, [job, subject]);
  return thought?.subject === subject ? thought?.answer : undefined;
}
