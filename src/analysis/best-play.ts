import { type Choice, hasChoices } from '../engine/choice.js';
import { listFaces, sumWeights } from '../engine/die.js';
import type { Course, Move, MoveStart } from '../engine/move.js';
import { hasForks } from '../engine/paths.js';
import {
  Chain,
  countTurnsTaken,
  getEndState,
  listReachableStates,
  makeRandomOutcomes,
  type Outcome,
  toStateKey,
} from './chain.js';
import { computeExpectedTurns, MAX_TURNS, type Solution, solve } from './solve.js';

// Best play: which die and which way to pick in each state, and the expected turns that follow.

/**
 * Expected turns to the finish under best play, indexed by `toStateKey`, with 0 for a state that play cannot reach. A
 * plain array, so that it can be stored.
 */
export type TurnsLeft = readonly number[];

/** The expected turns to the finish, this one included, for a player who makes this move and plays best afterwards. */
export const computeTurnsAfter = (turnsLeft: TurnsLeft, made: Move): number =>
  countTurnsTaken(made) + (turnsLeft[toStateKey(getEndState(made))] ?? 0);

/** The move that leaves the fewest expected turns. A tie goes to the first. */
export const pickBest = (turnsLeft: TurnsLeft, choices: readonly Choice[]): Choice =>
  choices.reduce((best, choice) =>
    computeTurnsAfter(turnsLeft, choice) < computeTurnsAfter(turnsLeft, best) ? choice : best,
  );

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
 * move.
 */
const MAX_ROUNDS = 12;

/** Solves a course. Where a player has choices, best play is a Markov decision process, solved by policy iteration. */
export function solveCourse(course: Course): SolvedCourse {
  if (!hasChoices(course)) return solveWithChain(new Chain(course));
  const finish = toStateKey({ position: course.board.size, sixes: 0 });
  const picks = new PickPolicy(course);
  // The first estimate prefers the move that goes further.
  const values = Float64Array.from({ length: finish + 1 }, (_, key) => -Math.floor(key / 3) / course.die.length);
  const evaluate = () => {
    const { chain, solution } = solveWithChain(new Chain(course, (from) => picks.listOutcomes(from)));
    for (const [node, position] of chain.squares.entries())
      values[toStateKey({ position, sixes: 0 })] = solution.overStart[node]!;
    values[finish] = -solution.turns[0]!;
    return { chain, solution };
  };
  // A guess could always take a branch that never gets through. Random picks do finish, and so does any improvement.
  if (hasForks(course.board)) evaluate();
  for (let round = 1; ; round++) {
    for (let pass = 0; pass < PASSES_PER_ROUND; pass++) picks.improve(values);
    const solved = evaluate();
    if (round === MAX_ROUNDS || solved.solution.turns[0] === MAX_TURNS || !picks.improve(values)) return solved;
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
  /** For each outcome, the key of the state that it leads to, the turns that it takes, and its face's index. */
  readonly ends: readonly number[];
  readonly turns: readonly number[];
  readonly faces: readonly number[];
  outcomes: readonly Outcome[];
  /** It still picks its way at random, which it must stop even where all ways are equal. */
  isUndecided: boolean;
}

/** A policy for picking a move, held as each move's chance of being made in each state. It starts by picking at random. */
class PickPolicy {
  /** Ordered so that most states follow those that they lead to, which lets one pass spread an improvement far. */
  readonly #states: PolicyState[];
  readonly #byKey: Map<number, PolicyState>;
  readonly #faceChances: readonly number[];
  readonly #hasTwoDice: boolean;

  constructor(course: Course) {
    const { die, rules } = course;
    const faces = listFaces(die);
    this.#states = listReachableStates(course, makeRandomOutcomes(course))
      .sort(({ from: a }, { from: b }) => b.sixes - a.sixes || b.position - a.position)
      .map(({ from, outcomes }) => ({
        key: toStateKey(from),
        ends: outcomes.map(({ made }) => toStateKey(getEndState(made))),
        turns: outcomes.map(({ made }) => countTurnsTaken(made)),
        faces: outcomes.map(({ made }) => faces.indexOf(made.roll)),
        outcomes,
        isUndecided: outcomes.length > faces.length,
      }));
    this.#byKey = new Map(this.#states.map((place) => [place.key, place]));
    this.#faceChances = faces.map((face) => die[face - 1]! / sumWeights(die));
    this.#hasTwoDice = rules.throw === 'pick';
  }

  listOutcomes(from: MoveStart): readonly Outcome[] {
    return this.#byKey.get(toStateKey(from))!.outcomes;
  }

  /**
   * Switches every state to its cheapest moves, and returns whether any changed. `values` holds the turns left by state
   * key, up to a constant, and is updated in place.
   */
  improve(values: Float64Array): boolean {
    const { length } = this.#faceChances;
    // By face: its cheapest outcome, what that costs, and the chance that the face is the one that counts.
    const [cheapest, costs, chances] = [new Int32Array(length), new Float64Array(length), new Float64Array(length)];
    let changed = false;
    for (const place of this.#states) {
      const { key, ends, turns, faces, outcomes } = place;
      let [before, after, scale] = [0, 0, 1];
      costs.fill(Number.POSITIVE_INFINITY);
      for (let index = 0; index < outcomes.length; index++) {
        const [face, cost] = [faces[index]!, turns[index]! + values[ends[index]!]!];
        before += outcomes[index]!.chance * cost;
        if (cost >= costs[face]!) continue;
        costs[face] = cost;
        cheapest[face] = index;
      }
      for (let face = 0; face < length; face++) {
        chances[face] = this.#hasTwoDice ? this.#computePickChance(face, costs) : this.#faceChances[face]!;
        after += chances[face]! * costs[face]!;
        scale += chances[face]! * Math.abs(costs[face]!);
      }
      const gains = place.isUndecided || before - after > MIN_RELATIVE_GAIN * scale;
      place.isUndecided = false;
      if (gains)
        place.outcomes = outcomes.map(({ made }, index) => ({
          made,
          chance: cheapest[faces[index]!] === index ? chances[faces[index]!]! : 0,
        }));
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
