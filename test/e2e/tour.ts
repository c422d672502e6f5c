import { expect } from '@playwright/test';
import { press } from './site.ts';

// Every screen and important state, in legs that each start from an empty device. A leg calls `stop` at each sight.

/** As long as names may be, with and without a place to break the line. */
const [ANN, BO] = ['Wilhelmina Featherington', 'Maximilianbartholomewson'];
const FRIENDS = ['Priya', 'Tom', 'Zoë', 'Grandad Joe', 'Kwame', 'Mei'];

const follow = (page, name) => page.getByRole('link', { name }).first().click();
const choose = (page, name) => page.getByRole('radio', { name }).first().check();
const see = (page, text) => expect(page.getByText(text).first()).toBeVisible();
const button = (page, name) => page.getByRole('button', { name });

async function open(page, path, title) {
  await page.evaluate((hash) => location.assign(`#${hash}`), path);
  await expect(page.getByRole('heading', { level: 1, name: title })).toBeVisible();
}

async function seat(page, person, names) {
  for (const [index, name] of names.entries()) await page.getByLabel(`Name of ${person} ${index + 1}`).fill(name);
}

async function chooseSecret(page, label, secret) {
  for (const field of [label, 'Type it again']) await page.getByLabel(field).fill(secret);
}

async function mineSweeper(page, stop) {
  await follow(page, /Mine Sweeper/);
  await see(page, 'New game');
  await stop('menu');
  await press(page, 'New game');
  await seat(page, 'player', [ANN, BO]);
  await stop('new game');
  await choose(page, /Custom/);
  await choose(page, 'The computer');
  await stop('custom game against the computer');
  await choose(page, 'A friend');
  await choose(page, /Flags/);
  await seat(page, 'player', [ANN, BO]);
  await press(page, 'Start');
  await page.getByRole('gridcell', { name: 'H8, hidden' }).click();
  await stop('aiming', { inPlay: true });
  const hidden = page.getByRole('gridcell', { name: /hidden/ });
  const typeHiddenCell = async () => {
    const [cell] = (await hidden.nth((await hidden.count()) >> 1).getAttribute('aria-label')).split(',');
    await page.getByRole('textbox').fill(cell);
    return cell;
  };
  // The bomb is only for whoever is behind.
  do {
    const cell = await typeHiddenCell();
    await page.keyboard.press('Enter');
    await see(page, `at ${cell}`);
  } while (await button(page, /^Bomb$/).isDisabled());
  await press(page, 'Bomb');
  const target = await typeHiddenCell();
  await stop('aiming the bomb', { inPlay: true });
  await press(page, `Bomb ${target}`);
  await press(page, 'Hint');
  await see(page, 'Allow the hint');
  await stop('asking for a hint');
  await press(page, 'Allow the hint');
  await expect(page.getByRole('gridcell', { name: /chance/ }).first()).toBeVisible();
  await stop('hint', { inPlay: true });
  await press(page, 'More');
  await press(page, 'Resign');
  await press(page, `${BO} resigns`);
  await see(page, 'Rematch');
  await stop('end', { inPlay: true });
  await press(page, 'Review');
  await press(page, 'Next move');
  await stop('review');
  await open(page, '/mines/new', 'New game');
  await choose(page, /Classic/);
  await press(page, 'Start');
  await page.getByRole('gridcell', { name: 'C3, hidden' }).click();
  await stop('small board', { inPlay: true });
  await press(page, 'Pause');
  await see(page, 'Resume');
  await stop('menu with a game to resume');
}

async function answer(page) {
  await expect(page.locator('.zop-option').first()).toBeEnabled();
  await page.keyboard.press('A');
  await see(page, '✓ Right answer');
}

async function zop(page, stop) {
  await follow(page, /Zop/);
  await see(page, 'New game');
  await stop('menu');
  await open(page, '/zop/rules', 'Rules');
  await stop('rules');
  await open(page, '/zop/difficulties', 'Difficulties');
  await stop('difficulties');
  await open(page, '/zop/new', 'New game');
  await page.getByRole('textbox').fill(ANN);
  await stop('new game');
  await press(page, 'Start');
  await see(page, 'question 1');
  await stop('question', { inPlay: true });
  await answer(page);
  await stop('verdict', { inPlay: true });
  while (await button(page, 'Next question').isVisible()) {
    await page.keyboard.press('Enter');
    await answer(page);
  }
  await press(page, 'See the result');
  await see(page, 'Recap');
  await stop('recap');
  await open(page, '/zop/progress', 'Progress');
  await see(page, 'Strengths');
  await stop('progress');
  await open(page, '/zop/practice', 'Practice');
  await see(page, ANN);
  await stop('practice');
  await press(page, `Practise as ${ANN}`);
  await see(page, 'Practice · question 1');
  await stop('practising', { inPlay: true });
  await open(page, '/zop/party', 'New game');
  await seat(page, 'player', [ANN, BO]);
  await stop('new party');
  await press(page, 'Start');
  await press(page, 'I’m ready');
  await answer(page);
  await stop('party verdict', { inPlay: true });
  await page.keyboard.press('Enter');
  await see(page, 'Pass to');
  await stop('passing the phone', { inPlay: true });
  await open(page, '/', 'Rainy Day');
  await see(page, 'to practise');
  await stop('home with things waiting');
}

