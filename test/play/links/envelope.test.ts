import fc from 'fast-check';
import { deflateSync, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { bytes, decode } from '../../../src/engine/codec.ts';
import { packBits, readPackBits } from '../../../src/games/zop/pack-link/core/format.ts';
import { codeOf, entered, payloadOf, readCode, readPayload } from '../../../src/play/links/core/envelope.ts';
import { placed, verdictOf, withResults } from '../../../src/play/links/core/results.ts';
import { senderCodec, senderId } from '../../../src/play/links/core/sender.ts';
import { questions } from '../../games/zop/play.ts';
import { friend } from './links.ts';

const bits = (options) => fc.string({ unit: fc.constantFrom('0', '1'), size: 'max', ...options });
const messages = fc.record({ type: fc.nat(35), bits: bits({ maxLength: 600 }) });
const codeMessages = fc.record({ type: fc.nat(7), bits: bits({ minLength: 47, maxLength: 47 }) });
const PAYLOAD = payloadOf({ type: 1, bits: '1011'.repeat(40) });
const CODE = codeOf({ type: 1, bits: '1011' });

test('any message comes back from its payload, which ends in nothing that a messenger drops', () => {
  fc.assert(
    fc.property(messages, fc.constantFrom('', '.', ')!', 'Seeyou'), (message, tail) => {
      const payload = payloadOf(message);
      expect(payload).toMatch(/^[\w-]+[\da-z]$/);
      const { type, bits } = readPayload(payload + tail).value;
      expect([type, bits]).toEqual([message.type, message.bits.padEnd(bits.length, '0')]);
    }),
  );
});

test('a payload that is cut anywhere is called cut short, and one with any character changed is refused', () => {
  for (const at of Array(PAYLOAD.length).keys()) {
    expect(readPayload(PAYLOAD.slice(0, at)).reason).toBe('cut-short');
    for (const letter of 'Aa0z-%')
      if (PAYLOAD[at] !== letter) expect(readPayload([...PAYLOAD].with(at, letter).join('')).ok).toBe(false);
  }
});

test('a later version, and a payload past the limit, are each refused for what they are', () => {
  expect(readPayload(`2${PAYLOAD.slice(1)}`).reason).toBe('newer');
  expect(readPayload(payloadOf({ type: 9, bits: '1'.repeat(6 * 2800) })).reason).toBe('too-large');
});

test('a code is twelve characters, and is read whatever its case, spacing and look-alikes', () => {
  fc.assert(
    fc.property(codeMessages, (message) => {
      const code = codeOf(message);
      const sloppy = code.toLowerCase().replaceAll('0', 'o').replaceAll('1', 'l').replaceAll('v', 'u');
      expect(code).toMatch(/^[\dA-Z]{12}$/);
      expect(readCode(` ${sloppy.replace(/.{4}/g, '$& – ')}`).value).toEqual(message);
    }),
  );
});

test('a code with one wrong character, or two neighbours swapped, is never taken for another', () => {
  fc.assert(
    fc.property(
      codeMessages,
      fc.nat(10),
      fc.constantFrom(...'0123456789ABCDEFGHJKMNPQRSTVWXYZé'),
      (message, at, letter) => {
        const code = [...codeOf(message)];
        for (const typed of [code.with(at, letter), code.with(at, code[at + 1]).with(at + 1, code[at])])
          if (typed.join() !== code.join()) expect(readCode(typed.join('')).reason).toBe('code-mistyped');
      },
    ),
    { numRuns: 500 },
  );
});

test('what is entered may be a code, a payload, or a whole message broken over lines', () => {
  const message = `Can you beat it?\nhttps://example.org/day/#/open/${PAYLOAD.slice(0, 20)}\r\n${PAYLOAD.slice(20)}. See you!`;
  expect([message, PAYLOAD, CODE.toLowerCase(), `x/#/open/${CODE}`].map((text) => entered(text).value)).toEqual([
    PAYLOAD,
    PAYLOAD,
    CODE,
    CODE,
  ]);
  const faults = ['', CODE.slice(1), `#/open/${PAYLOAD.slice(0, 9)}`, 'https://example.org/something/else/entirely'];
  expect(faults.map((text) => entered(text).reason)).toEqual(['code-length', 'code-length', 'cut-short', 'damaged']);
});

test('a code is found among the words of a message', () => {
  const spaced = CODE.replace(/.{4}(?!$)/g, '$& ');
  const messages = [`code ${spaced}`, `[21:05] Ann: play this one ${spaced} when you get home`, `Try ${CODE}!`];
  expect(messages.map((text) => entered(text).value)).toEqual([CODE, CODE, CODE]);
});

test('a sender’s name arrives as one clean line of a name’s length, and their id is not given away', () => {
  const sent = (name) => decode(senderCodec, senderCodec.write(friend(name))).name;
  expect(['Zoë', ' A\n\u202eB\u001b[2J', 'x'.repeat(99), '👨‍👩‍👧'.repeat(9)].map(sent)).toEqual([
    'Zoë',
    'A B',
    'x'.repeat(24),
    '👨‍👩‍👧'.repeat(5),
  ]);
  expect(senderId('0my1x0a9z-e5f6g7h8')).toMatchInlineSnapshot(`579112397295`);
});

test('a friend’s first result stands, and equals share a place', () => {
  const result = (id, figure) => ({ sender: friend('Ann', id), figures: [figure] });
  const all = withResults([result(1, 9), result(2, 3)], [result(1, 1), result(3, 3)]);
  expect(placed(all, ([a], [b]) => a - b).map(({ figures, place }) => [...figures, place])).toEqual([
    [3, 1],
    [3, 1],
    [9, 3],
  ]);
  expect([-1, 0, 1].map(verdictOf)).toEqual(['won', 'drawn', 'lost']);
});

test('a pack of text comes through whole, and one with media or too much text does not go', () => {
  const pack = { name: 'Rivers <b>', questions: questions(3, { points: 2 }) };
  const renumbered = pack.questions.map((question, index) => ({ ...question, id: `q${index + 1}` }));
  expect(readPackBits(packBits(pack)).value).toEqual({ ...pack, questions: renumbered });
  expect(packBits({ ...pack, questions: questions(1, { media: {} }) })).toBeUndefined();
  expect(packBits({ ...pack, questions: questions(2000) })).toBeUndefined();
});

test('a pack that unpacks past the limit, or is no pack, is refused', () => {
  const faultOf = (json) => readPackBits(bytes(17).write(deflateSync(strToU8(json)))).reason;
  expect(faultOf(' '.repeat(1_000_000))).toBe('too-large');
  const withMedia = JSON.stringify(['A', questions(1, { media: {} })]);
  expect(['{', '["A",[]]', '["A",[{"text":1}]]', withMedia].map(faultOf)).toEqual(Array(4).fill('damaged'));
  expect(readPackBits('1').reason).toBe('damaged');
});
