import type { JSX } from 'preact';
import { type Result, refuse } from '../../engine/result.ts';
import { games } from '../../games/index.ts';
import { type Fault, readCode, readPayload } from '../../play/links/core/envelope.ts';
import type { ChallengeKind } from '../../play/links/types.ts';
import type { Listing } from '../../play/listing.ts';

const LINKS = games.flatMap((game) => (game.links ?? []).map((links) => ({ game, ...links })));

export async function loadChallengeKinds(): Promise<ChallengeKind[]> {
  const types = await Promise.all(LINKS.map(({ load }) => load()));
  return types.flat().flatMap(({ challenge }) => challenge ?? []);
}

export interface Opened {
  readonly game?: Listing;
  readonly screen: Result<JSX.Element, Fault>;
}

/** Checks a payload or a code, and gives the screen on which it is accepted. */
export async function openLink(payload: string): Promise<Opened> {
  const code = readCode(payload);
  const message = code.ok ? code : readPayload(payload);
  if (!message.ok) return { screen: message };
  const { game, load } = LINKS.find(({ types }) => types.includes(message.value.type)) ?? {};
  const type = (await load?.())?.find(({ id }) => id === message.value.type);
  const open = code.ok ? type?.openCode : type?.open;
  return open ? { game, screen: await open(message.value.bits) } : { screen: refuse('newer') };
}
