import { ok } from '../../engine/result.ts';
import type { Seat } from '../../engine/seat.ts';
import { LARGEST } from '../../games/mines/board/limits.ts';
import { type Board, PRESET_IDS, PRESETS, SMALLEST } from '../../games/mines/duel/core/boards.ts';
import { LEVELS } from '../../games/mines/duel/core/opponents.ts';
import { rematch } from '../../games/mines/duel/core/outcome.ts';
import { deal, SIDES } from '../../games/mines/duel/core/setup.ts';
import type { State } from '../../games/mines/duel/core/state.ts';
import { mines as definition } from '../../games/mines/duel/definition.ts';
import { computerSeat } from '../../games/mines/duel/words/names.ts';
import { checkBoard } from '../../games/mines/duel/words/refusals.ts';
import { checkLineUp } from '../../players/line-up.ts';
import { type Command, oneOf, orUsageError, randomFrom, readFlags, UsageError, wholeNumber } from '../command.ts';
import { sayRefusal } from '../input.ts';
import { greet, runMenu, withGoodbye } from '../menu.ts';
import { say } from '../output.ts';
import { SaveFile } from '../save-file.ts';
import { playMines } from './play.ts';

const TAGLINE = 'Take turns to pick a cell, and find more mines than your rival.';

function boardFrom({ board = 'classic', size, mines }: { board?: string; size?: string; mines?: string }): Board {
  const preset = PRESETS[oneOf('--board', PRESET_IDS, board)];
  const sides = size === undefined ? undefined : /^(\d+)[x×](\d+)$/i.exec(size);
  if (sides === null) throw new UsageError(`--size takes columns and rows, such as 10x8, not “${size}”.`);
  const { columns, rows } = sides ? { columns: Number(sides[1]), rows: Number(sides[2]) } : preset;
  const asDenseAsPreset = Math.round((preset.mines * columns * rows) / (preset.columns * preset.rows));
  const count = mines === undefined ? asDenseAsPreset : wholeNumber('--mines', mines);
  return orUsageError(checkBoard({ ...preset, columns, rows, mines: count }));
}

function playersFrom({ player: names = [], computer }: { player?: string[]; computer?: string }): Seat[] {
  const computers = computer === undefined ? [] : [computerSeat(oneOf('--computer', LEVELS, computer))];
  if (names.length + computers.length > SIDES.length) throw new UsageError('Mine Sweeper is for two players.');
  const people = SIDES.slice(0, SIDES.length - computers.length).map((side) => ({ name: names[side] ?? '' }));
  return orUsageError(checkLineUp([...people, ...computers]));
}

export const mines: Command = {
  name: 'mines',
  summary: 'Play Mine Sweeper, with a friend or against the computer',
  help: `Usage: rainy-day mines [OPTIONS]

${TAGLINE}
The options are for new games. An unfinished game resumes as it was.

  --board NAME       ${PRESET_IDS.join(', ').toLowerCase()} (the first is the default)
  --size CxR         Other columns and rows, from ${SMALLEST.columns}x${SMALLEST.rows} to ${LARGEST.columns}x${LARGEST.rows}
  --mines N          Another number of mines
  --computer LEVEL   Play the computer: ${LEVELS.join(', ')}
  --player NAME      A player’s name; give it twice for two
  --seed N           Lay the same mines each time`,
  async run(args) {
    const { values } = readFlags(args, {
      board: { type: 'string' },
      size: { type: 'string' },
      mines: { type: 'string' },
      computer: { type: 'string' },
      player: { type: 'string', multiple: true },
      seed: { type: 'string' },
    });
    const board = boardFrom(values);
    const players = playersFrom(values);
    const random = randomFrom(values.seed);
    const saves = new SaveFile(definition);
    let finished: State | undefined;

    const begin = () =>
      finished
        ? saves.begin(finished.players, rematch(finished, random))
        : saves.begin(players, deal(board, 0, random));
    async function start(): Promise<void> {
      const unfinished = saves.catchUp();
      const session = unfinished ? ok(unfinished) : await begin();
      if (!session.ok) return sayRefusal(session.reason);
      finished = await playMines(session.value, random);
      if (finished) say('Choose Start for a rematch.');
    }
    function reset(): void {
      finished = undefined;
    }

    greet(definition.name, TAGLINE);
    if (args.length > 0 && saves.catchUp()) sayRefusal('Your options are for a new game. Choose New to use them now.');
    await withGoodbye(saves, () => runMenu(saves, { start, reset }));
  },
};
