import { createInterface } from 'node:readline';
import { setImmediate } from 'node:timers/promises';
import type { Result } from '../../engine/result.ts';
import type { Line } from '../../games/bowling/scoring/frames.ts';
import { writeMarks } from '../../games/bowling/scoring/marks.ts';
import { runningTotals, score } from '../../games/bowling/scoring/score.ts';
import { textCard } from '../../games/bowling/scoring/text-card.ts';
import { readTypedGame } from '../../games/bowling/words/faults.ts';
import { type Command, Failure, readFlags, UsageError } from '../command.ts';
import { counted } from '../english.ts';
import { complain, say, sayLines } from '../output.ts';
import { keepScore } from './lane.ts';

function printCard(line: Line): void {
  sayLines(textCard(line));
  say(`Total: ${score(line)}`);
}

function printJson(line: Line): void {
  const frames = line.map((frame) => frame.map(({ pins }) => pins));
  say(JSON.stringify({ marks: writeMarks(line), frames, runningTotals: runningTotals(line), total: score(line) }));
}

/** A miss is written “-”, so marks can look like flags. With a space in front, they are read as plain words. */
const escapeMarks = (arg: string) => (/^-[-\dxf/\s|,;]*$/i.test(arg) ? ` ${arg}` : arg);

/** A “--” at the front is two misses if that makes a game, and otherwise the usual end of the flags. */
function readWords(words: readonly string[]): Result<Line> {
  const whole = readTypedGame(words.join(' '));
  if (whole.ok || words[0]?.trim() !== '--') return whole;
  const rest = readTypedGame(words.slice(1).join(' '));
  return rest.ok || words.length === 2 ? rest : whole;
}

/** A bad line is reported and does not stop the rest. */
async function scoreEachLine(print: (line: Line) => void): Promise<void> {
  let number = 0;
  let games = 0;
  let refused = 0;
  for await (const text of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    // Lets a closed output be noticed, however many lines are waiting.
    await setImmediate();
    number++;
    if (text.trim() === '') continue;
    games++;
    const line = readTypedGame(text);
    if (line.ok) print(line.value);
    else {
      refused++;
      complain(`Line ${number}: ${line.reason}`);
    }
  }
  if (games === 0) throw new UsageError('There is no game to score, in the arguments or on standard input.');
  if (refused > 0) throw new Failure(`${refused} of ${counted(games, 'game')} could not be scored.`);
}

export const bowl: Command = {
  name: 'bowl',
  summary: 'Score a game of bowling, or keep score ball by ball',
  help: `Usage: rainy-day bowl [--json] [GAME]
       rainy-day bowl [--ask] [--player NAME]...

Prints a game’s score card, with the total on the last line. GAME is one of:

  marks    'X 7/ 9- X -8 8/ -6 X X X81'
  balls    10 7 3 9 0 10 0 8 8 2 0 6 10 10 10 8 1
  frames   '[[10],[7,3],[9,0],[10],[0,8],[8,2],[0,6],[10],[10],[10,8,1]]'

With no GAME, it reads one game a line from a pipe or a file.
On a terminal, it asks ball by ball.

  --json          Print one line of JSON for each game
  --ask           Ask ball by ball, even through a pipe
  --player NAME   The same, for this bowler; give it once for each`,
  async run(args) {
    const { values, positionals: words } = readFlags(
      args.map(escapeMarks),
      { json: { type: 'boolean' }, ask: { type: 'boolean' }, player: { type: 'string', multiple: true } },
      { allowPositionals: true },
    );
    const isAsked = values.ask || values.player;
    const isScoring = values.json || words.length > 0;
    if (isAsked && isScoring) throw new UsageError('--ask and --player do not go with a game or with --json.');
    if (isAsked || (!isScoring && process.stdin.isTTY)) return keepScore(values.player ?? []);

    const print = values.json ? printJson : printCard;
    if (words.length === 0) return scoreEachLine(print);
    const line = readWords(words);
    if (!line.ok) throw new Failure(line.reason);
    print(line.value);
  },
};
