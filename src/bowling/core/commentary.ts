import { counted } from '../../engine/words.ts';
import { currentBalls, type Line } from './frames.ts';
import { marks, speakFrame } from './marks.ts';
import { PERFECT_GAME, score, strikeRuns, TURKEY } from './score.ts';
import type { Bowler, Turn } from './state.ts';

/** "Ball 2 · 3 pins standing". */
export const prompt = ({ bowler, rack }: Turn): string =>
  `Ball ${currentBalls(bowler.line).length + 1} · ${counted(rack.standing, 'pin')} standing`;

/** What the lane shouts at a line's last ball, if anything. */
export function cheer(line: Line): string | undefined {
  if (score(line) === PERFECT_GAME) return 'Perfect game!';
  const run = strikeRuns(line).at(-1);
  if (!run) return line.flatMap(marks).at(-1)?.sign === '/' ? 'Spare!' : undefined;
  return run > TURKEY ? `${run} in a row!` : ['Strike!', 'Double!', 'Turkey!'][run - 1];
}

/** The frame just bowled, for those who cannot see the card. */
export const recap = ({ player, line }: Bowler): string =>
  `${player.name}: ${line.slice(-1).map(speakFrame).join()}. Total ${score(line)}.`;
