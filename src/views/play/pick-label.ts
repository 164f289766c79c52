import { type Course, type MoveStart, move } from '../../engine/move.js';
import { say } from '../language.js';
import { FINISH } from './grid.js';
import { isSquareKind, LOOKS } from './squares.js';

/** Where one of two dice leads, short enough for a button. With `spoken` it has no arrows or emoji. */
export function pickLabel(course: Course, from: MoveStart, face: number, spoken: boolean): string {
  const { steps, to } = move(course, from, face);
  const kinds = steps.map(({ kind }) => kind);
  const [first] = kinds;
  const special = kinds.findLast(isSquareKind);
  if (to === course.board.size) return spoken ? say('pick-finish', { face }) : `${face} → ${FINISH}`;
  if (first === 'restart' && spoken) return say('pick-restart', { face });
  if (first === 'stay' || first === 'wait' || first === 'forfeit') return say('pick-stay', { face });
  const place = to === 0 ? say('pick-start-square') : String(to);
  if (spoken) return say(`pick-${special ?? (first === 'bounce' ? first : 'walk')}`, { face, to: place });
  return `${face} → ${special ? `${LOOKS[special].icon} ` : first === 'bounce' ? '↩️ ' : ''}${place}`;
}
