import { useEffect, useState } from 'preact/hooks';

/** Whether there is room for the full sheet: every bowler's ten frames in a row. */
export function useWide(): boolean {
  const [query] = useState(() => matchMedia('(min-width: 46em) and (min-height: 30em)'));
  const [isWide, setWide] = useState(query.matches);
  useEffect(() => {
    const follow = () => setWide(query.matches);
    query.addEventListener('change', follow);
    return () => query.removeEventListener('change', follow);
  }, [query]);
  return isWide;
}
