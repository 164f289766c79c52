import type { Course, Move, MoveStart } from '../engine/move.js';
import { endOf, type Outcomes, ofOneDie, turnsOf } from './outcomes.js';

export interface Edge {
  /** A node, or `FINISH`. */
  readonly to: number;
  readonly chance: number;
  /** Turns that pass: 0 where a 6 rolls again, and more than 1 onto a freeze. */
  readonly turns: number;
}

export const FINISH = -1;

/**
 * One player's game as a Markov chain. A node is a square with no 6s counted, and node 0 is the start. Where the third 6
 * matters, an edge spans a whole turn; so there are never more nodes than squares.
 */
export class Chain {
  readonly squares: number[] = [];
  readonly edges: Edge[][] = [];
  /** By square. */
  readonly #nodes: Int32Array;

  constructor(
    readonly course: Course,
    readonly outcomesFrom: Outcomes = ofOneDie(course),
  ) {
    const { size } = course.board;
    const found = new Array<Edge[] | undefined>(size);
    const queue = [0];
    for (const position of queue) {
      if (found[position]) continue;
      const edges = this.#leave({ position, sixes: 0 });
      found[position] = edges;
      for (const { to } of edges) if (to !== size && !found[to]) queue.push(to);
    }
    // In the board's order, most edges are short, which keeps solving cheap.
    this.#nodes = new Int32Array(size + 1).fill(FINISH);
    for (let square = 0; square < size; square++)
      if (found[square]) this.#nodes[square] = this.squares.push(square) - 1;
    this.edges = this.squares.map((square) => this.#toNodes(found[square] as Edge[]));
  }

  /** For any moveStart that play can reach, in mid-turn too. */
  edgesFrom(moveStart: MoveStart): Edge[] {
    return this.#toNodes(this.#leave(moveStart));
  }

  /** Calls back with each move on the way from a moveStart to the next node. */
  explore(moveStart: MoveStart, visit: (from: number, made: Move, chance: number) => void, chance = 1): void {
    for (const { made, chance: share } of this.outcomesFrom(moveStart)) {
      visit(moveStart.position, made, chance * share);
      if (made.sixes > 0) this.explore(endOf(made), visit, chance * share);
    }
  }

  /** Edges whose `to` is still a square. */
  #leave(moveStart: MoveStart): Edge[] {
    const edges: Edge[] = [];
    this.explore(moveStart, (_, made, chance) => {
      if (made.sixes === 0) edges.push({ to: made.to, chance, turns: turnsOf(made) });
    });
    return edges;
  }

  #toNodes(edges: Edge[]): Edge[] {
    return edges.map(({ to, chance, turns }) => ({ to: this.#nodes[to]!, chance, turns }));
  }
}

export function fewestTurns({ edges }: Chain): number {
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
