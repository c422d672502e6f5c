import { inPack, packIdOf } from '../../core/pack-ids.ts';
import type { Question } from '../../core/question.ts';
import { loadPack } from '../packs/shelf.ts';

/** A pack's questions as they are today: none if it has been deleted. */
export async function packQuestions(packId: string): Promise<Question[]> {
  return inPack(packId, (await loadPack(packId))?.questions ?? []);
}

/** The questions of every pack that one of these questions came from. */
export async function questionsBeside(questionIds: readonly string[]): Promise<Question[]> {
  const packIds = new Set(questionIds.flatMap((id) => packIdOf(id) ?? []));
  return (await Promise.all([...packIds].map(packQuestions))).flat();
}
