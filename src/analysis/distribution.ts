import type { MoveStart } from '../engine/move.js';
import { type Chain, type Edge, FINISH } from './chain.js';
import { computeExpectedTurns, type Solution } from './solve.js';

// How many turns a game takes: the distribution for one player, and who finishes first among several.

/**
 * The probability distribution of the turns that one player needs: listed up to a horizon, with a geometric tail beyond
 * it.
 */
export class TurnDistribution {
  readonly horizon: number;
  readonly #beyond: number[];

  constructor(
    private readonly chances: readonly number[],
    /** The chance of finishing in any one turn beyond the horizon, chosen so that the mean is exact. */
    readonly hazard: number,
    readonly mean: number,
    /** False if the work limit was reached before the tail became geometric, which makes the tail an estimate. */
    readonly exact: boolean,
  ) {
    let rest = 1;
    this.horizon = chances.length - 1;
    this.#beyond = chances.map((chance) => {
      rest = Math.max(0, rest - chance);
      return rest;
    });
  }

  /** The chance of needing exactly this many turns. */
  getChance(turns: number): number {
    return turns <= this.horizon ? (this.chances[turns] ?? 0) : this.getChanceBeyond(turns - 1) * this.hazard;
  }

  /** The chance of needing more than this many turns. */
  getChanceBeyond(turns: number): number {
    if (turns <= this.horizon) return this.#beyond[turns] ?? 1;
    return this.#beyond[this.horizon]! * Math.exp((turns - this.horizon) * Math.log1p(-this.hazard));
  }

  /** The fewest turns within which this share of games end. */
  getQuantile(share: number): number {
    const listed = this.#beyond.findIndex((rest) => rest <= 1 - share + 1e-12);
    if (listed >= 0) return listed;
    return (
      this.horizon +
      Math.max(1, Math.ceil(Math.log((1 - share) / this.getChanceBeyond(this.horizon)) / Math.log1p(-this.hazard)))
    );
  }

  /** The expected turns of the fastest of several players. */
  getMeanOfFastest(players: number): number {
    const listed = this.#beyond.slice(0, -1).reduce((sum, rest) => sum + rest ** players, 0);
    return listed + this.getChanceBeyond(this.horizon) ** players / -Math.expm1(players * Math.log1p(-this.hazard));
  }
}

export interface Runner {
  readonly distribution: TurnDistribution;
  /** Turns that the player must miss first. */
  readonly delay: number;
}

/** Each runner's chance of finishing first. Runners are in turn order, and are assumed not to affect each other. */
export function computeWinChances(runners: readonly Runner[]): number[] {
  const horizon = Math.max(...runners.map(({ distribution: length, delay }) => length.horizon + delay));
  // Beyond the horizon each round's chances are a fixed multiple of the last round's, so they sum as a geometric
  // series.
  const series =
    1 / -Math.expm1(runners.reduce((sum, { distribution: length }) => sum + Math.log1p(-length.hazard), 0));
  const wins = runners.map(() => 0);
  let undecided = 1;
  for (let round = 1; round <= horizon + 1 && undecided > 1e-13; round++) {
    for (let index = 0; index < runners.length; index++) {
      const { distribution: length, delay } = runners[index]!;
      const rest = length.getChanceBeyond(round - delay - 1);
      const hazard = rest > 0 ? Math.min(1, length.getChance(round - delay) / rest) : 1;
      wins[index]! += undecided * hazard * (round > horizon ? series : 1);
      undecided *= 1 - hazard;
    }
  }
  const total = wins.reduce((sum, chance) => sum + chance);
  return wins.map((chance) => chance / total);
}

/** Limits on the edges followed and the chances stored, which bound time and memory on any board. */
const MAX_EDGE_VISITS = 4e7;
const MAX_STORED_CHANCES = 1e6;
const NEGLIGIBLE = 1e-10;
const SETTLED = 1e-9;