async function packs(page, stop) {
  await open(page, '/zop/packs', 'Your questions');
  await see(page, 'Make Zop your own');
  await stop('no packs');
  await press(page, 'Import questions');
  await page
    .getByLabel('Or paste questions')
    .fill('Question,A,B,C,Answer\nWhich is a fish?,Seal,Cod,Crab,2\nWhich can fly?,Bat,Cat,Rat,1\nNo key?,Yes,No');
  await stop('import');
  await press(page, 'Read pasted questions');
  await page.getByText('Choose the columns myself').click();
  await stop('choosing columns');
  await button(page, /counting from 1/).click();
  await page.getByLabel('Name of the pack').fill('Year 5 animals and their habitats');
  await stop('preview');
  await press(page, 'Save pack');
  await press(page, 'Show and edit questions');
  await see(page, 'Which can fly?');
  await stop('pack');
  await press(page, 'Edit: Which is a fish?');
  await page.getByText('Explanation and more').click();
  await stop('editing a question');
}

async function bowling(page, stop) {
  await follow(page, /Bowling/);
  await see(page, 'New game');
  await stop('menu');
  await press(page, 'New game');
  for (const _ of [BO, ...FRIENDS]) await press(page, 'Add a bowler');
  await seat(page, 'bowler', [ANN, BO, ...FRIENDS]);
  await press(page, 'Start');
  await see(page, 'to bowl');
  await page.keyboard.type('x7/9-f/x81--x7');
  await see(page, '3 pins standing');
  await stop('eight bowlers', { inPlay: true });
  await button(page, /^Frame 2: 7/).click();
  await see(page, 'Save');
  await stop('correction');
  await press(page, 'Cancel');
  await press(page, 'More');
  await see(page, 'End early');
  await stop('more');
  await press(page, 'End early');
  await press(page, 'End the game');
  await see(page, 'Next game');
  await open(page, '/bowling/new', 'New game');
  for (let bowler = 8; bowler > 2; bowler--) await press(page, `Remove bowler ${bowler}`);
  await page.getByText('Options').click();
  await choose(page, 'Handicap');
  await page.getByLabel(`${ANN}’s average`).fill('140');
  await stop('new game');
  await press(page, 'Start');
  await press(page, 'Pin deck');
  for (const name of ['Pin 7', 'Pin 10', 'Enter 8']) await press(page, name);
  await see(page, '2 pins standing');
  await stop('pin deck', { inPlay: true });
  await page.keyboard.type(`1${'x9-'.repeat(8)}x72xx7`);
  await see(page, 'Next game');
  await stop('end');
  await press(page, 'Share');
  await see(page, 'As an image');
  await stop('sharing');
  await open(page, '/bowling/old', 'Old game');
  await page.getByLabel('Total or marks').fill('301');
  await press(page, 'Save game');
  await stop('old game refused');
  await open(page, '/bowling/statistics', 'Statistics');
  await see(page, 'Trend');
  await stop('statistics');
}

async function household(page, stop) {
  await stop('home', { hasMoved: false });
  await follow(page, 'Records');
  await see(page, 'No finished games');
  await stop('no records');
  await open(page, '/players', 'Players');
  await stop('no players');
  await follow(page, 'Sign up');
  await page.getByLabel('Name').fill(BO);
  await chooseSecret(page, 'PIN or password (optional)', '1234');
  await stop('signing up');
  await press(page, 'Sign up');
  await press(page, 'Set it up');
  await see(page, 'no administrator yet');
  await stop('setting up an administrator');
  await open(page, '/settings', 'Settings');
  await stop('settings');
  await page.getByLabel('Restore backup').setInputFiles('test/fixtures/backup-format-1.json');
  await see(page, 'Restore this backup?');
  await stop('restore preview');
  await press(page, 'Restore');
  await see(page, 'Backup restored.');
  await open(page, '/records', 'Records');
  await stop('records');
  await follow(page, /^Ann$/);
  await see(page, 'Head to head');
  await stop('a player’s record');
  await open(page, '/players', 'Players');
  await stop('players');
  await press(page, 'Sign in Zoë 🌧️');
  await see(page, 'Forgot PIN?');
  await stop('signing in');
  await press(page, 'Cancel');
  await follow(page, `Edit ${BO}`);
  await see(page, 'Your profile');
  await stop('profile');
  await open(page, '/admin/recover', 'Administrator');
  await stop('recovering the password');
  await open(page, '/admin', 'Administrator');
  await page.getByLabel('Administrator’s password').fill('umbrella stand');
  await press(page, 'Unlock');
  await see(page, 'Reset the app');
  await stop('administrator’s tools');
}

async function help(page, stop) {
  await follow(page, 'Help');
  await see(page, 'Bowling');
  await stop('contents');
  await open(page, '/mines', 'Mine Sweeper');
  await follow(page, 'How to play');
  await expect(page.getByRole('table').first()).toBeVisible();
  await stop('a page with tables');
}

export const TOUR = { Help: help, 'Mine Sweeper': mineSweeper, Zop: zop, packs, bowling, household };
