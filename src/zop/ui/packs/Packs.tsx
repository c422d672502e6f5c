import type { JSX } from 'preact';
import { counted } from '../../../engine/words.ts';
import { Screen } from '../../../ui/Screen.tsx';
import { useStored } from '../../../ui/use-stored.ts';
import { listPacks, PACK_KEYS } from './shelf.ts';

export function Packs(_: { path: readonly string[] }): JSX.Element {
  const packs = useStored(PACK_KEYS, listPacks);
  return (
    <Screen title="Your questions" parent="/zop">
      {packs?.map(({ id, name, count }) => (
        <a key={id} class="card list-link" href={`#/zop/new/${id}`}>
          <b>{name}</b> <small>{counted(count, 'question')}</small>
        </a>
      ))}
    </Screen>
  );
}
