import type { GameRecords } from '../../engine/summary.ts';
import type { Entry } from '../../engine/upgrades/entry.ts';
import type { Item } from '../collection.ts';
import type { CheckedItem } from './contents.ts';

/** How something in a backup stands to what is on this device. */
export type Comparison =
  /** It is not here. */
  | 'new'
  /** It has gone further, was edited later, or has something to add to what is here. */
  | 'later'
  /** It has gone another way than the game that is here, so both are kept. */
  | 'copy'
  /** What is here stays. */
  | 'here'
  /** It was deleted here, and comes back only if asked for. */
  | 'deleted';

interface PlannedRecord {
  /** Where it would be stored. */
  readonly key: string;
  readonly comparison: Comparison;
  /** A damaged record under that key, which is moved aside and never overwritten. */
  readonly displaced?: unknown;
}

export interface GameStep extends PlannedRecord {
  readonly game: GameRecords;
  /** Its id in the backup, which the id here may differ from. */
  readonly formerId: string;
  /** The id of the game that it is a copy of, or else its own. */
  readonly originalId: string;
}

interface DeletedPart {
  readonly id: string;
  readonly key: string;
  readonly label: string;
}

/** Its `item` is what would be stored. */
export interface ItemStep extends PlannedRecord, CheckedItem {
  /** The two copies, if there are two and they differ. */
  readonly copies?: { readonly here: Item; readonly backup: Item };
  /** Parts of the backup's copy that were deleted here, such as a pack's questions. They are left out unless asked for. */
  readonly deletedParts?: readonly DeletedPart[];
  /** The step as it is when the parts under these keys are wanted back. */
  reviving?(keys: ReadonlySet<string>): ItemStep;
}

/** What a restore would do. Making one changes nothing. */
export interface Plan {
  readonly games: readonly GameStep[];
  readonly items: readonly ItemStep[];
  /** Log entries and unreadable records that this device lacks. */
  readonly additions: readonly Entry[];
}
