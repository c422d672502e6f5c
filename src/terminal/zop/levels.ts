import type { Random } from '../../engine/random.ts';
import { defaultName, type Seat } from '../../engine/seat.ts';
import { checkLineUp } from '../../players/line-up.ts';
import { nextLevel } from '../../zop/core/commentary.ts';
import { dealSolo } from '../../zop/core/deal.ts';
import type { State } from '../../zop/core/round.ts';
import { difficultiesIn, LEVEL_NUMBERS, LEVELS, type Level } from '../../zop/core/setup.ts';
import { questionsOf } from '../../zop/questions/bank.ts';
import { askUntil, sayRefusal } from '../input.ts';
import { choose } from '../menu.ts';
import { say } from '../output.ts';
import { playRound, type ZopTable } from './round.ts';

const askName = () => askUntil((name) => checkLineUp([{ name }]), `Your name (${defaultName(0)}): `);

async function askLevel(): Promise<Level> {
  say();
  const levels = LEVEL_NUMBERS.map((key) => ({ key, label: difficultiesIn(key) }));
  return (await choose(levels, 'Level: ')).key;
}

/** The level to play after a round, or undefined for the menu. */
async function askWhatNext({ setup, answers }: State): Promise<Level | undefined> {
  if (setup.mode !== 'solo') return undefined;
  const next = nextLevel(setup, answers);
  const { level } = await choose([
    { key: 1, label: next ? `On to level ${next}` : 'Try again', level: () => next ?? setup.level },
    { key: 2, label: 'Levels', level: askLevel },
    { key: 9, label: 'Menu', level: () => undefined },
  ]);
  return level();
}

/**
 * Resumes the round on the table or asks for a new one, then plays round after round for as long as is wanted.
 * `seen` keeps when each question was last asked.
 */
export async function playLevels(table: ZopTable, seen: Map<string, number>, random: Random): Promise<void> {
  async function begin(players: readonly Seat[], level: Level): Promise<boolean> {
    const setup = dealSolo(await questionsOf(LEVELS[level]), { level, seen }, {}, random);
    const begun = setup.ok ? table.begin(players, setup.value) : setup;
    if (!begun.ok) sayRefusal(begun.reason);
    return begun.ok;
  }

  let hasRound = table.look() !== undefined || (await begin(await askName(), await askLevel()));
  while (hasRound) {
    const end = await playRound(table);
    if (!end) return;
    for (const { question } of end.answers) seen.set(question.id, Date.now());
    const level = await askWhatNext(end);
    hasRound = level !== undefined && (await begin(end.players, level));
  }
}
