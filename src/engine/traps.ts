import { facesOf } from './die.js';
import { type Course, type MoveStart, move } from './move.js';
import { startsOf } from './square.js';

/** Above this size, empty stretches are crossed in one stride, so that the check's cost follows the special squares. */
const WALKED_IN_FULL = 10_000;

/** The squares, in order, that a player can get to and never finish from. */
export function trappedSquares(course: Course): number[] {
  const faces = facesOf(course.die);
  const stride = strider(course);
  const keyOf = ({ position, sixes }: MoveStart) => position * 3 + sixes;
  const sources = new Map<number, number[]>([[0, []]]);
  const moveStarts: MoveStart[] = [{ position: 0, sixes: 0 }];
  for (const moveStart of moveStarts) {
    if (moveStart.position === course.board.size) continue;
    for (const face of faces) {
      const { to, sixes } = move(course, moveStart, face);
      const next = stride({ position: to, sixes });
      const known = sources.get(keyOf(next));
      if (known) known.push(keyOf(moveStart));
      else {
        sources.set(keyOf(next), [keyOf(moveStart)]);
        moveStarts.push(next);
      }
    }
  }
  const safe = new Set([keyOf({ position: course.board.size, sixes: 0 })]);
  for (const key of safe) for (const source of sources.get(key) ?? []) safe.add(source);
  const trapped = moveStarts.filter((moveStart) => !safe.has(keyOf(moveStart))).map(({ position }) => position);
  return [...new Set(trapped)].sort((a, b) => a - b);
}

/**
 * With a die that can roll 1, a player in an empty stretch can reach all its later squares. So each has the same fate
 * as the square four full rolls before the stretch ends, which still leaves room for three sixes.
 */
function strider({ board, die }: Course): (moveStart: MoveStart) => MoveStart {
  if (board.size <= WALKED_IN_FULL || !die[0] || die.length === 1) return (moveStart) => moveStart;
  const stops = [...board.squares.flatMap(startsOf), board.size].sort((a, b) => a - b);
  return (moveStart) => {
    // The start may take a 6 to leave.
    if (moveStart.position === 0) return moveStart;
    let [low, high] = [0, stops.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((stops[middle] as number) > moveStart.position) high = middle;
      else low = middle + 1;
    }
    const position = (stops[low] as number) - 4 * die.length;
    return position > moveStart.position ? { position, sixes: 0 } : moveStart;
  };
}
