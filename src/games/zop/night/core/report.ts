import * as v from 'valibot';
import type { Night } from './night.ts';
import { totalOf } from './scores.ts';
import { winners } from './standings.ts';

export const reportSchema = v.object({
  title: v.string(),
  /** The winners' seats. */
  winners: v.array(v.number()),
  points: v.number(),
  wasTieBroken: v.boolean(),
});

export function reportOf(night: Night): v.InferOutput<typeof reportSchema> {
  const seats = winners(night).map(({ team }) => night.teams.indexOf(team));
  const totals = night.teams.map((team) => totalOf(night, team));
  const points = Math.max(...totals);
  const wasTieBroken = totals.filter((total) => total === points).length > seats.length;
  return { title: night.setup.title, winners: seats, points, wasTieBroken };
}
