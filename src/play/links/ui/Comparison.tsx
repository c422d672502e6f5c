import crown from 'picture:crown';
import type { JSX } from 'preact';
import type { Seat } from '../../../engine/seat.ts';
import { Face } from '../../../players/ui/Face.tsx';
import { useSeats } from '../../../players/ui/use-people.ts';
import { Picture } from '../../../ui/Picture.tsx';
import { ordinal } from '../../../words/lists.ts';
import { t } from '../../../words/message.ts';
import { nameAt } from '../../../words/seats.ts';
import { type Figures, placed, type RivalResult, verdictOf } from '../core/results.ts';
import type { ChallengeKind } from '../types.ts';
import './links.css';

interface Entry {
  readonly seat: Seat;
  readonly figures: Figures;
}

export interface Contest {
  readonly kind: ChallengeKind;
  readonly puzzle: unknown;
  readonly own: Entry;
  readonly rivals: readonly Entry[];
}

/** A player's result beside their friends', who are seated as this device shows them. */
export function useContest(kind: ChallengeKind, puzzle: unknown, own: Entry, results: readonly RivalResult[]): Contest {
  const seats = useSeats(results.map(({ sender }) => sender));
  return { kind, puzzle, own, rivals: results.map(({ figures }, index) => ({ seat: seats[index] as Seat, figures })) };
}

export const ownPlace = ({ kind, own, rivals }: Contest): number =>
  1 + rivals.filter(({ figures }) => kind.compare(figures, own.figures) < 0).length;

export function contestHeadline(contest: Contest): string {
  const { kind, own, rivals } = contest;
  const [rival, ...others] = rivals;
  if (!rival || others.length > 0)
    return t('You are {place} of {count}', { place: ordinal(ownPlace(contest)), count: rivals.length + 1 });
  return t('{verdict, select, won {You beat {name}!} lost {{name} wins this one} other {A draw with {name}!}}', {
    verdict: verdictOf(kind.compare(own.figures, rival.figures)),
    name: nameAt([rival.seat], 0),
  });
}

function SideBySide({ kind, puzzle, own, rivals }: Contest): JSX.Element {
  const entries = [own, ...rivals];
  return (
    <ul class="link-pair" aria-label={t('Results')}>
      {entries.map((entry, index) => {
        const [main, detail] = kind.wordFigures(entry.figures, puzzle);
        const hasWon = entries.every((other) => other === entry || kind.compare(entry.figures, other.figures) < 0);
        return (
          <li key={index} class={hasWon ? 'card has-won' : 'card'}>
            {hasWon && <Picture of={crown} alt={t('Winner')} />}
            <Face seat={entry.seat} />
            <bdi>{entry.seat.name}</bdi> <b>{main}</b> {detail && <small>{detail}</small>}
          </li>
        );
      })}
    </ul>
  );
}

function Table({ kind, puzzle, own, rivals }: Contest): JSX.Element {
  return (
    <div class="card">
      <table class="link-table" aria-label={t('Results')}>
        <tbody>
          {placed([own, ...rivals], kind.compare).map(({ seat, figures, place }, index) => {
            const [main, detail] = kind.wordFigures(figures, puzzle);
            return (
              <tr key={index} aria-current={seat === own.seat}>
                <td>{place}</td>
                <th scope="row">
                  <Face seat={seat} /> <bdi>{seat.name}</bdi>
                </th>
                <td>
                  <b>{main}</b> {detail && <small>{detail}</small>}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

/** Two results side by side, with the player's first, or more in a table. */
export const Comparison = (contest: Contest): JSX.Element =>
  contest.rivals.length > 1 ? <Table {...contest} /> : <SideBySide {...contest} />;

/** "Solo · 9×9 · Tricky". */
export const puzzleLine = (kind: ChallengeKind, puzzle: unknown): string =>
  `${kind.definition.name} · ${kind.describe(puzzle)}`;
