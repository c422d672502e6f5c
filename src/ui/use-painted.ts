import { useEffect, useState } from 'preact/hooks';

/** False until the component's first frame has been painted. What is slow to draw and can wait should wait for it. */
export function usePainted(): boolean {
  const [isPainted, setPainted] = useState(false);
  useEffect(() => setPainted(true), []);
  return isPainted;
}
