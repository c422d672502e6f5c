import { render, screen, within } from '@testing-library/preact';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { resultsCsv } from '../../src/app/records/Downloads.tsx';
import { placeByScore } from '../../src/engine/outcome.ts';
import { newId } from '../../src/engine/random.ts';
import { startGame } from '../../src/play/start.ts';
import { finishedGames, loadNamedLog, unfinishedGames } from '../../src/players/history.ts';
import { loadCandidates, mustAskWho, notePicked, rememberLineUp, shownSeats } from '../../src/players/last-line-up.ts';
import { charactersOf } from '../../src/players/line-up.ts';
import { deleteOwnProfile, editOwnDetails, signUp } from '../../src/players/own-profile.ts';
import { saveNewPeople } from '../../src/players/profile-changes.ts';
import { profiles, seatOf } from '../../src/players/profiles.ts';
import { loadRoster } from '../../src/players/roster.ts';
import { shortNames } from '../../src/players/short-names.ts';
import { signOut } from '../../src/players/sign-in.ts';
import { admitSeated, readmit, usualSeats } from '../../src/players/ui/admit.ts';
import { askToName } from '../../src/players/ui/ask-to-name.ts';
import { useSeats } from '../../src/players/ui/use-people.ts';
import { saveItem } from '../../src/storage/collection.ts';
import { saveGame } from '../../src/storage/games.ts';
import { wordEntry } from '../../src/words/log.ts';
import { resultLine } from '../../src/words/report.ts';
import { press, type } from '../support/app.tsx';
import { leaveDevice, restoreFile } from '../support/backups.ts';
import { counting, played, seats } from '../support/counting.ts';
import { emptySeats } from '../support/people.ts';
import { HOUR, join, logLines, names, pass, useHousehold } from './household.ts';

useHousehold();

/** Counting, with a result that names its players. */
const duel = {
  ...counting,
  versions: [
    {
      ...counting.versions[0],
      outcome: ({ total }) => (total < 10 ? undefined : { seats: placeByScore([1, 0]), ranked: true, report: 0 }),
    },
  ],
  wordReport: (winner, players) => `${players[winner].name} won 1–0 against ${players[1 - winner].name}`,
};

async function play(players, moves = [10]) {
  const id = newId(Date.now(), Math.random);
  await saveGame(played(duel, 0, moves, { id, players, at: Date.now() }), false);
  pass(5000);
  return id;
}

const rename = ({ playerId }, name) => editOwnDetails(playerId, { name });

const results = async () => (await finishedGames()).map((game) => resultLine(game, [duel]));
const namesIn = (some) => some.map(({ name }) => name);

const DUEL = { id: 'mines', least: 2, most: 2 };
const ROUND = { id: 'zop', least: 1, most: 1 };
const LANE = { id: 'bowling', least: 1, most: 8 };
const startsWith = async (lineUp) => namesIn(await shownSeats(lineUp));

describe('Start', () => {
  test('seats Player 1 and Player 2 on a new device, and makes nobody of them', async () => {
    expect(await usualSeats(DUEL)).toMatchObject([{ unnamed: 1 }, { unnamed: 2 }]);
    expect(await names()).toEqual([]);
  });

  test('seats two people who have arrived since, and seats them after a restore too', async () => {
    await rememberLineUp('mines', emptySeats(2));
    const both = [await join('Ann'), await join('Bo')].map(seatOf);
    expect(await usualSeats(DUEL)).toEqual(both);
    await restoreFile(await leaveDevice());
    expect(await usualSeats(DUEL)).toEqual(both);
  });

  test('remembers each kind of play’s own people, until they are deleted', async () => {
    const [ann, bo, cy] = await saveNewPeople(seats('Ann', 'Bo', 'Cy'));
    await rememberLineUp('zop', [cy]);
    await rememberLineUp('mines', [bo, ann]);
    expect([await startsWith(DUEL), await startsWith(ROUND)]).toEqual([['Bo', 'Ann'], ['Cy']]);
    await deleteOwnProfile(cy.playerId);
    expect(await startsWith(ROUND)).toEqual(['Player 1']);
  });

  test('must ask among several people, until one of them or Player 1 is chosen', async () => {
    const asked = [];
    for (const step of [
      () => rememberLineUp('zop', emptySeats(1)),
      () => join('Ann'),
      () => join('Bo'),
      () => rememberLineUp('zop', emptySeats(1)),
      async () => rememberLineUp('zop', [seatOf(await join('Cy'))]),
      async () => deleteOwnProfile((await loadRoster())[2].id),
    ]) {
      pass(1000);
      await step();
      asked.push(await mustAskWho(ROUND));
    }
    expect(asked).toEqual([false, false, true, false, false, true]);
  });

  test('passes over whoever has signed out, but not one whose sign-in has only lapsed', async () => {
    const both = [await join('Ann', '1234'), await join('Bo')];
    await rememberLineUp('mines', both.map(seatOf));
    await signOut(both[1].id);
    pass(5 * HOUR);
    expect(await startsWith(DUEL)).toEqual(['Ann', 'Player 2']);
  });

  test('offers someone from an import only in Bowling, until they are picked elsewhere', async () => {
    for (const name of ['Al', 'Di']) await saveItem(profiles, name, { name, onlyIn: 'bowling' });
    const offered = async ({ id }) => namesIn((await loadCandidates(id)).filter(({ isOffered }) => isOffered));
    expect([await startsWith(DUEL), await offered(DUEL), await offered(LANE)]).toEqual([
      ['Player 1', 'Player 2'],
      [],
      ['Al', 'Di'],
    ]);
    await notePicked('zop', [{ name: 'Di', playerId: 'Di' }]);
    expect(await offered(DUEL)).toEqual(['Di']);
  });
});

