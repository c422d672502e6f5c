import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ColumnPointer } from '../../../../play/importing/ColumnPointer.tsx';
import { PointingStep } from '../../../../play/importing/PointingStep.tsx';
import { t } from '../../../../words/message.ts';
import type { Pointing as Columns, Part } from '../pointing.ts';
import type { ScoreOptions } from '../read-scores.ts';
import { readFile } from './read-file.ts';
import type { Report } from './reading.ts';

const PARTS: readonly (readonly [Part, string])[] = [
  ['bowler', t('Bowler')],
  ['date', t('Date')],
  ['game', t('Scores')],
  ['team', t('Team')],
  ['own', t('Scores of the bowler named above')],
  ['frame', t('A frame or a ball')],
];

interface Props {
  file: File;
  options: ScoreOptions;
  firstLine?: number;
  /** With nothing, if it is cancelled. */
  onDone: (columns?: Columns) => void;
}

function outcome({ parts }: Columns, report?: Report): string | undefined {
  if (!Object.values(parts).some((part) => part === 'game' || part === 'own' || part === 'frame'))
    return t('Choose “Scores” over each column of games.');
  if (report?.scores)
    return t('{count, plural, one {# game} other {# games}} read', { count: report.scores.games.length });
  return report?.problem;
}

/** Lets someone point at the bowlers, dates, scores and teams of a sheet that was not understood. */
export function Pointing({ file, options, firstLine = 2, onDone }: Props): JSX.Element {
  const [columns, setColumns] = useState<Columns>(options.columns ?? { sheet: 0, firstLine, parts: {} });
  const [report, setReport] = useState<Report>();

  useEffect(() => {
    let isLatest = true;
    // The dates' order is asked about afterwards, and does not change how many games there are.
    readFile(file, { ...options, columns })
      .then((read) => (read.ambiguousDate ? readFile(file, { ...options, columns, dates: 'day-first' }) : read))
      .then((read) => isLatest && setReport(read));
    return () => {
      isLatest = false;
    };
  }, [columns]);
  return (
    <PointingStep
      status={outcome(columns, report)}
      isUsable={Boolean(report?.scores)}
      onDone={() => onDone(columns)}
      onCancel={() => onDone()}
    >
      {report?.sample && (
        <ColumnPointer
          sample={report.sample}
          start={columns}
          parts={PARTS}
          partOf={(column) => columns.parts[column]}
          onPart={(column, part) => setColumns({ ...columns, parts: { ...columns.parts, [column]: part } })}
          onStart={(start) => setColumns({ ...columns, ...start })}
        />
      )}
    </PointingStep>
  );
}