/** Computes the distribution of turns left from each state, turn by turn, until its tail is geometric or negligible. */
export function computeDistributions(
  chain: Chain,
  solution: Solution,
  moveStarts: readonly MoveStart[],
): TurnDistribution[] {
  const stepper = new Stepper(chain);
  const starts = moveStarts.map((moveStart) => {
    const edges = chain.listEdges(moveStart);
    const mean = computeExpectedTurns(edges, solution);
    // `rest` is the chance of needing more turns, and `restOfMean` the part of the mean that those games account for.
    return { edges, mean, chances: [0], rest: 1, restOfMean: mean, steady: 0 };
  });
  const horizon = Math.min(MAX_EDGE_VISITS / stepper.cost, MAX_STORED_CHANCES / starts.length);
  // A freeze or a cycle can make the chance of finishing look steady for a while.
  const patience = stepper.depth + 3;
  const done = ({ rest, steady }: (typeof starts)[number]) => rest < NEGLIGIBLE || steady > patience;
  for (let turn = 1; turn <= horizon && !starts.every(done); turn++) {
    stepper.step(turn);
    for (const start of starts) {
      const chance = stepper.getFinishChance(start.edges, turn);
      start.steady = Math.abs((chance * start.restOfMean) / start.rest ** 2 - 1) < SETTLED ? start.steady + 1 : 0;
      start.chances.push(chance);
      start.restOfMean -= start.rest;
      start.rest = Math.max(0, start.rest - chance);
    }
  }
  return starts.map(
    (start) =>
      new TurnDistribution(
        start.chances,
        start.rest < NEGLIGIBLE ? 1 : Math.min(1, start.rest / start.restOfMean),
        start.mean,
        done(start),
      ),
  );
}

/** A loop of nodes that takes no turn, each with its chance of continuing round. */
type Cycle = readonly { readonly node: number; readonly chance: number }[];

/** Holds, for the last few values of t, each node's chance of finishing in exactly t turns. */
class Stepper {
  readonly depth: number;
  readonly cost: number;
  readonly #rows: Float64Array[];
  /** The edges that take a turn or more, as parallel arrays. */
  readonly #paid: { from: Int32Array; to: Int32Array; turns: Int32Array; chance: Float64Array };
  /** The edges that take no turn, each listed after the one that it leads to. An edge on a cycle names that cycle. */
  readonly #free: { from: number; edge: Edge; cycle?: Cycle }[] = [];
  readonly #finish: number;

  constructor({ edges }: Chain) {
    this.#finish = edges.length;
    const paid = edges.flatMap((list, from) =>
      list.filter(({ turns, chance }) => turns > 0 && chance > 0).map((edge) => ({ from, edge })),
    );
    this.#paid = {
      from: new Int32Array(paid.map(({ from }) => from)),
      to: new Int32Array(paid.map(({ edge }) => this.#getColumn(edge))),
      turns: new Int32Array(paid.map(({ edge }) => edge.turns)),
      chance: new Float64Array(paid.map(({ edge }) => edge.chance)),
    };
    this.cost = paid.length + edges.length;
    this.depth = this.#paid.turns.reduce((most, turns) => Math.max(most, turns), 1) + 1;
    this.#rows = Array.from({ length: this.depth }, () => new Float64Array(edges.length + 1));
    this.#rows[0]![this.#finish] = 1;
    this.#orderFreeEdges(edges.map((list) => list.find(({ turns, chance }) => turns === 0 && chance > 0)));
  }

  step(turn: number): void {
    const back = this.#rows.map((_, turns) => this.#getRow(turn - turns));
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
    // Subnormal numbers are slow on many processors, and are too small to matter.
    for (let node = 0; node < row.length; node++) if (row[node]! < 1e-290) row[node] = 0;
  }

  getFinishChance(edges: readonly Edge[], turn: number): number {
    return edges.reduce((sum, edge) => sum + edge.chance * this.#getRow(turn - edge.turns)[this.#getColumn(edge)]!, 0);
  }

  /** Rows before turn 0 have not been written yet, so they are zero. */
  #getRow(turn: number): Float64Array {
    return this.#rows[(turn + this.depth) % this.depth]!;
  }

  #getColumn({ to }: Edge): number {
    return to === FINISH ? this.#finish : to;
  }

  /** Only a 6 takes no turn, and best play makes one move with it, so a node has at most one such edge. */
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
