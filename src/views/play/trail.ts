import type { LogExcerpt } from '../../app/model.js';
import { addStepStarts } from '../../engine/move.js';

export const TRAIL = { start: '👣', up: '⬆️', down: '⬇️' };

/** Marks where the latest move began, and where it took a ladder, a snake or a teleport. A token hides a mark. */
export function makeTrailMarks({ entries, holders }: LogExcerpt): [square: number, mark: string][] {
  const moves = entries.flatMap(({ event }) => (event.type === 'rolled' || event.type === 'displaced' ? event : []));
  // Computer players answer at once, and would wipe out the trail of the member who pressed.
  const last =
    moves.findLast((move) => holders.get('play' in move ? move.play.seat : move.seat)?.kind !== 'computer') ??
    moves.at(-1);
  const isUndone =
    entries.findLastIndex(({ event }) => event.type === 'corrected') > entries.findIndex(({ event }) => event === last);
  if (!last || isUndone) return [];
  const jumps = ('steps' in last ? addStepStarts(last.from, last.steps) : []).filter(({ kind }) =>
    ['ladder', 'snake', 'teleport'].includes(kind),
  );
  return [
    [last.from, TRAIL.start],
    ...jumps.map(({ from, to }): [number, string] => [from, to > from ? TRAIL.up : TRAIL.down]),
  ];
}
