import { expect, test } from 'vitest';
import { fileFor, questionsFrom, roundNameFor } from '../../../../src/games/zop/media/attach.ts';
import { defaultClip, typedTime, withTimes } from '../../../../src/games/zop/media/times.ts';
import { photo } from '../../../support/media.ts';

const answersOf = (names) =>
  questionsFrom(
    names.map((name) => photo(name)),
    () => 'id',
  ).map(({ options }) => options[0]);

test.each([
  [
    ['10 Petra.jpg', '2 Big_Ben.JPEG', '1. St. Paul’s.png'],
    ['St. Paul’s', 'Big Ben', 'Petra'],
  ],
  [
    ['01 - 99 Red Balloons.mp3', '02 - 1979.m4a'],
    ['99 Red Balloons', '1979'],
  ],
  [
    ['11_Oslo.jpg', '12_Lima.jpg'],
    ['Oslo', 'Lima'],
  ],
  [
    ['50 Cent.jpg', '10 Downing Street.jpg'],
    ['10 Downing Street', '50 Cent'],
  ],
  [
    ['1 Oslo.jpg', '2 Lima.jpg', 'Petra.jpg'],
    ['Oslo', 'Lima', 'Petra'],
  ],
  [
    ['01 Oslo.jpg', '03 Lima.jpg', 'Petra.jpg'],
    ['Oslo', 'Lima', 'Petra'],
  ],
  [
    ['3 Bears.jpg', '4 Seasons.jpg', 'Petra.jpg'],
    ['3 Bears', '4 Seasons', 'Petra'],
  ],
  [
    ['1 Direction.jpg', 'Blur.jpg'],
    ['1 Direction', 'Blur'],
  ],
  [
    ['eiffel-tower.webp', 'Spider-Man.png'],
    ['eiffel tower', 'Spider-Man'],
  ],
  [
    ['1984.jpg', '2.jpg'],
    ['2', '1984'],
  ],
  [
    ['Zoe\u0308\u202e.jpg', '.jpg'],
    ['.jpg', 'Zoë'],
  ],
])('the files %j give the answers %j', (names, answers) => {
  expect(answersOf(names)).toEqual(answers);
});

const CLIP = defaultClip('a'.repeat(64), 100);

test('a round is named after what it holds', () => {
  const [picture, clip] = [photo('a'), { name: 'b', media: CLIP }];
  expect([[picture], [clip], [picture, clip]].map(roundNameFor)).toEqual(['Pictures', 'Music', 'Pictures and sounds']);
});

test.each([
  ['C:\\Quiz\\OSLO.JPG', 'oslo.jpg'],
  ['https://example.org/big%20ben.png?size=2', 'Big Ben.jpeg'],
  ['lima.png', 'lima.png'],
  ['lima.gif', undefined],
  [undefined, undefined],
])('a question that waits for %s is given %s', (mediaName, name) => {
  const files = ['oslo.jpg', 'Big Ben.jpeg', 'lima.jpg', 'lima.png'].map((name) => ({ name }));
  expect(fileFor({ mediaName }, files)?.name).toBe(name);
});

test('a clip’s start and length are typed in minutes or seconds, and it stops at the end of its sound', () => {
  expect(withTimes(CLIP, '1:05', '12,5').value).toMatchObject({ start: 65, length: 12.5 });
  expect(withTimes(CLIP, '90', '0:30').value).toMatchObject({ start: 90, length: 10 });
  expect([65, 12.5, 59.97].map(typedTime)).toEqual(['1:05', '0:12.5', '1:00']);
  expect(withTimes(CLIP, '2:00', '5').reason).toBe('This sound ends at 1:40, so it must start before that.');
  for (const [start, length] of [
    ['1.05', '5'],
    ['-1', '5'],
    ['', '0'],
    ['0', 'long'],
  ])
    expect(withTimes(CLIP, start, length).reason).toMatch(/as 1:05, or in seconds/);
});
