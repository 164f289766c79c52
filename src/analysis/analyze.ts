import { squaresAt } from '../engine/board.js';
import { type Course, legsOf } from '../engine/move.js';
import { Chain, fewestTurns } from './chain.js';
import { type Length, winChances } from './length.js';
import { lengthsFrom } from './lengths.js';
import { solve } from './solve.js';

export interface Busiest {
  readonly from: number;
  readonly to: number;
  /** Expected times in one player's game. */
  readonly times: number;
}

/** Turns are one player's, with missed ones counted, unless a field says otherwise. */
export interface Analysis {
  readonly size: number;
  readonly jumps: Readonly<Record<number, number>>;
  readonly expectedTurns: number;
  readonly expectedRolls: number;
  readonly shortestTurns: number;
  readonly commonestTurns: number;
  readonly medianTurns: number;
  readonly percentile95Turns: number;
  readonly players: number;
  /** Until the first of `players` finishes. */
  readonly expectedRounds: number;
  /** Empty for more players than a table seats. */
  readonly winChanceBySeat: readonly number[];
  readonly worstSnake: Busiest | null;
  readonly bestLadder: Busiest | null;
  readonly unreachable: readonly number[];
  /** By square: how often a player is on it, if only in passing from one jump to the next. */
  readonly landings: readonly number[];
  /** By square: how often a turn ends by moving there. */
  readonly stops: readonly number[];
  /** The share of games that end in each run of `width` turns, up to the 99th percentile. */
  readonly histogram: { readonly width: number; readonly shares: readonly number[] };
  /** False where a board is so slow that all but the expected and shortest lengths rest on an estimated tail. */
  readonly exact: boolean;
}

const SEATS = 100;
const BARS = 60;

/** The course must have passed `checkCourse`. */
export function analyze(course: Course, players = 2): Analysis {
  const { size, squares } = course.board;
  const chain = new Chain(course);
  const solution = solve(chain);
  const [length] = lengthsFrom(chain, solution, [{ position: 0, sixes: 0 }]) as [Length];
  const { rolls, acts, landings, stops, reached } = tally(chain, solution.visits);
  const busiest = (kind: 'snake' | 'ladder') =>
    squares
      .flatMap((square) =>
        square.kind === kind && acts[square.at] ? [{ from: square.at, to: square.to, times: acts[square.at]! }] : [],
      )
      .sort((a, b) => b.times - a.times)[0] ?? null;
  const width = Math.ceil(length.quantile(0.99) / BARS);
  const shares = Array.from(
    { length: Math.ceil(length.quantile(0.99) / width) },
    (_, bar) => length.beyond(bar * width) - length.beyond((bar + 1) * width),
  );
  let commonestTurns = 1;
  for (let turns = 2; turns <= length.horizon; turns++)
    if (length.at(turns) > length.at(commonestTurns)) commonestTurns = turns;
  return {
    size,
    jumps: Object.fromEntries(
      squares.flatMap((square) =>
        square.kind === 'ladder' || square.kind === 'snake' ? [[square.at, square.to]] : [],
      ),
    ),
    expectedTurns: length.mean,
    expectedRolls: rolls,
    shortestTurns: fewestTurns(chain),
    commonestTurns,
    medianTurns: length.quantile(0.5),
    percentile95Turns: length.quantile(0.95),
    players,
    expectedRounds: length.fastestOf(players),
    winChanceBySeat: players > SEATS ? [] : winChances(new Array(players).fill({ length, delay: 0 })),
    worstSnake: busiest('snake'),
    bestLadder: busiest('ladder'),
    unreachable: Array.from({ length: size }, (_, index) => index + 1).filter((square) => !reached.has(square)),
    landings,
    stops,
    histogram: { width, shares },
    exact: length.exact,
  };
}

/** What one player's game is expected to hold. */
function tally(chain: Chain, visits: Float64Array) {
  const { board } = chain.course;
  const bySquare = () => new Array<number>(board.size + 1).fill(0);
  const [acts, landings, stops] = [bySquare(), bySquare(), bySquare()];
  const reached = new Set<number>();
  let rolls = 0;
  for (const [node, position] of chain.squares.entries()) {
    chain.explore({ position, sixes: 0 }, (from, { steps, to, again }, chance) => {
      const times = visits[node]! * chance;
      rolls += times;
      if (!again && to !== from) stops[to]! += times;
      for (const leg of legsOf(from, steps)) {
        reached.add(leg.to);
        if (leg.to !== leg.from) landings[leg.to]! += times;
        if (squaresAt(board, leg.from)[0]?.kind === leg.kind) acts[leg.from]! += times;
      }
    });
  }
  return { rolls, acts, landings, stops, reached };
}
