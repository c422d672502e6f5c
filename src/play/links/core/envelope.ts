// The header and checksum round the contents of a link or a code. Both must open in every later release: see docs/formats/links.md.

import { type Bits, bitsOf, numbersIn } from '../../../engine/codec.ts';
import { seededRandom } from '../../../engine/random.ts';
import { ok, type Result, refuse } from '../../../engine/result.ts';
import { fingerprint } from '../../../engine/same.ts';

/** The contents of a link or a code. */
export interface Message {
  /** The id of a `LinkType`. */
  readonly type: number;
  readonly bits: Bits;
}

export type Fault = 'cut-short' | 'damaged' | 'newer' | 'too-large' | 'code-length' | 'code-mistyped';

/** The most characters in a payload. With the site's address it still fits a QR code, and a messenger's message. */
export const LONGEST_PAYLOAD = 2800;

const VERSION = '1';
const BASE_64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
/** The version, the type and the length of the body. */
const HEAD = /^1([\da-z])([\da-z]{3})/;
const HEAD_LENGTH = 5;
const CHECKSUM_LENGTH = 6;

const bitsToText = (bits: Bits, alphabet: string) =>
  numbersIn(bits, Math.log2(alphabet.length))
    .map((digit) => alphabet[digit])
    .join('');

const textToBits = (text: string, alphabet: string) =>
  [...text].map((letter) => bitsOf(alphabet.indexOf(letter), Math.log2(alphabet.length))).join('');

/** Scrambling twice gives the bits back. It keeps mines and answers from a glance, and is no cipher. */
function scrambled(bits: Bits, seed: number): Bits {
  const random = seededRandom(seed);
  return [...bits].map((bit) => Number(bit) ^ Math.floor(random() * 2)).join('');
}

/** A checksum has letters and digits alone, since a messenger may leave a last `-` or `_` off a link. */
const checksumOf = (head: string, bits: Bits) =>
  fingerprint(head + bits)
    .padStart(CHECKSUM_LENGTH, '0')
    .slice(-CHECKSUM_LENGTH);

/** What follows `#/open/` in a link. */
export function payloadOf({ type, bits }: Message): string {
  const length = Math.ceil(bits.length / 6);
  const padded = bits.padEnd(6 * length, '0');
  const head = VERSION + type.toString(36) + length.toString(36).padStart(3, '0');
  const checksum = checksumOf(head, padded);
  return head + bitsToText(scrambled(padded, Number.parseInt(checksum, 36)), BASE_64) + checksum;
}

/** Whatever follows the checksum, such as a full stop that a messenger took for part of the link, is ignored. */
export function readPayload(payload: string): Result<Message, Fault> {
  if (/^[2-9][\da-z]{4}/.test(payload)) return refuse('newer');
  const [head, type = '', length = ''] = HEAD.exec(payload) ?? [];
  if (!head) return refuse(payload.length < HEAD_LENGTH ? 'cut-short' : 'damaged');
  const bodyEnd = HEAD_LENGTH + Number.parseInt(length, 36);
  const end = bodyEnd + CHECKSUM_LENGTH;
  if (payload.length < end) return refuse('cut-short');
  if (end > LONGEST_PAYLOAD) return refuse('too-large');
  const body = payload.slice(HEAD_LENGTH, bodyEnd);
  const checksum = payload.slice(bodyEnd, end);
  if (/[^\w-]/.test(body)) return refuse('damaged');
  const bits = scrambled(textToBits(body, BASE_64), Number.parseInt(checksum, 36));
  return checksumOf(head, bits) === checksum ? ok({ type: Number.parseInt(type, 36), bits }) : refuse('damaged');
}

/** Crockford's: there is no I, L, O or U. */
const BASE_32 = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_LENGTH = 12;
const TYPE_BITS = 3;
const CONTENT_BITS = 47;
const CHECK_BITS = 10;
/** A prime, so that one wrong character, or two neighbours swapped, always changes the remainder. */
const CHECK_PRIME = 1021n;
const CODE_SEED = 7246;

const remainderOf = (bits: Bits) => BigInt(`0b${bits}`) % CHECK_PRIME;

/** Twelve characters, for a type below 8 and up to 47 bits. */
export function codeOf({ type, bits }: Message): string {
  const content = scrambled(bitsOf(type, TYPE_BITS) + bits.padEnd(CONTENT_BITS, '0'), CODE_SEED);
  const check = CHECK_PRIME - remainderOf(content + bitsOf(0, CHECK_BITS));
  return bitsToText(content + bitsOf(Number(check), CHECK_BITS), BASE_32);
}

/** Forgives case, spaces, dashes, and the letters that look like 0, 1 and V. */
export function readCode(typed: string): Result<Message, Fault> {
  const code = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{P}\p{Cf}]/gu, '')
    .replaceAll('O', '0')
    .replaceAll('U', 'V')
    .replace(/[IL|]/g, '1');
  if (code.length !== CODE_LENGTH) return refuse('code-length');
  const bits = /^[\dA-Z]+$/.test(code) && textToBits(code, BASE_32);
  if (!bits || remainderOf(bits) !== 0n) return refuse('code-mistyped');
  const content = scrambled(bits.slice(0, -CHECK_BITS), CODE_SEED);
  return ok({ type: Number.parseInt(content.slice(0, TYPE_BITS), 2), bits: content.slice(TYPE_BITS) });
}

export const OPEN = '/open';

/** More characters than this, and what was typed is a payload. Spaces are not counted. */
const LONGEST_TYPED_CODE = 24;

/** Three groups of four characters. The matches overlap, since a word before a code may have four letters too. */
const CODE_IN_TEXT = /\b(?=((?:[\da-z]{4}[ -]?){3}\b))/gi;

/** The code or the payload in what was typed or pasted, which may be a whole message, or broken over lines. */
export function entered(typed: string): Result<string, Fault> {
  const text = typed.replace(/[\s\p{Cf}]/gu, '');
  const [, inLink] = /(?:#|%23)\/open\/([\w-]*)/.exec(text) ?? [];
  const message = readPayload(inLink ?? text);
  if (message.ok) return ok(payloadOf(message.value));
  const inText = Array.from(typed.matchAll(CODE_IN_TEXT), ([, letters]) => String(letters));
  const code = readCode(inLink ?? inText.find((letters) => readCode(letters).ok) ?? text);
  if (code.ok) return ok(codeOf(code.value));
  return inLink === undefined && text.length <= LONGEST_TYPED_CODE ? code : message;
}
