import type { ComponentChildren, JSX } from 'preact';
import { Chart } from '../../../../ui/Chart.tsx';
import { formatNumber, withDecimals } from '../../../../words/format.ts';
import { t } from '../../../../words/message.ts';
import { isSplit, type Leave, leaveName, SPOTS } from '../../scoring/pins.ts';
import type { Rate } from '../../scoring/tally.ts';
import { FigureTable } from '../../ui/FigureTable.tsx';
import { type Tile, Tiles } from '../../ui/Tiles.tsx';
import { type Card, counts } from '../history.ts';
import { averages, type Statistics, statistics } from '../statistics.ts';

const NONE = '–';

export const percentage = ({ times, chances }: Rate) =>
  chances > 0 ? formatNumber(times / chances, { style: 'percent' }) : NONE;
const outOf = ({ times, chances }: Rate) => t('{times} of {chances}', { times, chances });

export function Part({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Pins({ leave }: { leave: Leave }): JSX.Element {
  return (
    <svg viewBox="-1 -1 8 7.1" aria-hidden="true">
      {SPOTS.map(({ pin, row, column }) => (
        <circle key={pin} cx={column} cy={row * 1.7} r={leave.includes(pin) ? 0.85 : 0.25} />
      ))}
    </svg>
  );
}

/** How often each leave was converted, drawn as its pins. */
function Leaves({ leaves }: Pick<Statistics, 'leaves'>): JSX.Element {
  if (leaves.length === 0) return <small>{t('Enter balls on the pin deck to see which leaves you convert.')}</small>;
  return (
    <ul class="bowling-leaves">
      {leaves.map(({ leave, ...rate }) => (
        <li key={leaveName(leave)} class="card">
          <Pins leave={leave} />
          <small>
            {leaveName(leave)} {isSplit(leave) && t('split')}
          </small>{' '}
          <b>{percentage(rate)}</b> <small>{outOf(rate)}</small>
        </li>
      ))}
    </ul>
  );
}

const RATES = [
  [t('Strikes'), 'strikes'],
  [t('Spares'), 'spares'],
  [t('Opens'), 'opens'],
  [t('Single pins'), 'singlePins'],
  [t('Splits made'), 'splits'],
] as const;

/** All that one bowler's cards come to. `children` stand after the scores, and before the balls. */
export function Report({ cards, children }: { cards: readonly Card[]; children: ComponentChildren }): JSX.Element {
  const figures = statistics(cards);
  if (!figures) return <p class="empty">{t('No whole, standard game matches. Try another season or date.')}</p>;
  const { games, average, highGame, highSeries, byGame, firstBallAverage, leaves } = figures;
  const trend = [
    { name: t('Score'), values: cards.filter(counts).map(({ score }) => score) },
    { name: t('Average'), values: averages(cards), colour: 'var(--one)' },
  ];
  return (
    <>
      <Tiles
        class="bowling-headline"
        of={[
          [t('Average'), average, t('{games, plural, one {# game} other {# games}}', { games })],
          [t('High game'), highGame, ''],
          [
            t('High series'),
            highSeries?.total ?? NONE,
            highSeries ? t('{games, plural, one {# game} other {# games}}', { games: highSeries.games }) : '',
          ],
        ]}
      />
      <Part title={t('Trend')}>
        <div class="card">
          <Chart label={t('Each game’s score, and the average after it')} series={trend} />
        </div>
      </Part>
      {byGame.slice(1).some(Boolean) && (
        <Part title={t('Through a series')}>
          <Tiles
            of={byGame.map((each, index) => [
              t('Game {number}', { number: index + 1 }),
              each?.average ?? NONE,
              each ? t('best {highGame}', { highGame: each.highGame }) : '',
            ])}
          />
        </Part>
      )}
      {children}
      <Part title={t('Ball by ball')}>
        {firstBallAverage === undefined ? (
          <small>{t('These games are totals alone. Score one here to see your strikes, spares and splits.')}</small>
        ) : (
          <>
            <Tiles
              of={[
                ...RATES.map(([name, key]): Tile => [name, percentage(figures[key]), outOf(figures[key])]),
                [t('First ball'), withDecimals(firstBallAverage, 2), t('pins')],
              ]}
            />
            <Leaves leaves={leaves} />
          </>
        )}
      </Part>
    </>
  );
}

const MEASURES: readonly (readonly [name: string, figure: (of: Statistics) => string | number | undefined])[] = [
  [t('Games'), ({ games }) => games],
  [t('Average'), ({ average }) => average],
  [t('High game'), ({ highGame }) => highGame],
  [t('High series'), ({ highSeries }) => highSeries?.total],
  ...[0, 1, 2].map(
    (game) => [t('Game {game}', { game: game + 1 }), ({ byGame }: Statistics) => byGame[game]?.average] as const,
  ),
  ...RATES.map(
    ([name, key]) => [name, (of: Statistics) => (of[key].chances > 0 ? outOf(of[key]) : undefined)] as const,
  ),
];

/** A chart has only so many kinds of line. */
const COLOURS = ['var(--accent)', 'var(--one)', 'var(--good)', 'var(--muted)'];

interface ComparisonProps {
  seasons: readonly { name: string; cards: readonly Card[] }[];
}

/** Seasons side by side, the latest first. One season has nothing to be compared with. */
export function Comparison({ seasons }: ComparisonProps): JSX.Element | null {
  const columns = seasons.flatMap(({ name, cards }) => {
    const figures = statistics(cards);
    return figures ? { name, cards, figures } : [];
  });
  if (columns.length < 2) return null;
  const lines = columns
    .slice(0, COLOURS.length)
    .map(({ name, cards }, index) => ({ name, values: averages(cards), colour: COLOURS[index] }));
  return (
    <Part title={t('Season by season')}>
      <div class="card">
        <Chart label={t('Each season’s average, game by game')} series={lines} />
      </div>
      <FigureTable
        label={t('Seasons compared')}
        headings={[t('Season'), ...columns.map(({ name }) => name)]}
        rows={MEASURES.filter(([, figure]) => columns.some(({ figures }) => figure(figures) !== undefined)).map(
          ([name, figure]) => ({ name, figures: columns.map(({ figures }) => figure(figures) ?? NONE) }),
        )}
      />
    </Part>
  );
}
