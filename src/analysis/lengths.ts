import type { MoveStart } from '../engine/move.js';
import { type Chain, type Edge, FINISH } from './chain.js';
import { Length } from './length.js';
import { expectedTurns, type Solution } from './solve.js';

/** The most edges followed, over all turns, and the most chances kept. They bound time and memory on any board. */
const WORK = 4e7;
const KEPT = 4e6;
const NEGLIGIBLE = 1e-10;
const SETTLED = 1e-9;

/** The distribution of turns left from each moveStart, worked out turn by turn until its tail is geometric or negligible. */
export function lengthsFrom(chain: Chain, solution: Solution, moveStarts: readonly MoveStart[]): Length[] {
  const stepper = new Stepper(chain);
  const starts = moveStarts.map((moveStart) => {
    const edges = chain.edgesFrom(moveStart);
    const mean = expectedTurns(edges, solution);
    // `rest` is the chance of needing more turns, and `owed` the part of the mean that those games make up.
    return { edges, mean, chances: [0], rest: 1, owed: mean, steady: 0 };
  });
  const horizon = Math.min(WORK / stepper.cost, KEPT / starts.length);
  // A freeze or a cycle can make the chance of finishing look steady for a while.
  const patience = stepper.depth + 3;
  const done = ({ rest, steady }: (typeof starts)[number]) => rest < NEGLIGIBLE || steady > patience;
  for (let turn = 1; turn <= horizon && !starts.every(done); turn++) {
    stepper.step(turn);
    for (const start of starts) {
      const chance = stepper.chanceBy(start.edges, turn);
      start.steady = Math.abs((chance * start.owed) / start.rest ** 2 - 1) < SETTLED ? start.steady + 1 : 0;
      start.chances.push(chance);
      start.owed -= start.rest;
      start.rest = Math.max(0, start.rest - chance);
    }
  }
  return starts.map(
    (start) =>
      new Length(
        start.chances,
        start.rest < NEGLIGIBLE ? 1 : Math.min(1, start.rest / start.owed),
        start.mean,
        done(start),
      ),
  );
}

/** Nodes that lead round to the first without a turn passing, each with its chance of going on. */
type Cycle = readonly { readonly node: number; readonly chance: number }[];

/** Holds, for the last few values of t, each node's chance of finishing in exactly t turns. */
class Stepper {
  readonly depth: number;
  readonly cost: number;
  readonly #rows: Float64Array[];
  /** The edges that take a turn or more, as parallel arrays. */
  readonly #paid: { from: Int32Array; to: Int32Array; turns: Int32Array; chance: Float64Array };
  /** The edges that take none, each after the one that it leads to. An edge on a cycle lists that cycle. */
  readonly #free: { from: number; edge: Edge; cycle?: Cycle }[] = [];
  readonly #finish: number;

  constructor({ edges }: Chain) {
    this.#finish = edges.length;
    const paid = edges.flatMap((list, from) => list.filter(({ turns }) => turns > 0).map((edge) => ({ from, edge })));
    this.#paid = {
      from: new Int32Array(paid.map(({ from }) => from)),
      to: new Int32Array(paid.map(({ edge }) => this.#column(edge))),
      turns: new Int32Array(paid.map(({ edge }) => edge.turns)),
      chance: new Float64Array(paid.map(({ edge }) => edge.chance)),
    };
    this.cost = paid.length + edges.length;
    this.depth = this.#paid.turns.reduce((most, turns) => Math.max(most, turns), 1) + 1;
    this.#rows = Array.from({ length: this.depth }, () => new Float64Array(edges.length + 1));
    this.#rows[0]![this.#finish] = 1;
    this.#orderFreeEdges(edges.map((list) => list.find(({ turns }) => turns === 0)));
  }

  step(turn: number): void {
    const back = this.#rows.map((_, turns) => this.#row(turn - turns));
    const row = back[0]!.fill(0);
    const { from, to, turns, chance } = this.#paid;
    for (let index = 0; index < from.length; index++)
      row[from[index]!]! += chance[index]! * back[turns[index]!]![to[index]!]!;
    for (const { from, edge, cycle } of this.#free) {
      if (!cycle) row[from]! += edge.chance * row[edge.to]!;
      else
        row[from] =
          cycle.reduceRight((sum, { node, chance }) => row[node]! + chance * sum, 0) /
          (1 - cycle.reduce((all, { chance }) => all * chance, 1));
    }
    // Arithmetic on numbers this small is slow on many processors, and they change nothing.
    for (let node = 0; node < row.length; node++) if (row[node]! < 1e-290) row[node] = 0;
  }

  chanceBy(edges: readonly Edge[], turn: number): number {
    return edges.reduce((sum, edge) => sum + edge.chance * this.#row(turn - edge.turns)[this.#column(edge)]!, 0);
  }

  /** Rows before turn 0 have not been written yet, so they are zero. */
  #row(turn: number): Float64Array {
    return this.#rows[(turn + this.depth) % this.depth]!;
  }

  #column({ to }: Edge): number {
    return to === FINISH ? this.#finish : to;
  }

  /** Only a 6 is free, so a node has at most one such edge. */
  #orderFreeEdges(free: (Edge | undefined)[]): void {
    const seen = new Set<number>();
    for (const first of free.keys()) {
      const path: number[] = [];
      let node = first;
      for (; free[node] && !seen.has(node); node = free[node]!.to) {
        seen.add(node);
        path.push(node);
      }
      if (path.includes(node)) {
        const cycle = path.slice(path.indexOf(node)).map((node) => ({ node, chance: free[node]!.chance }));
        this.#free.push({ from: node, edge: free[node]!, cycle });
      }
      for (const from of path.reverse()) if (from !== node) this.#free.push({ from, edge: free[from]! });
    }
  }
}
