import type { TwoDice } from '../engine/events.js';
import { type Course, type MoveStart, move } from '../engine/move.js';
import { Chain } from './chain.js';
import { endOf, keyOf, placesOn, turnsOf } from './outcomes.js';
import { Picks } from './picks.js';
import { expectedTurns, MOST_TURNS, type Solution, solve } from './solve.js';

/**
 * Expected turns to the finish under best play, at `position * 3 + sixes`, and 0 where play cannot get. Plain data, so
 * that it can be stored.
 */
export type TurnsLeft = readonly number[];

/** The expected turns of a player who takes this roll and plays best from then on, this turn included. */
export function costOf(course: Course, turnsLeft: TurnsLeft, from: MoveStart, roll: number): number {
  const made = move(course, from, roll);
  return turnsOf(made) + (turnsLeft[keyOf(endOf(made))] ?? 0);
}

/** Of two that are as good, the first. */
export const bestPick = (course: Course, turnsLeft: TurnsLeft, from: MoveStart, [one, other]: TwoDice): number =>
  costOf(course, turnsLeft, from, other) < costOf(course, turnsLeft, from, one) ? other : one;

/** The course must have passed `checkCourse`. */
export const solveBestPlay = (course: Course): TurnsLeft => turnsLeftIn(solveCourse(course));

/** One player's game, alone on the board and picking best. */
export interface Solved {
  readonly chain: Chain;
  readonly solution: Solution;
}

/** Passes over the picks between two solutions. A pass costs far less than the solution that it may save. */
const PASSES = 4;
/** A few rounds settle the picks. More are used only where games are so long that rounding hides the better die. */
const ROUNDS = 12;

/** Policy iteration: solves the chain of one way of picking, picks better by the result, and ends when nothing gains. */
export function solveCourse(course: Course): Solved {
  if (course.rules.throw !== 'pick') return solved(new Chain(course));
  const finish = keyOf({ position: course.board.size, sixes: 0 });
  const picks = new Picks(course);
  // The first guess is that further is better.
  const values = Float64Array.from({ length: finish + 1 }, (_, key) => -Math.floor(key / 3) / course.die.length);
  for (let round = 1; ; round++) {
    for (let pass = 0; pass < PASSES; pass++) picks.improve(values);
    const { chain, solution } = solved(new Chain(course, (from) => picks.outcomesFrom(from)));
    for (const [node, position] of chain.squares.entries())
      values[keyOf({ position, sixes: 0 })] = solution.overStart[node]!;
    values[finish] = -solution.turns[0]!;
    if (round === ROUNDS || solution.turns[0] === MOST_TURNS || !picks.improve(values)) return { chain, solution };
  }
}

const solved = (chain: Chain): Solved => ({ chain, solution: solve(chain) });

export function turnsLeftIn({ chain, solution }: Solved): TurnsLeft {
  const turnsLeft = new Array<number>(3 * (chain.course.board.size + 1)).fill(0);
  for (const { from } of placesOn(chain.course, chain.outcomesFrom))
    turnsLeft[keyOf(from)] = expectedTurns(chain.edgesFrom(from), solution);
  return turnsLeft;
}
