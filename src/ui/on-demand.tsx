import type { ComponentType } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** A component whose code is fetched when it is first shown. A failure is thrown to the screen's error boundary. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return function OnDemand(props: Props) {
    const [settled, setSettled] = useState<{ error?: unknown }>();
    useLayoutEffect(() => {
      if (Loaded) return;
      load().then(
        (component) => {
          Loaded = component;
          setSettled({});
        },
        (error: unknown) => setSettled({ error }),
      );
    }, []);
    if (settled?.error) throw settled.error;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
