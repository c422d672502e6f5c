import { isolated } from '../../../../engine/names.ts';
import { labelled } from '../../../../words/lists.ts';
import { t } from '../../../../words/message.ts';
import { currentBalls, FRAMES, type Frame } from '../../scoring/frames.ts';
import { MISS, marks, writeMarks } from '../../scoring/marks.ts';
import { bestPossible, type Feat, feats, PERFECT_GAME, score, strikeRuns } from '../../scoring/score.ts';
import { labelName } from '../../words/labels.ts';
import { modeOf } from '../core/modes.ts';
import { totalsOf } from '../core/series.ts';
import {
  type Bowler,
  frameOf,
  framesOf,
  gameNumber,
  handicapOf,
  hasFinished,
  hasHandicap,
  labelOf,
  type Setup,
  type State,
  scratchOf,
  type Turn,
} from '../core/state.ts';
import { blindOf, blindScore, type Lead, totalsAtSeat } from '../core/teams.ts';

/** "Ball 2 · 3 pins standing". */
export const prompt = ({ bowler, rack }: Turn): string =>
  t('Ball {count} · {standing, plural, one {# pin} other {# pins}} standing', {
    count: currentBalls(bowler.line, bowler.frames).length + 1,
    standing: rack.standing,
  });

export interface Cheer {
  /** "Turkey!" */
  readonly shout: string;
  /** "Three in a row for Bo". */
  readonly detail: string;
  /** How many strikes in a row. None for a spare. */
  readonly run: number;
}

/** What the lane shouts at a bowler's last ball, if anything. */
export function cheer({ line, player: { name } }: Pick<Bowler, 'line' | 'player'>): Cheer | undefined {
  const run = strikeRuns(line).at(-1) ?? 0;
  if (run === 0) {
    const [before, last] = line.flatMap(marks).slice(-2);
    if (last?.sign !== '/') return undefined;
    return {
      shout: t('Spare!'),
      detail: before?.isSplit ? t('{name} makes the split', { name }) : t('{name} clears the pins', { name }),
      run,
    };
  }
  const shout = score(line) === PERFECT_GAME ? t('Perfect game!') : [t('Strike!'), t('Double!'), t('Turkey!')][run - 1];
  const detail =
    run === 1
      ? t('All ten for {name}', { name })
      : t(
          '{run, plural, =2 {Two} =3 {Three} =4 {Four} =5 {Five} =6 {Six} =7 {Seven} =8 {Eight} =9 {Nine} =10 {Ten} =11 {Eleven} =12 {Twelve} other {#}} in a row for {name}',
          { run, name },
        );
  return { shout: shout ?? t('{run}-bagger!', { run }), detail, run };
}

/** A frame, by default the one just bowled, for those who cannot see the card. */
export const spokenFrame = ({ player, line }: Bowler, frame: number = line.length - 1): string =>
  t('{name}: {line}. Total {score}.', {
    name: isolated(player.name),
    line: line
      .slice(frame, frame + 1)
      .map(speakFrame)
      .join(),
    score: score(line),
  });

/** "League · game 2 · no-tap". */
export const occasion = (setup: Setup): string =>
  [
    labelName(labelOf(setup)),
    t('game {gameNumber}', { gameNumber: gameNumber(setup) }),
    framesOf(setup) < FRAMES && t('{frames} frames', { frames: framesOf(setup) }),
    setup.noTap && t('no-tap'),
  ]
    .filter(Boolean)
    .join(' · ');

const LATE_FRAMES = 3;

/** The most that a bowler can still make. It says little before the last three frames, and nothing to a child. */
function withinReach(bowler: Bowler, setup: Setup): string | undefined {
  const isLate =
    modeOf(setup).isSerious && !bowler.isOut && !hasFinished(bowler) && frameOf(bowler) >= FRAMES - LATE_FRAMES;
  return isLate ? t('Can still reach {bestPossible}', { bestPossible: bestPossible(bowler.line) }) : undefined;
}

/** How a card's score is to be taken. */
function terms(bowler: Bowler, setup: Setup): string[] {
  const handicap = handicapOf(bowler, setup);
  const blind = blindOf(bowler, setup);
  const { scratch } = totalsAtSeat(bowler, setup);
  const allowance =
    handicap > 0 ? t('Handicap +{handicap} = {scratch}', { handicap, scratch: scratch + handicap }) : t('No handicap');
  const leaving =
    scratch > scratchOf(bowler)
      ? t('Dropped out: {scratch} with the blind for frames missed', { scratch })
      : t('Dropped out');
  const absence = blind === undefined ? leaving : t('Absent: blind {blind}', { blind });
  return [...(bowler.isOut ? [absence] : []), ...(hasHandicap(setup) ? [allowance] : [])];
}

const FEAT_NAMES: Readonly<Record<Feat, string>> = {
  perfect: t('Perfect game'),
  turkey: t('Turkey'),
  clean: t('Clean game'),
};

/** What a finished card says besides its frames and its score. */
export const remarks = (bowler: Bowler, setup: Setup): string[] => [
  ...terms(bowler, setup),
  ...feats(bowler.line).map((feat) => FEAT_NAMES[feat]),
];

/** What a card says while it is bowled. `earlier` are the series' earlier games. */
export function notesInPlay(bowler: Bowler, state: State, earlier: readonly State[]): string[] {
  const { setup } = state;
  const series =
    earlier.length > 0 &&
    modeOf(setup).isSerious &&
    t('Series {scratch}', { scratch: totalsOf(bowler, [...earlier, state]).scratch });
  return [...terms(bowler, setup), series, withinReach(bowler, setup)].filter((note) => typeof note === 'string');
}

/** "Al is absent: blind 140". */
export const absences = ({ league }: Setup): string[] =>
  league?.teams.flatMap(({ absent }) =>
    absent.map(({ player, average }) =>
      t('{name} is absent: blind {blindScore}', {
        name: isolated(player.name),
        blindScore: blindScore(average, league),
      }),
    ),
  ) ?? [];

/** Why a game, or part of it, counts in no average. A party is not told of averages. */
export function averagesNote({ setup, bowlers }: State): string | undefined {
  if (!modeOf(setup).isSerious) return undefined;
  if (setup.noTap) return t('No-tap games are kept out of the averages.');
  return bowlers.every(hasFinished) ? undefined : t('Unfinished cards are kept out of the averages.');
}

/** Short lines, which hold in a chat's proportional type. Each line of marks can be pasted back as an old game. */
export function cardText({ bowlers, setup }: State, date: string): string {
  const cards = bowlers.map((bowler) => {
    const heading = [labelled(isolated(bowler.player.name), scratchOf(bowler)), ...remarks(bowler, setup)].join(' · ');
    return `${heading}\n${writeMarks(bowler.line)}`.trim();
  });
  return [t('Bowling, {date} · {occasion}', { date, occasion: occasion(setup) }), ...cards].join('\n\n');
}

export const leadInWords = ({ ahead, by }: Lead): string =>
  by === 0 ? t('The teams are level') : t('{name} lead by {by}', { name: isolated(ahead.name), by });

/** "2½". */
export const pointsInWords = (points: number): string => String(points).replace(/^0\.5|\.5/, '½');

const SPOKEN: Readonly<Record<string, string>> = { X: t('strike'), '/': t('spare'), F: t('foul'), [MISS]: t('miss') };

/** "8 split, spare", for those who hear the card. */
export const speakFrame = (frame: Frame): string =>
  marks(frame)
    .map(({ sign, isSplit }) => SPOKEN[sign] ?? (isSplit ? t('{sign} split', { sign }) : sign))
    .join(', ');
