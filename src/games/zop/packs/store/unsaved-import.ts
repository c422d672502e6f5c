import * as v from 'valibot';
import { forget, loadRemembered, type Remembered, remember } from '../../../../storage/remembered.ts';
import type { Reading } from '../table/reading.ts';

/** A file that is being imported, and all that has been said of how to read it. */
export interface UnsavedImport {
  readonly file: { readonly name: string; readonly bytes: ArrayBuffer };
  readonly reading?: Reading;
  readonly encoding?: string;
  /** The file's text, once it has been edited. */
  readonly text?: string;
  /** The reading from before that edit, which stands if it is still on offer. */
  readonly earlier?: Reading;
}

/** The import in progress is kept so that a reload loses nothing. Without storage an import still works. */
export const waitingImport: Remembered<UnsavedImport | undefined> = {
  name: 'zop-import',
  id: 'waiting',
  usual: undefined,
  restore: 'never',
  schema: v.object({
    file: v.object({
      name: v.string(),
      bytes: v.custom<ArrayBuffer>((bytes) => v.is(v.object({ byteLength: v.number() }), bytes)),
    }),
  }),
};

export const keepImport = (unsaved: UnsavedImport): Promise<void> => remember(waitingImport, unsaved);
export const forgetImport = (): Promise<void> => forget(waitingImport);
export const keptImport = (): Promise<UnsavedImport | undefined> => loadRemembered(waitingImport);
