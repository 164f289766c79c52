import { type Course, type MoveStart, move } from '../../engine/move.js';
import { FINISH } from './grid.js';
import { isSquareKind, LOOKS } from './squares.js';

/** Where one of two dice leads, short enough for a button. With `spoken` it has no arrows or emoji. */
export function pickLabel(course: Course, from: MoveStart, face: number, spoken: boolean): string {
  const { steps, to } = move(course, from, face);
  const kinds = steps.map(({ kind }) => kind);
  const [first] = kinds;
  const special = kinds.findLast(isSquareKind);
  if (to === course.board.size) return spoken ? `${face}: finish` : `${face} → ${FINISH}`;
  if (first === 'restart') return spoken ? `${face}: back to the start` : `${face} → start`;
  if (first === 'stay' || first === 'wait' || first === 'forfeit') return `${face}: stay`;
  const place = to === 0 ? 'start' : to;
  if (!spoken) return `${face} → ${special ? `${LOOKS[special].icon} ` : first === 'bounce' ? '↩️ ' : ''}${place}`;
  const how = special ?? (first === 'bounce' ? first : undefined);
  return how ? `${face}: ${how} ${how === 'freeze' || how === 'stop' ? 'on' : 'to'} ${place}` : `${face}: to ${place}`;
}
