import { hiddenRowsIn, type Passage } from '../../../sheets/account.ts';
import { openFile } from '../../../sheets/read.ts';
import { t } from '../../../words/message.ts';
import type { Unit } from './draft.ts';
import { gridOfText } from './formats.ts';
import { type Gathered, type GatherOptions, gather } from './gather.ts';
import { assertFewEnough } from './limits.ts';
import { withFlagsAsTicks } from './table/flags.ts';
import type { Grid } from './table/grid.ts';
import type { Ambiguity, Reading } from './table/reading.ts';
import { readTables } from './table/table.ts';

/** All that was read from a file. `ambiguity` says how it was read, for a person who wants it read another way. */
export type Preview = Gathered & Readonly<{ format: string; unit: Unit; ambiguity: Ambiguity; hiddenRows: Passage[] }>;

/** `encoding` is any label that `TextDecoder` knows, for text that is neither Unicode nor Windows-1252. */
type Options = GatherOptions & { readonly reading?: Reading; readonly encoding?: string };

const readDocument = async (bytes: Uint8Array) => (await import('../../../sheets/docx.ts')).readDocument(bytes);

/** Reads a file of questions. Any file becomes rows, and one step then works out what their columns are. */
export async function previewPack(bytes: Uint8Array | ArrayBuffer, name: string, options: Options): Promise<Preview> {
  const { reading, encoding } = options;
  const opened = await openFile(bytes, { holding: 'questions', encoding, limit: assertFewEnough, readDocument });
  const grids: Grid[] = typeof opened === 'string' ? [gridOfText(opened)] : opened;
  const { entries, template = t('a table'), ambiguity } = readTables(grids.map(withFlagsAsTicks), reading);
  const { format = template, unit = 'row', text = '' } = grids[0] as Grid;
  return { format, unit, ambiguity, hiddenRows: hiddenRowsIn(grids), ...gather(entries, text, name, options) };
}
