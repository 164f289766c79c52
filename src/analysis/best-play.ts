import { facesOf, totalWeight } from '../engine/die.js';
import type { TwoDice } from '../engine/events.js';
import { type Course, type MoveStart, move } from '../engine/move.js';
import { turnsOf } from './chain.js';

/** Expected turns to the finish under best play, at `position * 3 + sixes`. Plain data, so that it can be stored. */
export type TurnsLeft = readonly number[];

/** The expected turns of a player who takes this roll and plays best from then on, this turn included. */
export function costOf(course: Course, turnsLeft: TurnsLeft, from: MoveStart, roll: number): number {
  const made = move(course, from, roll);
  return turnsOf(made) + (turnsLeft[made.to * 3 + made.sixes] ?? 0);
}

/** Of two that are as good, the first. */
export const bestPick = (course: Course, turnsLeft: TurnsLeft, from: MoveStart, [one, other]: TwoDice): number =>
  costOf(course, turnsLeft, from, other) < costOf(course, turnsLeft, from, one) ? other : one;

/** The course must have passed `checkCourse`. */
export function solveBestPlay(course: Course): TurnsLeft {
  const { board, die } = course;
  const faces = facesOf(die).map((face) => ({ face, chance: die[face - 1]! / totalWeight(die) }));
  const turnsLeft = new Array<number>(3 * (board.size + 1)).fill(0);
  for (let round = 0, change = 1; change > 1e-12 && round < 1000; round++) {
    change = 0;
    for (let key = 3 * board.size - 1; key >= 0; key--) {
      const from = { position: Math.floor(key / 3), sixes: key % 3 };
      const costs = faces.map(({ face, chance }) => ({ cost: costOf(course, turnsLeft, from, face), chance }));
      let turns = 0;
      for (const one of costs)
        for (const other of costs) turns += one.chance * other.chance * Math.min(one.cost, other.cost);
      change = Math.max(change, Math.abs(turns - turnsLeft[key]!));
      turnsLeft[key] = turns;
    }
  }
  return turnsLeft;
}
