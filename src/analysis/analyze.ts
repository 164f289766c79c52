import { getSquaresAt, listStops } from '../engine/board.js';
import { addStepStarts, type Course } from '../engine/move.js';
import { solveCourse } from './best-play.js';
import { playersInteract, sampleTable } from './bumps.js';
import { type Chain, fewestTurns } from './chain.js';
import { type Length, winChances } from './length.js';
import { lengthsFrom } from './lengths.js';
import { START } from './outcomes.js';

export interface Busiest {
  readonly from: number;
  readonly to: number;
  /** Expected times in one player's game. */
  readonly times: number;
}

/** Turns are those of one player alone on the board, with missed ones counted, unless a field says otherwise. */
export interface Analysis {
  readonly size: number;
  readonly jumps: Readonly<Record<number, number>>;
  /** The stop squares, in rising order. */
  readonly stops: readonly number[];
  /** Players pick one of two dice, and are taken to pick the one that leaves them the fewest turns. */
  readonly bestPlay: boolean;
  readonly expectedTurns: number;
  readonly expectedRolls: number;
  readonly shortestTurns: number;
  readonly commonestTurns: number;
  readonly medianTurns: number;
  readonly percentile95Turns: number;
  readonly players: number;
  /** Until the first of `players` finishes. Null where `sampledGames` is 0. */
  readonly expectedRounds: number | null;
  /** Empty for more players than a table seats, and where `sampledGames` is 0. */
  readonly winChanceBySeat: readonly number[];
  /** Where players bump each other: how many games those two are estimated from. 0 if too few would end. */
  readonly sampledGames?: number;
  readonly worstSnake: Busiest | null;
  readonly bestLadder: Busiest | null;
  readonly unreachable: readonly number[];
  /** By square: how often a player is on it, if only in passing from one jump to the next. */
  readonly landings: readonly number[];
  /** By square: how often a turn ends by moving there. */
  readonly turnEnds: readonly number[];
  /** The share of games that end in each run of `width` turns, up to the 99th percentile. */
  readonly histogram: { readonly width: number; readonly shares: readonly number[] };
  /** False where a board is so slow that all but the expected and shortest lengths rest on an estimated tail. */
  readonly settled: boolean;
  /** Settled, and with nothing sampled. */
  readonly exact: boolean;
}

const SEATS = 100;
const BARS = 60;

/** The course must have passed `checkCourse`. */
export function analyze(course: Course, players = 2): Analysis {
  const { size, squares } = course.board;
  const { chain, solution } = solveCourse(course);
  const [length] = lengthsFrom(chain, solution, [START]) as [Length];
  const { rolls, acts, landings, turnEnds, reached } = tally(chain, solution.visits);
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
    stops: listStops(course.board),
    bestPlay: course.rules.throw === 'pick',
    expectedTurns: length.mean,
    expectedRolls: rolls,
    shortestTurns: fewestTurns(chain),
    commonestTurns,
    medianTurns: length.quantile(0.5),
    percentile95Turns: length.quantile(0.95),
    players,
    ...(playersInteract(course, players) ? sampledTable(chain, players) : exactTable(length, players)),
    worstSnake: busiest('snake'),
    bestLadder: busiest('ladder'),
    unreachable: Array.from({ length: size }, (_, index) => index + 1).filter((square) => !reached.has(square)),
    landings,
    turnEnds,
    histogram: { width, shares },
    settled: length.exact,
    exact: length.exact && !playersInteract(course, players),
  };
}

const exactTable = (length: Length, players: number) => ({
  expectedRounds: length.fastestOf(players),
  winChanceBySeat: players > SEATS ? [] : winChances(new Array(players).fill({ length, delay: 0 })),
});

function sampledTable(chain: Chain, players: number) {
  const sample = players > SEATS ? undefined : sampleTable(chain, new Array(players).fill({ ...START, frozen: 0 }));
  return {
    expectedRounds: sample?.rounds ?? null,
    winChanceBySeat: sample?.chances ?? [],
    sampledGames: sample?.games ?? 0,
  };
}

/** What one player's game is expected to hold. */
function tally(chain: Chain, visits: Float64Array) {
  const { board } = chain.course;
  const bySquare = () => new Array<number>(board.size + 1).fill(0);
  const [acts, landings, turnEnds] = [bySquare(), bySquare(), bySquare()];
  const reached = new Set<number>();
  let rolls = 0;
  for (const [node, position] of chain.squares.entries()) {
    chain.explore({ position, sixes: 0 }, (from, { steps, to, again }, chance) => {
      const times = visits[node]! * chance;
      rolls += times;
      if (!again && to !== from) turnEnds[to]! += times;
      for (const leg of addStepStarts(from, steps)) {
        reached.add(leg.to);
        if (leg.to !== leg.from) landings[leg.to]! += times;
        if (getSquaresAt(board, leg.from)[0]?.kind === leg.kind) acts[leg.from]! += times;
      }
    });
  }
  return { rolls, acts, landings, turnEnds, reached };
}
