import { type Preview, previewPack } from '../preview.ts';
import type { UnsavedImport } from '../store/unsaved-import.ts';
import { type Ambiguity, shapeOf, UnreadTableError } from '../table/reading.ts';

/** What the reader says about a file: any number of `progress` reports, and then one of the others. */
export type Report =
  | { readonly kind: 'progress'; readonly count: number }
  | { readonly kind: 'preview'; readonly preview: Preview }
  | { readonly kind: 'unread'; readonly message: string; readonly ambiguity: Ambiguity }
  | { readonly kind: 'refusal'; readonly message: string };

const REPORT_EVERY = 500;

export async function readAndReport(request: UnsavedImport, report: (report: Report) => void): Promise<void> {
  const { file, reading, text, earlier } = request;
  const bytes = text === undefined ? file.bytes : new TextEncoder().encode(text);
  const encoding = text === undefined ? request.encoding : undefined;
  let reported = 0;
  const onQuestion = (count: number) => {
    if (count < reported + REPORT_EVERY) return;
    reported = count;
    report({ kind: 'progress', count });
  };
  try {
    report({ kind: 'preview', preview: await previewPack(bytes, file.name, { reading, encoding, onQuestion }) });
  } catch (error) {
    const offered = error instanceof UnreadTableError ? error.ambiguity.readings : [];
    const same = offered.find((one) => earlier && shapeOf(one) === shapeOf(earlier));
    if (same) return readAndReport({ ...request, reading: same }, report);
    const message = error instanceof Error ? error.message : String(error);
    report(
      error instanceof UnreadTableError
        ? { kind: 'unread', message, ambiguity: error.ambiguity }
        : { kind: 'refusal', message },
    );
  }
}
