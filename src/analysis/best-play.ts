import type { TwoDice } from '../engine/events.js';
import { type Course, type MoveStart, move } from '../engine/move.js';
import {
  Chain,
  countTurnsTaken,
  getEndState,
  listReachableStates,
  makeOneDieOutcomes,
  type Outcome,
  toStateKey,
} from './chain.js';
import { computeExpectedTurns, MAX_TURNS, type Solution, solve } from './solve.js';

// Best play: which of two dice to pick in each state, and the expected turns that follow.

/**
 * Expected turns to the finish under best play, indexed by `toStateKey`, with 0 for a state that play cannot reach. A
 * plain array, so that it can be stored.
 */
export type TurnsLeft = readonly number[];

/** The expected turns to the finish, this one included, for a player who takes this roll and plays best afterwards. */
export function computeTurnsAfter(course: Course, turnsLeft: TurnsLeft, from: MoveStart, roll: number): number {
  const made = move(course, from, roll);
  return countTurnsTaken(made) + (turnsLeft[toStateKey(getEndState(made))] ?? 0);
}

/** The die that leaves fewer expected turns. A tie goes to the first. */
export const findBestPick = (course: Course, turnsLeft: TurnsLeft, from: MoveStart, [one, other]: TwoDice): number =>
  computeTurnsAfter(course, turnsLeft, from, other) < computeTurnsAfter(course, turnsLeft, from, one) ? other : one;

/** The course must have passed `checkCourse`. */
export const solveBestPlay = (course: Course): TurnsLeft => tabulateTurnsLeft(solveCourse(course));

/** The solved chain of one player who is alone on the board and always picks best. */
export interface SolvedCourse {
  readonly chain: Chain;
  readonly solution: Solution;
}

/** Improvement passes between two solves. A pass costs far less than the solve that it may save. */
const PASSES_PER_ROUND = 4;
/**
 * The policy usually converges in a few rounds. It takes more only if games are so long that rounding hides the better
 * die.
 */
const MAX_ROUNDS = 12;

/** Solves a course. With two dice, best play is a Markov decision process, solved by policy iteration. */
export function solveCourse(course: Course): SolvedCourse {
  if (course.rules.throw !== 'pick') return solveWithChain(new Chain(course));
  const finish = toStateKey({ position: course.board.size, sixes: 0 });
  const picks = new PickPolicy(course);
  // The initial policy prefers the die that goes further.
  const values = Float64Array.from({ length: finish + 1 }, (_, key) => -Math.floor(key / 3) / course.die.length);
  for (let round = 1; ; round++) {
    for (let pass = 0; pass < PASSES_PER_ROUND; pass++) picks.improve(values);
    const { chain, solution } = solveWithChain(new Chain(course, (from) => picks.listOutcomes(from)));
    for (const [node, position] of chain.squares.entries())
      values[toStateKey({ position, sixes: 0 })] = solution.overStart[node]!;
    values[finish] = -solution.turns[0]!;
    if (round === MAX_ROUNDS || solution.turns[0] === MAX_TURNS || !picks.improve(values)) return { chain, solution };
  }
}

const solveWithChain = (chain: Chain): SolvedCourse => ({ chain, solution: solve(chain) });

export function tabulateTurnsLeft({ chain, solution }: SolvedCourse): TurnsLeft {
  const turnsLeft = new Array<number>(3 * (chain.course.board.size + 1)).fill(0);
  for (const { from } of listReachableStates(chain.course, chain.listOutcomes))
    turnsLeft[toStateKey(from)] = computeExpectedTurns(chain.listEdges(from), solution);
  return turnsLeft;
}

/** A relative gain below this is rounding error. Acting on it would swap two equal picks for ever. */
const MIN_RELATIVE_GAIN = 1e-13;

interface PolicyState {
  readonly key: number;
  /** For each outcome, the key of the state that it leads to, and the turns that it takes. */
  readonly ends: readonly number[];
  readonly turns: readonly number[];
  outcomes: readonly Outcome[];
}

/**
 * A policy for picking one of two dice, held as each face's chance of being picked in each state. It starts by picking
 * at random.
 */
class PickPolicy {
  /** Ordered so that most states follow those that they lead to, which lets one pass spread an improvement far. */
  readonly #states: PolicyState[];
  readonly #byKey: Map<number, PolicyState>;
  readonly #faceChances: readonly number[];

  constructor(course: Course) {
    this.#states = listReachableStates(course, makeOneDieOutcomes(course))
      .sort(({ from: a }, { from: b }) => b.sixes - a.sixes || b.position - a.position)
      .map(({ from, outcomes }) => ({
        key: toStateKey(from),
        ends: outcomes.map(({ made }) => toStateKey(getEndState(made))),
        turns: outcomes.map(({ made }) => countTurnsTaken(made)),
        outcomes,
      }));
    this.#byKey = new Map(this.#states.map((place) => [place.key, place]));
    this.#faceChances = this.#states[0]!.outcomes.map(({ chance }) => chance);
  }

  listOutcomes(from: MoveStart): readonly Outcome[] {
    return this.#byKey.get(toStateKey(from))!.outcomes;
  }

  /**
   * Switches every state to its cheaper die, and returns whether any changed. `values` holds the turns left by state
   * key, up to a constant, and is updated in place.
   */
  improve(values: Float64Array): boolean {
    const faces = this.#faceChances.length;
    const [costs, chances] = [new Float64Array(faces), new Float64Array(faces)];
    let changed = false;
    for (const place of this.#states) {
      const { key, ends, turns, outcomes } = place;
      for (let face = 0; face < faces; face++) costs[face] = turns[face]! + values[ends[face]!]!;
      let [before, after, scale] = [0, 0, 1];
      for (let face = 0; face < faces; face++) {
        chances[face] = this.#computePickChance(face, costs);
        before += outcomes[face]!.chance * costs[face]!;
        after += chances[face]! * costs[face]!;
        scale += chances[face]! * Math.abs(costs[face]!);
      }
      const gains = before - after > MIN_RELATIVE_GAIN * scale;
      if (gains) place.outcomes = outcomes.map(({ made }, face) => ({ made, chance: chances[face]! }));
      values[key] = gains ? after : before;
      changed ||= gains;
    }
    return changed;
  }

  /** A face is picked over a costlier one as either die, and over an equal one as the first die. */
  #computePickChance(face: number, costs: Float64Array): number {
    const cost = costs[face]!;
    let against = 0;
    for (let other = 0; other < costs.length; other++)
      against += this.#faceChances[other]! * (1 + Number(cost < costs[other]!) - Number(cost > costs[other]!));
    return this.#faceChances[face]! * against;
  }
}
