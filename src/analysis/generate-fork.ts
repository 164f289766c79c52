import type { Board } from '../engine/board.js';
import type { Grid } from '../engine/grid.js';
import type { SquareOf } from '../engine/square.js';

// The fork of a generated board: a short branch with two snakes, beside a long one with nothing on it.

export const MIN_SIZE_FOR_FORK = 30;

export interface PlannedFork {
  readonly paths: NonNullable<Board['paths']>;
  /** The fork's square, and how many squares the short branch has. */
  readonly at: number;
  readonly short: number;
  /** The fork and both branches, where no other jump may start or end. */
  readonly squares: readonly number[];
}

/** Places it near the middle of the board, so that its snakes have room to lead back. */
export function planFork(size: number, random: () => number): PlannedFork {
  const short = Math.min(6, Math.max(4, Math.round(size / 16)));
  const long = 2 * short + 1;
  const at = Math.round((size - short - long) * (0.45 + 0.2 * random()));
  return {
    paths: { [at]: [at + 1, at + short + 1], [at + short]: [at + short + long + 1] },
    at,
    short,
    squares: Array.from({ length: short + long + 1 }, (_, index) => at + index),
  };
}

/**
 * One snake in each half of the short branch. Each leads back before the fork to a square that is not `taken`, in
 * another row where there is one.
 */
export function placeRisks({ at, short }: PlannedFork, grid: Grid, taken: ReadonlySet<number>, random: () => number) {
  const half = Math.floor(short / 2);
  const tails = new Set(Array.from({ length: 3 * short }, (_, back) => at - 2 - back));
  return [1, 1 + short - half].flatMap((first): SquareOf<'snake'>[] => {
    const head = at + first + Math.floor(random() * half);
    const free = [...tails].filter((to) => to > 0 && !taken.has(to));
    const below = free.filter((to) => grid.getCell(to).row < grid.getCell(head).row);
    const candidates = below.length > 0 ? below : free;
    const to = candidates[Math.floor(random() * candidates.length)];
    return to !== undefined && tails.delete(to) ? [{ kind: 'snake', at: head, to }] : [];
  });
}
