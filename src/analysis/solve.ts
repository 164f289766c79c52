import { type Chain, type Edge, FINISH } from './chain.js';

export interface Solution {
  /** Expected turns to the finish, from each node. */
  readonly turns: Float64Array;
  /** How often a player from the start is at each node. */
  readonly visits: Float64Array;
}

/** Keeps a board whose games outlast a double's range from dividing by zero. */
const TINY = 1e-150;

/**
 * Folds the nodes away one by one, from the top (the method of Grassmann, Taksar and Heyman). It never subtracts, so a
 * board whose games last trillions of turns is solved as precisely as any other.
 */
export function solve({ edges }: Chain): Solution {
  const size = edges.length;
  const matrix = new Float64Array(size * size);
  const vector = () => new Float64Array(size);
  const [exit, turns, leave, visits] = [vector(), vector(), vector(), vector()];
  for (const [node, list] of edges.entries()) {
    for (const edge of list) {
      turns[node]! += edge.chance * edge.turns;
      if (edge.to === FINISH) exit[node]! += edge.chance;
      else matrix[node * size + edge.to]! += edge.chance;
    }
  }
  const targets = new Int32Array(size);
  for (let node = size - 1; node >= 0; node--) {
    let [count, total] = [0, exit[node]!];
    for (let to = 0; to < node; to++) {
      if (matrix[node * size + to] === 0) continue;
      targets[count++] = to;
      total += matrix[node * size + to]!;
    }
    leave[node] = Math.max(total, TINY);
    for (let from = 0; from < node; from++) {
      if (matrix[from * size + node] === 0) continue;
      const share = matrix[from * size + node]! / leave[node]!;
      for (let index = 0; index < count; index++)
        matrix[from * size + targets[index]!]! += share * matrix[node * size + targets[index]!]!;
      exit[from]! += share * exit[node]!;
      turns[from]! += share * turns[node]!;
    }
  }
  visits[0] = 1;
  for (let node = 0; node < size; node++) {
    for (let other = 0; other < node; other++) {
      turns[node]! += matrix[node * size + other]! * turns[other]!;
      visits[node]! += visits[other]! * matrix[other * size + node]!;
    }
    turns[node] = Math.min(turns[node]! / leave[node]!, 1 / TINY);
    visits[node] = Math.min(visits[node]! / leave[node]!, 1 / TINY);
  }
  return { turns, visits };
}

export const expectedTurns = (edges: readonly Edge[], { turns }: Solution): number =>
  edges.reduce((sum, edge) => sum + edge.chance * (edge.turns + (turns[edge.to] ?? 0)), 0);