test('each new name gets an id and an animal of its own, which it keeps as others come', async () => {
  await saveNewPeople(seats('Ann'));
  const [ann] = await loadRoster();
  await saveNewPeople(seats(...'BCDEFGHIJKLMNOP', 'ann'));
  const roster = await loadRoster();
  expect(roster[0]).toEqual(ann);
  expect([roster.length, new Set(roster.map(({ animal }) => animal)).size]).toEqual([16, 16]);
});

describe('someone who typed their name, and then changes it', () => {
  async function renamed(moves) {
    const both = await saveNewPeople(seats('Ann', 'Bo'));
    await rememberLineUp('mines', both);
    await play(both, moves);
    await rename(both[0], 'Annie');
    return both;
  }

  test('is the same person for Start and for a rematch, and leaves the old name free', async () => {
    const both = await renamed();
    const [other] = await saveNewPeople(seats('Ann'));
    expect(other.playerId).not.toBe(both[0].playerId);
    for (const again of [usualSeats(DUEL), readmit(both)])
      expect(await again).toEqual([{ ...both[0], name: 'Annie' }, both[1]]);
  });

  test('has the new name in History and the CSV, but not in the log', async () => {
    await renamed();
    expect(await results()).toEqual(['Annie won 1–0 against Bo']);
    expect(resultsCsv(await finishedGames(), [duel])).toContain(',Annie,1,1,won,yes,Annie won 1–0 against Bo,');
    expect(await logLines(duel)).toContain('Counting: Ann won 1–0 against Bo');
  });

  test('must give a PIN that they added since, before their game is resumed or started over', async () => {
    const both = await renamed([1]);
    await signUp({ name: 'Annie' }, '1234', both[0].playerId);
    await signOut(both[0].playerId);
    for (const act of [() => admitSeated(both), () => startGame(duel, both, 0)]) {
      const done = act();
      within(await screen.findByRole('dialog', { name: 'Sign in as Annie' }))
        .getByRole('button', { name: 'Cancel' })
        .click();
      expect((await done)?.ok).toBeFalsy();
    }
    expect(await unfinishedGames()).toHaveLength(1);
  });
});

test('a name that is also a word of the result is reworded only where it is a name', async () => {
  const both = await saveNewPeople(seats('won', '1'));
  await play(both);
  await rename(both[0], 'Wendy');
  await rename(both[1], 'Una');
  expect(await results()).toEqual(['Wendy won 1–0 against Una']);
});

test('naming Player 1 makes that game theirs, in the log too, and no other game', async () => {
  const unnamed = emptySeats(2);
  await play(emptySeats(2, 'other'));
  await play(unnamed);
  const Board = () => <p>{namesIn(useSeats(unnamed)).join(' v ')}</p>;
  render(<Board />);
  const naming = askToName({ game: 'counting', players: unnamed }, 0);
  await type('Name', 'player 2');
  await press('Save');
  await screen.findByText('Type their own name.');
  await type('Name', 'Ann');
  await press('Save');
  await naming;
  await screen.findByText('Ann v Player 2');
  expect(await results()).toEqual(['Ann won 1–0 against Player 2', 'Player 1 won 1–0 against Player 2']);
  expect((await loadNamedLog()).map((entry) => wordEntry(entry, [duel]))).toEqual(
    expect.arrayContaining(['Counting: Ann won 1–0 against Player 2', 'Counting: Player 1 won 1–0 against Player 2']),
  );
  expect(namesIn(await readmit(unnamed))).toEqual(['Ann', 'Player 2']);
});

describe('short names', () => {
  test.each([
    [
      ['Ann', 'Bartholomew Jones'],
      ['Ann', 'Bartholom…'],
    ],
    [
      ['Mary Elizabeth', 'Bo'],
      ['Mary', 'Bo'],
    ],
    [
      ['Alexandria Smith', 'Alexandria Jones'],
      ['Alex…Smith', 'Alex…Jones'],
    ],
    [
      ['Christopher A', 'Christopher B'],
      ['Chri…her A', 'Chri…her B'],
    ],
  ])('%j are %j', (names, short) => expect(shortNames(seats(...names))).toEqual(short));

  test('the computer’s is never cut', () => {
    expect(shortNames([{ name: 'Computer (Hard)', computer: 'hard' }], 6)).toEqual(['Computer (Hard)']);
  });

  test('are distinct, and either fit or are whole', () => {
    const name = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '🌧️'), minLength: 1, maxLength: 24, size: 'max' });
    const property = fc.property(
      fc.uniqueArray(name, { maxLength: 6 }),
      fc.integer({ min: 4, max: 12 }),
      (names, longest) => {
        const short = shortNames(seats(...names), longest);
        expect(new Set(short).size).toBe(names.length);
        for (const [at, one] of short.entries())
          expect(charactersOf(one).length <= longest || one === names[at]).toBe(true);
      },
    );
    fc.assert(property);
  });
});
