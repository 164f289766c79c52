import { type Choice, listMovesOfRoll } from '../engine/choice.js';
import { listFaces, sumWeights } from '../engine/die.js';
import { listOrigins } from '../engine/items.js';
import type { Course, Move, MoveStart } from '../engine/move.js';

// The Markov chain of one player's game, built from the engine's moves for every state and face.

/** A move that a roll allows, and the chance that it is made. That is 0 for one that is never picked. */
export interface Outcome {
  readonly made: Choice;
  readonly chance: number;
}

/** Lists every outcome of a roll from a state. A state is a square and the number of 6s rolled so far in the turn. */
export type Outcomes = (from: MoveStart) => readonly Outcome[];

export const START: MoveStart = { position: 0, sixes: 0 };

export const toStateKey = ({ position, sixes }: MoveStart): number => position * 3 + sixes;

export const getEndState = ({ to, sixes }: Move): MoveStart => ({ position: to, sixes });

export const countTurnsTaken = ({ again, freeze }: Move): number => (again ? 0 : 1 + freeze);

/** The outcomes for a player who picks at random. */
export function makeRandomOutcomes(course: Course): Outcomes {
  const { die } = course;
  const faces = listFaces(die).map((face) => ({ face, chance: die[face - 1]! / sumWeights(die) }));
  return (from) => {
    const outcomes: Outcome[] = [];
    for (const { face, chance } of faces) {
      const moves = listMovesOfRoll(course, from, face);
      for (const made of moves) outcomes.push({ made, chance: chance / moves.length });
    }
    return outcomes;
  };
}

/**
 * Every state that a player can roll from, with its outcomes. The list is the same with two dice, since any face can
 * come as a double.
 */
export function listReachableStates(course: Course, listOutcomes: Outcomes) {
  const { board } = course;
  const places = listOrigins(course).map((from) => ({ from, outcomes: listOutcomes(from) }));
  const seen = new Set(places.map(({ from }) => toStateKey(from)));
  for (const { outcomes } of places) {
    for (const { made } of outcomes) {
      const from = getEndState(made);
      if (from.position === board.size || seen.has(toStateKey(from))) continue;
      seen.add(toStateKey(from));
      places.push({ from, outcomes: listOutcomes(from) });
    }
  }
  return places;
}

export interface Edge {
  /** A node, or `FINISH`. */
  readonly to: number;
  readonly chance: number;
  /** The turns that it takes: 0 if a 6 rolls again, and more than 1 if it lands on a freeze. */
  readonly turns: number;
}

export const FINISH = -1;

/**
 * One player's game as a Markov chain. A node is a square at the start of a turn, and node 0 is the start. Under a
 * third-6 rule an edge spans the whole turn, so there are never more nodes than squares.
 */
export class Chain {
  readonly squares: number[] = [];
  readonly edges: Edge[][] = [];
  /** The node of each square. */
  readonly #nodes: Int32Array;

  constructor(
    readonly course: Course,
    readonly listOutcomes: Outcomes = makeRandomOutcomes(course),
  ) {
    const { size } = course.board;
    const found = new Array<Edge[] | undefined>(size);
    const queue = listOrigins(course).map(({ position }) => position);
    for (const position of queue) {
      if (found[position]) continue;
      const edges = this.#listEdgesToSquares({ position, sixes: 0 });
      found[position] = edges;
      for (const { to } of edges) if (to !== size && !found[to]) queue.push(to);
    }
    // Nodes are numbered in board order, so that most edges are short and the matrix is banded.
    this.#nodes = new Int32Array(size + 1).fill(FINISH);
    for (let square = 0; square < size; square++)
      if (found[square]) this.#nodes[square] = this.squares.push(square) - 1;
    this.edges = this.squares.map((square) => this.#toNodes(found[square] as Edge[]));
  }

  /** The edges from any state that play can reach, in mid-turn too. */
  listEdges(moveStart: MoveStart): Edge[] {
    return this.#toNodes(this.#listEdgesToSquares(moveStart));
  }

  /** Calls `visit` for each move on the way from a state to the next node. */
  explore(moveStart: MoveStart, visit: (from: number, made: Move, chance: number) => void, chance = 1): void {
    for (const { made, chance: share } of this.listOutcomes(moveStart)) {
      visit(moveStart.position, made, chance * share);
      if (made.sixes > 0) this.explore(getEndState(made), visit, chance * share);
    }
  }

  /** Like `listEdges`, but each `to` is a square and not yet a node. */
  #listEdgesToSquares(moveStart: MoveStart): Edge[] {
    const edges: Edge[] = [];
    this.explore(moveStart, (_, made, chance) => {
      if (made.sixes === 0) edges.push({ to: made.to, chance, turns: countTurnsTaken(made) });
    });
    return edges;
  }

  #toNodes(edges: Edge[]): Edge[] {
    return edges.map(({ to, chance, turns }) => ({ to: this.#nodes[to]!, chance, turns }));
  }
}

export function findFewestTurns({ edges }: Chain): number {
  const fewest = new Map([[0, 0]]);
  const queue = [0];
  for (const node of queue) {
    for (const { to, turns } of edges[node] ?? []) {
      const total = (fewest.get(node) as number) + turns;
      if (total >= (fewest.get(to) ?? Number.POSITIVE_INFINITY)) continue;
      fewest.set(to, total);
      queue.push(to);
    }
  }
  return fewest.get(FINISH) as number;
}
