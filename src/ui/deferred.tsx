import type { ComponentType, FunctionComponent } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';

type OnDemand<Props> = FunctionComponent<Props> & {
  /** Fetches the code now, so that the component will be shown with no blank frame before it. */
  fetchAhead(): Promise<void>;
};

/** A component whose code is fetched when it is first shown. A failure is thrown to the screen's error boundary. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>): OnDemand<Props> {
  let Loaded: ComponentType<Props> | undefined;
  const fetchCode = async () => {
    Loaded ??= await load();
  };
  function Deferred(props: Props) {
    const [settled, setSettled] = useState<{ error?: unknown }>();
    useLayoutEffect(() => {
      if (Loaded) return;
      fetchCode().then(
        () => setSettled({}),
        (error: unknown) => setSettled({ error }),
      );
    }, []);
    if (settled?.error) throw settled.error;
    return Loaded ? <Loaded {...props} /> : null;
  }
  // A failure here is met again when the component is shown.
  return Object.assign(Deferred, { fetchAhead: () => fetchCode().catch(() => undefined) });
}

/** False until the component's first frame has been painted. What is slow to draw and can wait should wait for it. */
export function usePainted(): boolean {
  const [isPainted, setPainted] = useState(false);
  useEffect(() => setPainted(true), []);
  return isPainted;
}

/** Long enough for a slow phone to get from a game's first screen to its board. */
const OPENING_MS = 1500;

/** Puts off work that nobody is waiting for. An effect is too soon: on a busy page it can run before the first paint. */
export function afterOpening(work: () => void): () => void {
  const timer = setTimeout(work, OPENING_MS);
  return () => clearTimeout(timer);
}
