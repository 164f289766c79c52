import { MIN_GRID_SHARE, roundShare } from '../../boards/art.js';
import { LIMITS } from '../../boards/design.js';
import { type ArtGrid, listUnplaced, type Margins, NO_MARGINS, type Spot } from '../../engine/art.js';
import type { Board } from '../../engine/board.js';
import { makeDefaultArtGrid } from '../../engine/grid.js';
import { resize } from './tools.js';

// Changes to a board's art: its picture, its grid and its spots.

export const withArtFile = (board: Board, file: string): Board => ({
  ...board,
  art: { ...(board.art ?? { grid: makeDefaultArtGrid(board.size) }), file },
});

/** A board that filled its grid goes on filling it. */
export function withGrid(board: Board, change: Partial<ArtGrid>): Board {
  const before = board.art?.grid ?? makeDefaultArtGrid(board.size);
  const grid = { ...before, ...change };
  const size =
    board.size === before.rows * before.columns
      ? Math.max(2, Math.min(LIMITS.size, grid.rows * grid.columns))
      : board.size;
  return resize({ ...board, art: { ...board.art, grid } }, size);
}

export function withMargin(board: Board, side: number, share: number): Board {
  const margins = board.art?.grid?.margins ?? NO_MARGINS;
  const most = 1 - MIN_GRID_SHARE - (margins[(side + 2) % 4] as number);
  return withGrid(board, {
    margins: margins.with(side, roundShare(Math.max(0, Math.min(most, share)))) as unknown as Margins,
  });
}

/** A spot for the square after the last makes the board longer. */
export function withSpot(board: Board, square: number, spot: Spot): Board {
  const [x = 0, y = 0] = spot.map((share) => roundShare(Math.max(0, Math.min(1, share))));
  return {
    ...board,
    size: Math.max(board.size, square),
    art: { ...board.art, spots: { ...board.art?.spots, [square]: [x, y] } },
  };
}

/** Puts spots in the place of a square's own, and renumbers the later ones. A board that had all its spots changes its size. */
export function spliceSpots(board: Board, square: number, added: readonly Spot[]): Board {
  const { art = {} } = board;
  const spots = Array.from({ length: board.size }, (_, index) => art.spots?.[index + 1]).toSpliced(
    square - 1,
    1,
    ...added,
  );
  const size = spots.every(Boolean) ? Math.max(2, spots.length) : board.size;
  const numbered = spots.flatMap((spot, index) => (spot ? [[index + 1, spot] as const] : []));
  return resize({ ...board, art: { ...art, spots: Object.fromEntries(numbered) } }, size);
}

export const findNextUnplaced = ({ art = {}, size }: Board) => listUnplaced(art, size)[0] ?? size + 1;
