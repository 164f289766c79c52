import { bestPick, solveBestPlay, type TurnsLeft } from '../analysis/best-play.js';
import { SIDES } from '../engine/die.js';
import type { TwoDice } from '../engine/events.js';
import { type Course, type MoveStart, move } from '../engine/move.js';

/** Solving takes memory that grows with the square of the size. */
const LARGEST_SOLVED = 2000;

/** Picks for whoever does not. The course is solved at the first pick, so a game without one pays nothing. */
export function bestDieOn(course: Course): (from: MoveStart, dice: TwoDice) => number {
  if (course.board.size > LARGEST_SOLVED || course.die.length > SIDES.most)
    return (from, [one, other]) => (move(course, from, other).to > move(course, from, one).to ? other : one);
  let turnsLeft: TurnsLeft | undefined;
  return (from, dice) => {
    turnsLeft ??= solveBestPlay(course);
    return bestPick(course, turnsLeft, from, dice);
  };
}
