import { type Board, findNextStop, getSquaresAt } from './board.js';
import type { Weights } from './die.js';
import type { TwoDice } from './events.js';
import type { Rules } from './rules.js';
import { type Effect, getEffect, type SquareKind } from './square.js';

// Where a roll takes a player.

/** Everything that decides where a roll leads: a board, its rules and its die. */
export interface Course {
  readonly board: Board;
  readonly rules: Rules;
  readonly die: Weights;
}

/** `stay`: the roll overshot the finish. `wait`: it was not the 6 needed to leave the start. */
export type StepKind = 'walk' | 'stay' | 'wait' | 'bounce' | 'forfeit' | 'restart' | SquareKind;

/** One part of a move, such as a walk or a ladder. It starts where the previous step ended. */
export interface Step {
  readonly kind: StepKind;
  readonly to: number;
  readonly turns?: number;
}

/** Where a player stands. `sixes` counts this turn's sixes, and only under rules that punish the third. */
export interface MoveStart {
  readonly position: number;
  readonly sixes: number;
}

export interface Move {
  readonly steps: readonly Step[];
  readonly to: number;
  readonly sixes: number;
  /** Turns that the player now misses. */
  readonly freeze: number;
  /** Whether the same player rolls next. */
  readonly again: boolean;
}

/** Computes one roll's move. Play, analysis and board validation all use this function. */
export function move({ board, rules, die }: Course, { position, sixes }: MoveStart, roll: number): Move {
  if (position === 0 && rules.enter === 'six' && roll !== die.length)
    return { steps: [{ kind: 'wait', to: 0 }], to: 0, sixes: 0, freeze: 0, again: false };
  const six = roll === die.length && rules.six !== 'none';
  if (six && sixes === 2) {
    const step: Step = rules.six === 'restart-third' ? { kind: 'restart', to: 0 } : { kind: 'forfeit', to: position };
    return { steps: [step], to: step.to, sixes: 0, freeze: 0, again: false };
  }
  const steps = travel(board, rules, position, roll);
  const { to, turns: freeze = 0 } = steps.at(-1) as Step;
  const again = six && freeze === 0 && to !== board.size;
  return { steps, to, sixes: again && rules.six !== 'again' ? sixes + 1 : 0, freeze, again };
}

/** Walks and then follows special squares. No square acts twice in one move, so the loop ends. */
function travel(board: Board, rules: Rules, from: number, roll: number): Step[] {
  const steps: Step[] = [];
  let acted: Set<number> | undefined;
  let { to: position, onward }: Effect = { to: from, onward: 'walk' };
  while (onward) {
    if (onward === 'walk') {
      const step = walk(board, rules, position, roll);
      steps.push(step);
      if (step.kind === 'stay') break;
      position = step.to;
    }
    const here = getSquaresAt(board, position);
    const square = onward === 'snake' ? here.find(({ kind }) => kind === 'snake') : here[0];
    if (!square || acted?.has(position)) break;
    acted = (acted ?? new Set<number>()).add(position);
    const { to, turns, onward: next } = getEffect(square, position, rules);
    steps.push(turns ? { kind: square.kind, to, turns } : { kind: square.kind, to });
    position = to;
    onward = next;
  }
  return steps;
}

function walk(board: Board, { overshoot }: Rules, from: number, roll: number): Step {
  const { size } = board;
  const target = Math.min(from + roll, findNextStop(board, from) ?? Number.POSITIVE_INFINITY);
  if (target <= size || overshoot === 'win') return { kind: 'walk', to: Math.min(target, size) };
  return overshoot === 'stay' ? { kind: 'stay', to: from } : { kind: 'bounce', to: Math.max(0, 2 * size - target) };
}

/** Adds to each step the square that it started on. */
export const addStepStarts = (from: number, steps: readonly Step[]): (Step & { from: number })[] =>
  steps.map((step, index) => ({ from: index > 0 ? (steps[index - 1] as Step).to : from, ...step }));

/** Whether two moves leave the player in the same state. */
export const haveSameOutcome = (one: Move, other: Move): boolean =>
  one.to === other.to && one.freeze === other.freeze && one.again === other.again && one.sixes === other.sixes;

/** Whether it matters which of two dice a player picks. */
export const needsPick = (course: Course, from: MoveStart, [one, other]: TwoDice): boolean =>
  !haveSameOutcome(move(course, from, one), move(course, from, other));

/** The die that leads further, which is not always the better one. */
export const pickFurthest = (course: Course, from: MoveStart, [one, other]: TwoDice): number =>
  move(course, from, other).to > move(course, from, one).to ? other : one;
