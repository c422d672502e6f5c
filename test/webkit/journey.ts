// In WebKit, the engine of every browser on an iPhone: play, stop the server, reload, resume.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { AUTOPLAYER, GAMES, OVER } from '../e2e/faults/play.ts';
import { serveSite } from '../e2e/site.ts';
import { until, withWebKit } from './driver.ts';

const autoplayer = await readFile(AUTOPLAYER, 'utf8');
const site = await serveSite();

await withWebKit(process.argv[2], async ({ open, reload, run, press }) => {
  const ask = (question) => run(`${autoplayer}; return autoplayer.${question};`);
  const shows = (words) => until(words, async () => (await run('return document.body.innerText')).includes(words));
  const gameShown = () => until('the game', async () => (await ask('progress()')) >= 0);

  await open(site.url);
  await shows('Ready offline');
  const left = new Map();
  for (const game of GAMES) {
    await open(`${site.url}#/${game}/new`);
    await press('Start');
    await gameShown();
    await ask('move(0.1)');
    left.set(game, await ask('move(0.1)'));
  }

  site.stop();
  for (const game of GAMES) {
    await open(`${site.url}#/${game}`);
    await reload();
    await press('Resume');
    await gameShown();
    let shown = await ask('progress()');
    assert.equal(shown, left.get(game), `${game} did not resume where it was left`);
    while (shown !== OVER) shown = await ask('move(0.1)');
    console.log(`WebKit: ${game} resumed offline and was played to its end`);
  }

  // Records has not been opened before, so its code can only come from the offline copy.
  await open(`${site.url}#/records`);
  await reload();
  await shows('History');
  assert.equal(await run('return document.querySelectorAll("[aria-label=History] > li").length'), GAMES.length);
  console.log('WebKit: the history lists each game once');
}).finally(site.stop);
