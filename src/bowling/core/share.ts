import { DEFAULT_LABEL } from './facts.ts';
import { writeMarks } from './marks.ts';
import { feats } from './score.ts';
import { type Bowler, gameNumber, handicapOf, type Setup, type State, scratchOf } from './state.ts';

/** "League · game 2 · no-tap". */
export const occasion = (setup: Setup): string =>
  [setup.label ?? DEFAULT_LABEL, `game ${gameNumber(setup)}`, ...(setup.noTap ? ['no-tap'] : [])].join(' · ');

/** What a card says besides its frames and its score. */
export function remarks(bowler: Bowler, setup: Setup): string[] {
  const handicap = handicapOf(bowler, setup);
  const allowance = handicap > 0 ? `Handicap +${handicap} = ${scratchOf(bowler) + handicap}` : 'No handicap';
  return [...(setup.handicap ? [allowance] : []), ...(bowler.isOut ? ['Dropped out'] : []), ...feats(bowler.line)];
}

/** Short lines, which hold in a chat's proportional type. Each line of marks can be pasted back as an old game. */
export function shareText({ bowlers, setup }: State, date: string): string {
  const cards = bowlers.map((bowler) => {
    const heading = [`${bowler.player.name}: ${scratchOf(bowler)}`, ...remarks(bowler, setup)].join(' · ');
    return `${heading}\n${writeMarks(bowler.line)}`.trim();
  });
  return [`Bowling, ${date} · ${occasion(setup)}`, ...cards].join('\n\n');
}
