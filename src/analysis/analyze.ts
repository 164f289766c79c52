import { getSquaresAt, listStops } from '../engine/board.js';
import { hasChoices } from '../engine/choice.js';
import { hasGifts } from '../engine/items.js';
import { addStepStarts, type Course } from '../engine/move.js';
import { solveCourse } from './best-play.js';
import { type Chain, findFewestTurns, START } from './chain.js';
import { computeDistributions, computeWinChances, type TurnDistribution } from './distribution.js';
import { type ForkUse, rateForks } from './forks.js';
import { needsSampling, sampleTable } from './simulate.js';
import { sampleWithItems, startGame } from './simulate-items.js';

export interface JumpUse {
  readonly from: number;
  readonly to: number;
  /** How often one player is expected to take this jump in a game. */
  readonly times: number;
}

/**
 * A board's figures. Turns are those of one player alone on the board, missed ones included, unless a field says
 * otherwise.
 */
export interface Analysis {
  readonly size: number;
  readonly jumps: Readonly<Record<number, number>>;
  /** The stop squares, in rising order. */
  readonly stops: readonly number[];
  readonly forks: readonly ForkUse[];
  /** True if players pick a die or a way. They are assumed to pick the one that leaves them the fewest turns. */
  readonly bestPlay: boolean;
  /** True if the board gives items. Only the figures of the table count those. */
  readonly hasItems: boolean;
  readonly expectedTurns: number;
  readonly expectedRolls: number;
  readonly shortestTurns: number;
  readonly commonestTurns: number;
  readonly medianTurns: number;
  readonly percentile95Turns: number;
  readonly players: number;
  /** Rounds until the first of `players` finishes. Null if `sampledGames` is 0. */
  readonly expectedRounds: number | null;
  /** Empty for more than 100 players, and if `sampledGames` is 0. */
  readonly winChanceBySeat: readonly number[];
  /**
   * Set under bumps or items: how many simulated games the two fields above come from. 0 if too few games ended.
   */
  readonly sampledGames?: number;
  readonly worstSnake: JumpUse | null;
  readonly bestLadder: JumpUse | null;
  readonly unreachable: readonly number[];
  /** The squares on which no turn can end, whatever a player picks. */
  readonly passed: readonly number[];
  /** By square: how often a player lands on it, including between two chained jumps. */
  readonly landings: readonly number[];
  /** By square: how often a turn ends there. */
  readonly turnEnds: readonly number[];
  /** The share of games that end in each bucket of `width` turns, up to the 99th percentile. */
  readonly histogram: { readonly width: number; readonly shares: readonly number[] };
  /**
   * False if games are so long that the distribution's tail is estimated. The mean and the shortest game are exact even
   * then.
   */
  readonly settled: boolean;
  /** True if no figure is estimated or sampled. */
  readonly exact: boolean;
}

const MAX_SEATS = 100;
const HISTOGRAM_BARS = 60;

/** The course must have passed `checkCourse`. */
export function analyze(course: Course, players = 2): Analysis {
  const { size, squares } = course.board;
  const solved = solveCourse(course);
  const { chain, solution } = solved;
  const [length] = computeDistributions(chain, solution, [START]) as [TurnDistribution];
  const { rolls, acts, landings, turnEnds, reached, endedOn } = countExpectedEvents(chain, solution.visits);
  const busiest = (kind: 'snake' | 'ladder') =>
    squares
      .flatMap((square) =>
        square.kind === kind && acts[square.at] ? [{ from: square.at, to: square.to, times: acts[square.at]! }] : [],
      )
      .sort((a, b) => b.times - a.times)[0] ?? null;
  const width = Math.ceil(length.getQuantile(0.99) / HISTOGRAM_BARS);
  const shares = Array.from(
    { length: Math.ceil(length.getQuantile(0.99) / width) },
    (_, bar) => length.getChanceBeyond(bar * width) - length.getChanceBeyond((bar + 1) * width),
  );
  const numbers = Array.from({ length: size }, (_, index) => index + 1);
  let commonestTurns = 1;
  for (let turns = 2; turns <= length.horizon; turns++)
    if (length.getChance(turns) > length.getChance(commonestTurns)) commonestTurns = turns;
  return {
    size,
    jumps: Object.fromEntries(
      squares.flatMap((square) =>
        square.kind === 'ladder' || square.kind === 'snake' ? [[square.at, square.to]] : [],
      ),
    ),
    stops: listStops(course.board),
    forks: rateForks(solved),
    bestPlay: hasChoices(course),
    hasItems: hasGifts(course),
    expectedTurns: length.mean,
    expectedRolls: rolls,
    shortestTurns: findFewestTurns(chain),
    commonestTurns,
    medianTurns: length.getQuantile(0.5),
    percentile95Turns: length.getQuantile(0.95),
    players,
    ...(needsSampling(course, players) ? sampleTableFigures(chain, players) : computeTableFigures(length, players)),
    worstSnake: busiest('snake'),
    bestLadder: busiest('ladder'),
    unreachable: numbers.filter((square) => !reached.has(square)),
    passed: numbers.filter((square) => !endedOn.has(square)),
    landings,
    turnEnds,
    histogram: { width, shares },
    settled: length.exact,
    exact: length.exact && !needsSampling(course, players),
  };
}

const computeTableFigures = (length: TurnDistribution, players: number) => ({
  expectedRounds: length.getMeanOfFastest(players),
  winChanceBySeat:
    players > MAX_SEATS ? [] : computeWinChances(new Array(players).fill({ distribution: length, delay: 0 })),
});

function sampleTableFigures(chain: Chain, players: number) {
  const sample =
    players > MAX_SEATS
      ? undefined
      : hasGifts(chain.course)
        ? sampleWithItems(startGame(chain.course, players))
        : sampleTable(chain, new Array(players).fill({ ...START, frozen: 0 }));
  return {
    expectedRounds: sample?.rounds ?? null,
    winChanceBySeat: sample?.chances ?? [],
    sampledGames: sample?.games ?? 0,
  };
}

/** Counts the rolls, jumps and landings that one player's game is expected to have. */
function countExpectedEvents(chain: Chain, visits: Float64Array) {
  const { board } = chain.course;
  const bySquare = () => new Array<number>(board.size + 1).fill(0);
  const [acts, landings, turnEnds] = [bySquare(), bySquare(), bySquare()];
  const [reached, endedOn] = [new Set<number>(), new Set<number>()];
  let rolls = 0;
  for (const [node, position] of chain.squares.entries()) {
    chain.explore({ position, sixes: 0 }, (from, { steps, to, again }, chance) => {
      const times = visits[node]! * chance;
      rolls += times;
      if (!again && to !== from) {
        turnEnds[to]! += times;
        endedOn.add(to);
      }
      for (const leg of addStepStarts(from, steps)) {
        reached.add(leg.to);
        if (leg.to !== leg.from) landings[leg.to]! += times;
        if (getSquaresAt(board, leg.from)[0]?.kind === leg.kind) acts[leg.from]! += times;
      }
    });
  }
  return { rolls, acts, landings, turnEnds, reached, endedOn };
}

/** The pace of a game in which everyone is watching. */
export const SECONDS_PER_ROLL = 6;

/** Estimates how long a game lasts. If the number of rounds is unknown, one player's turns are used instead. */
export const estimateSeconds = ({ expectedRounds, expectedRolls, expectedTurns, players }: Analysis): number =>
  (expectedRounds ?? expectedTurns) * players * (expectedRolls / expectedTurns) * SECONDS_PER_ROLL;
