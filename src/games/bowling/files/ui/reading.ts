import { type SheetSample, sheetSample } from '../../../../sheets/account.ts';
import type { Sheet } from '../../../../sheets/sheet.ts';
import { holdsGames } from '../cells.ts';
import type { WrittenDate } from '../dates.ts';
import { AmbiguousDates, openScores, type ScoreOptions, type Scores, scoresIn } from '../read-scores.ts';

export interface Request {
  readonly bytes: Uint8Array;
  readonly name: string;
  readonly options: ScoreOptions;
}

/** The scores, or a date to ask about, or why there are none. If the file could be opened, its columns can be pointed at. */
export interface Report {
  readonly scores?: Scores;
  readonly ambiguousDate?: WrittenDate;
  readonly problem?: string;
  /** `firstLine` is where the games seem to begin. */
  readonly sample?: SheetSample & { readonly firstLine: number };
}

function sampleFor(sheets: readonly Sheet[], { columns }: ScoreOptions): Report['sample'] {
  const start = columns ?? { sheet: 0, firstLine: sheets[0]?.rows.find(holdsGames)?.line ?? 2 };
  const headings = sheets[start.sheet]?.rows.findLast(({ line }) => line < start.firstLine);
  return { ...sheetSample(sheets, start, headings?.cells), firstLine: start.firstLine };
}

export async function reportOn({ bytes, name, options }: Request): Promise<Report> {
  let sample: Report['sample'];
  try {
    const sheets = await openScores(bytes, options.encoding);
    sample = sampleFor(sheets, options);
    return { sample, scores: scoresIn(sheets, name, options) };
  } catch (error) {
    const ambiguousDate = error instanceof AmbiguousDates ? error.example : undefined;
    return { sample, ambiguousDate, problem: error instanceof Error ? error.message : String(error) };
  }
}
