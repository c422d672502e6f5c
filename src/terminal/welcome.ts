import { spawn } from 'node:child_process';
import { keepScore } from './bowling/lane.ts';
import { ask, closeInput, isInteractive } from './input.ts';
import { choose, greet, showChoice } from './menu.ts';
import { mines } from './mines/command.ts';
import { say } from './output.ts';
import { serveSite } from './serve.ts';
import { zop } from './zop/command.ts';

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };

async function playInBrowser(): Promise<void> {
  const isWatched = isInteractive();
  closeInput();
  const address = await serveSite();
  if (!isWatched) return;
  spawn(OPENERS[process.platform] ?? 'xdg-open', [address], { stdio: 'ignore', detached: true })
    .on('error', () => say('Open that address in your browser.'))
    .unref();
}

async function playInTerminal(): Promise<void> {
  const { play } = await choose([
    { key: 1, label: 'Mine Sweeper', play: () => mines.run([]) },
    { key: 2, label: 'Zop', play: () => zop.run([]) },
    { key: 3, label: 'Bowling', play: () => keepScore([]) },
    { key: 9, label: 'Exit', play: () => say('Goodbye!') },
  ]);
  say();
  await play();
}

/** What the command does with no arguments. */
export async function welcome(): Promise<void> {
  const ways = [
    { key: 1, label: 'Play in the terminal', play: playInTerminal },
    { key: 2, label: 'Play in the browser', play: playInBrowser },
  ];
  greet('Rainy Day', 'Mine Sweeper for two, the Zop quiz and a bowling scorekeeper.');
  say();
  for (const way of ways) say(...showChoice(way));
  const typed = await ask('Choose, or type anything else to exit: ');
  const way = ways.find(({ key }) => String(key) === typed);
  say();
  await (way ? way.play() : say('Goodbye!'));
}
