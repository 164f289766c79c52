import type { Drew } from './events.js';
import type { Seat } from './game.js';

// Drawing tasks from a pool. A seat draws no task twice until it has had them all, and never one that it still holds.

/** What a draw depends on, besides chance. */
export type Draw = Pick<Drew, 'pool' | 'size' | 'retired' | 'kept'>;

const listIds = ({ size, retired = [] }: Draw) => [...new Array(size).keys()].filter((id) => !retired.includes(id));

/** The ids of the tasks that a seat has drawn since its pool was last full, after drawing these. */
export function listUsed(seat: Seat, draw: Draw, drawn: readonly number[]): readonly number[] {
  const all = listIds(draw);
  const used = new Set(seat.used?.[draw.pool]);
  for (const id of drawn) {
    if (all.every((one) => used.has(one))) used.clear();
    used.add(id);
  }
  return [...used];
}

/** The ids that can come next, ascending, after `drawn` have come in the same draw. */
export function listDrawable(seat: Seat, draw: Draw, drawn: readonly number[]): number[] {
  const used = new Set(listUsed(seat, draw, drawn));
  const others = listIds(draw).filter((id) => !drawn.includes(id) && !draw.kept?.includes(id));
  const fresh = others.filter((id) => !used.has(id));
  return fresh.length > 0 ? fresh : others;
}

/** The tasks that a seat has after a draw. */
export const toDrawn = ({ pool, kept = [], tasks }: Drew) => ({ pool, tasks: [...kept, ...tasks] });
