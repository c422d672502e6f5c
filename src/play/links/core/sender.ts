import { type Codec, fields, mapped, oneOf, text, whole } from '../../../engine/codec.ts';
import { cleanName } from '../../../engine/names.ts';
import { fingerprint } from '../../../engine/same.ts';
import type { Rival } from '../../../engine/seat.ts';
import { ANIMALS, COLOURS } from '../../../players/looks.ts';

/** Whoever made a link, as a seat. Their name is empty if they have not given one. */
export interface Sender {
  readonly name: string;
  readonly rival: Rival;
}

const ID_BITS = 40;
const MOST_CHARACTERS = 24;
/** Enough for the longest name in any script. One that is built of joined emoji may be cut. */
const MOST_BYTES = 96;

/** What links say in place of a person's id, or a seat's. It is the same in every link, and gives the id to nobody. */
export const senderId = (id: string): number => Number.parseInt(fingerprint(id).slice(-8), 36) % 2 ** ID_BITS;

export const senderIdCodec: Codec<number> = whole(ID_BITS);

function truncated(name: string): string {
  const characters = Array.from(new Intl.Segmenter().segment(cleanName(name)), ({ segment }) => segment);
  const kept = characters.slice(0, MOST_CHARACTERS);
  while (new TextEncoder().encode(kept.join('')).length > MOST_BYTES) kept.pop();
  return kept.join('');
}

export const senderCodec: Codec<Sender> = fields<Sender>({
  name: mapped(text(7), truncated, truncated),
  rival: fields<Rival>({ id: senderIdCodec, animal: oneOf<string>(ANIMALS, 6), colour: oneOf<string>(COLOURS, 4) }),
});
