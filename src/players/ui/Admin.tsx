import type { JSX } from 'preact';
import { Screen } from '../../ui/Screen.tsx';
import { useStored } from '../../ui/use-stored.ts';
import { loadRoster, ROSTER_KEYS } from '../roster.ts';

export function Admin(_: { path: readonly string[] }): JSX.Element {
  const players = useStored(ROSTER_KEYS, loadRoster);
  return (
    <Screen title="Administrator" parent="/players">
      {players?.map(({ id, name }) => (
        <p key={id}>{name}</p>
      ))}
    </Screen>
  );
}
