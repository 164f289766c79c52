import { type Board, findNextStop, getSquaresAt } from './board.js';
import type { Weights } from './die.js';
import { holds, type Item, SHIELD } from './items.js';
import { listNextSquares } from './paths.js';
import type { Rules } from './rules.js';
import { type Effect, getEffect, type SquareKind } from './square.js';

// Where a roll takes a player.

/** Everything that decides where a roll leads: a board, its rules and its die. */
export interface Course {
  readonly board: Board;
  readonly rules: Rules;
  readonly die: Weights;
}

/** `stay`: the roll overshot the finish. `wait`: it was not the 6 needed to leave the start. `shield`: one kept a snake off. */
export type StepKind =
  'walk' | 'stay' | 'wait' | 'bounce' | 'forfeit' | 'restart' | 'shield' | Exclude<SquareKind, 'gift'>;

/** One part of a move, such as a walk or a ladder. It starts where the previous step ended. */
export interface Step {
  readonly kind: StepKind;
  readonly to: number;
  readonly turns?: number;
  /** The squares that a walk reached along a path, as opposed to from the number before. */
  readonly via?: readonly number[];
}

/** Where a player stands. `sixes` counts this turn's sixes, and only under rules that punish the third. */
export interface MoveStart {
  readonly position: number;
  readonly sixes: number;
  readonly items?: readonly Item[];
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

/** A board is refused if one roll can go more ways than this. So every choice can be shown, and is quick to list. */
export const MAX_WAYS = 10;

/**
 * Every way that one roll can go, of which there is one unless it meets a fork. Play, analysis and board validation all
 * use this function. It stops looking once it has more than `MAX_WAYS`. A boost walks like a roll, but is no 6 and does
 * not end the turn.
 */
export function listWays({ board, rules, die }: Course, from: MoveStart, roll: number, isBoost = false): Move[] {
  const { position, sixes } = from;
  if (position === 0 && !isBoost && rules.enter === 'six' && roll !== die.length)
    return [{ steps: [{ kind: 'wait', to: 0 }], to: 0, sixes: 0, freeze: 0, again: false }];
  const six = roll === die.length && rules.six !== 'none' && !isBoost;
  if (six && sixes === 2) {
    const step: Step = rules.six === 'restart-third' ? { kind: 'restart', to: 0 } : { kind: 'forfeit', to: position };
    return [{ steps: [step], to: step.to, sixes: 0, freeze: 0, again: false }];
  }
  return travel(board, rules, from, roll).map(({ steps }) => {
    const { to, turns: freeze = 0 } = steps.at(-1) as Step;
    const again = (six || isBoost) && freeze === 0 && to !== board.size;
    return { steps, to, sixes: again && rules.six !== 'again' ? sixes + Number(six) : 0, freeze, again };
  });
}

/** A move that is being worked out. */
interface Route {
  readonly steps: Step[];
  /** The squares that have acted. */
  acted?: Set<number>;
  onward: Effect['onward'];
}

/** Walks and then follows special squares. No square acts twice in one move, so each route ends. */
function travel(board: Board, rules: Rules, from: MoveStart, roll: number): Route[] {
  const routes: Route[] = [{ steps: [], onward: 'walk' }];
  for (const route of routes) {
    const { steps } = route;
    while (route.onward && steps.at(-1)?.kind !== 'stay') {
      const position = steps.at(-1)?.to ?? from.position;
      if (route.onward === 'walk') {
        const walks = walk(board, rules, position, roll);
        for (let other = 1; other < walks.length && routes.length <= MAX_WAYS; other++)
          routes.push({ steps: [...steps, walks[other] as Step], acted: new Set(route.acted), onward: 'any' });
        steps.push(walks[0] as Step);
        route.onward = 'any';
        continue;
      }
      const here = getSquaresAt(board, position);
      const square = route.onward === 'snake' ? here.find(({ kind }) => kind === 'snake') : here[0];
      const effect = square && getEffect(square, position, rules);
      if (!square || !effect || route.acted?.has(position)) break;
      if (square.kind === 'snake' && holds(from, SHIELD)) {
        steps.push({ kind: 'shield', to: position });
        break;
      }
      route.acted = (route.acted ?? new Set<number>()).add(position);
      const [kind, { to, turns, onward }] = [square.kind as StepKind, effect];
      steps.push(turns ? { kind, to, turns } : { kind, to });
      route.onward = onward;
    }
  }
  return routes;
}

/** The walks that a roll allows. Under `stay`, one that overshoots is offered only if all do. */
function walk(board: Board, rules: Rules, from: number, roll: number): Step[] {
  if (!board.paths)
    return [endWalk(board, rules, from, Math.min(from + roll, findNextStop(board, from) ?? Number.POSITIVE_INFINITY))];
  const walks = [...followPaths(board, from, roll)].map(([target, via]) => {
    const step = endWalk(board, rules, from, target);
    return via.length > 0 && step.kind !== 'stay' ? { ...step, via } : step;
  });
  const moving = walks.filter(({ kind }) => kind !== 'stay');
  return moving.length > 0 ? moving : walks.slice(0, 1);
}

/** `target` may lie beyond the finish. */
function endWalk({ size }: Board, { overshoot }: Rules, from: number, target: number): Step {
  if (target <= size || overshoot === 'win') return { kind: 'walk', to: Math.min(target, size) };
  return overshoot === 'stay' ? { kind: 'stay', to: from } : { kind: 'bounce', to: Math.max(0, 2 * size - target) };
}

/** Each square that so many steps can end on, counting on past the finish, with the `via` of the first way there. */
function followPaths(board: Board, from: number, roll: number): Map<number, readonly number[]> {
  let ends = new Map<number, readonly number[]>([[from, []]]);
  for (let step = 0; step < roll; step++) {
    const further = new Map<number, readonly number[]>();
    for (const [square, via] of ends) {
      const isHeld = square !== from && getSquaresAt(board, square)[0]?.kind === 'stop';
      const onward = isHeld ? [square] : square < board.size ? listNextSquares(board, square) : [square + 1];
      for (const next of onward)
        if (!further.has(next)) further.set(next, !isHeld && board.paths?.[square] ? [...via, next] : via);
    }
    ends = further;
  }
  return ends;
}

/** Adds to each step the square that it started on. */
export const addStepStarts = (from: number, steps: readonly Step[]): (Step & { from: number })[] =>
  steps.map((step, index) => ({ from: index > 0 ? (steps[index - 1] as Step).to : from, ...step }));

/** False for a roll that overshot and stayed, was not the 6 needed, or was the third 6. */
export const hasMoved = ({ steps: [first] }: Move): boolean => first?.kind === 'walk' || first?.kind === 'bounce';

export const usesShield = ({ steps }: Move): boolean => steps.at(-1)?.kind === 'shield';
