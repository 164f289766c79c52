import { type Chain, type Edge, FINISH } from './chain.js';

export interface Solution {
  /** Expected turns to the finish, from each node. */
  readonly turns: Float64Array;
  /** `turns` minus the start's. It still tells two nodes apart when `turns` is too large to do so. */
  readonly overStart: Float64Array;
  /** The expected visits to each node in one game. */
  readonly visits: Float64Array;
}

/** Prevents a division by zero on a board whose games are too long for a double. */
const TINY = 1e-150;
export const MAX_TURNS = 1 / TINY;

let scratch = new Float64Array();

/**
 * Returns a zeroed buffer, valid until the next call. The generator solves hundreds of boards, and allocating would
 * cost more than solving.
 */
function getZeroedScratch(length: number): Float64Array {
  if (scratch.length < length) scratch = new Float64Array(length);
  return scratch.fill(0, 0, length);
}

/**
 * Solves a chain by eliminating nodes from the top (the Grassmann-Taksar-Heyman method). It never subtracts, so a board
 * whose games last trillions of turns is solved as precisely as any other.
 */
export function solve({ edges }: Chain): Solution {
  const size = edges.length;
  const { lowestTarget, lowestSource, width } = findBand(edges);
  // Banded storage: rows overlap in memory where they lie outside the band.
  const matrix = getZeroedScratch(size * (width + 1));
  const vector = () => new Float64Array(size);
  const [exit, turns, overStart, leave, visits] = [vector(), vector(), vector(), vector(), vector()];
  for (const [node, list] of edges.entries()) {
    for (const edge of list) {
      turns[node]! += edge.chance * edge.turns;
      if (edge.to === FINISH) exit[node]! += edge.chance;
      else matrix[node * width + edge.to]! += edge.chance;
    }
  }
  const targets = new Int32Array(size);
  for (let node = size - 1; node >= 0; node--) {
    let count = 0;
    let total = exit[node]!;
    for (let to = lowestTarget[node]!; to < node; to++) {
      if (matrix[node * width + to] === 0) continue;
      targets[count++] = to;
      total += matrix[node * width + to]!;
    }
    leave[node] = Math.max(total, TINY);
    for (let from = lowestSource[node]!; from < node; from++) {
      if (matrix[from * width + node] === 0) continue;
      const share = matrix[from * width + node]! / leave[node]!;
      for (let index = 0; index < count; index++)
        matrix[from * width + targets[index]!]! += share * matrix[node * width + targets[index]!]!;
      exit[from]! += share * exit[node]!;
      turns[from]! += share * turns[node]!;
    }
  }
  visits[0] = 1;
  for (let node = 0; node < size; node++) {
    let over = node === 0 ? 0 : turns[node]! - exit[node]! * turns[0]!;
    for (let to = lowestTarget[node]!; to < node; to++) {
      turns[node]! += matrix[node * width + to]! * turns[to]!;
      over += matrix[node * width + to]! * overStart[to]!;
    }
    overStart[node] = over / leave[node]!;
    for (let from = lowestSource[node]!; from < node; from++)
      visits[node]! += visits[from]! * matrix[from * width + node]!;
    turns[node] = Math.min(turns[node]! / leave[node]!, MAX_TURNS);
    visits[node] = Math.min(visits[node]! / leave[node]!, MAX_TURNS);
  }
  return { turns, overStart, visits };
}

/**
 * Finds the matrix's band: for each node, the lowest target and the lowest source of it or any node above it.
 * Elimination adds no edge outside the band.
 */
function findBand(edges: Chain['edges']) {
  const lowestTarget = new Int32Array(edges.length).map((_, node) => node);
  const lowestSource = lowestTarget.slice();
  let down = 0;
  let up = 0;
  for (const [from, list] of edges.entries()) {
    for (const { to } of list) {
      if (to === FINISH) continue;
      lowestTarget[from] = Math.min(lowestTarget[from]!, to);
      lowestSource[to] = Math.min(lowestSource[to]!, from);
      down = Math.max(down, from - to);
      up = Math.max(up, to - from);
    }
  }
  for (const lowest of [lowestTarget, lowestSource])
    for (let node = edges.length - 2; node >= 0; node--) lowest[node] = Math.min(lowest[node]!, lowest[node + 1]!);
  return { lowestTarget, lowestSource, width: Math.min(edges.length, down + up) };
}

export const computeExpectedTurns = (edges: readonly Edge[], { turns }: Solution): number =>
  edges.reduce((sum, edge) => sum + edge.chance * (edge.turns + (turns[edge.to] ?? 0)), 0);
