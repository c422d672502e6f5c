import type { JSX } from 'preact';
import { seatKey } from '../../../../engine/seat.ts';
import { playPath } from '../../../../play/listing.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Field, Select } from '../../../../ui/fields.tsx';
import { t } from '../../../../words/message.ts';
import { askForBowler } from '../../forms/ui/fields.tsx';
import { bowling } from '../../lane/definition.ts';
import { emptyRow, type Grid, type Row, type TeamGrid, withOpponent } from '../core/grid.ts';
import type { Book } from '../core/matches.ts';

interface RowProps {
  row: Row;
  /** Only a team has a use for a blind. */
  mayBeAbsent: boolean;
  onChange: (row: Row) => void;
}

function BowlerScores({ row, mayBeAbsent, onChange }: RowProps): JSX.Element {
  const { player, scores, isAbsent, isFixed } = row;
  const { name } = player;
  return (
    <div class="league-row">
      <bdi>{name}</bdi>
      <div class="league-cells">
        {scores.map((score, game) =>
          isAbsent || isFixed ? (
            <span key={game}>{isAbsent ? t('blind') : score}</span>
          ) : (
            <Field
              key={game}
              label={t('{name}’s game {number}', { name, number: game + 1 })}
              isLabelHidden
              kind="number"
              value={score}
              onInput={(typed) => onChange({ ...row, scores: scores.with(game, typed) })}
            />
          ),
        )}
        {mayBeAbsent && (
          <Button
            class="small"
            label={t('Absent')}
            aria-label={t('{name} is absent', { name })}
            aria-pressed={isAbsent}
            disabled={isFixed}
            onClick={() => onChange({ ...row, isAbsent: !isAbsent })}
          />
        )}
      </div>
    </div>
  );
}

interface Props {
  book: Book;
  grid: Grid;
  own: TeamGrid;
  onChange: (grid: Grid) => void;
}

/** One team's part of a week's grid. */
export function TeamScores({ book, grid, own, onChange }: Props): JSX.Element {
  const { team, opponent, rows, isOpponentFixed, nightGames } = own;
  const setRows = (changed: readonly Row[]) => onChange(grid.with(grid.indexOf(own), { ...own, rows: changed }));
  const add = async () => {
    const player = await askForBowler(rows.map((row) => row.player));
    if (player) setRows([...rows, emptyRow(player, book)]);
  };
  const rivals = grid.filter((other) => other.team && other !== own && !other.isOpponentFixed);
  const title = team || t('Bowlers');
  return (
    <fieldset class="card stack league-team" aria-label={title}>
      <h2>{title}</h2>
      {isOpponentFixed && <p>{t('Played {opponent}', { opponent })}</p>}
      {team && !isOpponentFixed && rivals.length > 0 && (
        <Select
          label={t('Played')}
          options={[['', t('Nobody')], ...rivals.map((rival) => [rival.team, rival.team] as const)]}
          value={opponent}
          onChange={(chosen) => onChange(withOpponent(grid, team, chosen))}
        />
      )}
      {rows.map((row, place) => (
        <BowlerScores
          key={seatKey(row.player)}
          row={row}
          mayBeAbsent={team !== ''}
          onChange={(changed) => setRows(rows.with(place, changed))}
        />
      ))}
      {nightGames.length > 0 ? (
        <>
          <small>{t('Scored here, ball by ball. Open a game to correct it.')}</small>
          <div class="buttons">
            {nightGames.map(({ gameId, number }) => (
              <a key={gameId} class="button small" href={`#${playPath(bowling.id, gameId)}`}>
                {t('Game {number}', { number })}
              </a>
            ))}
          </div>
        </>
      ) : (
        <Button class="quiet" label={t('Add a bowler')} onClick={add} />
      )}
    </fieldset>
  );
}
