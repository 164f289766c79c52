import { type Board, getSquaresAt } from '../../engine/board.js';
import { checkPath } from '../../engine/faults.js';
import { listNextSquares, listPaths, toTargets } from '../../engine/paths.js';
import { getStarts, makeSquare, type Square } from '../../engine/square.js';

// What each tool of the palette does to a board. None of them refuses an edit, since a fault is shown on its square.

/** These link two squares. `jump` makes a ladder or a snake, by its direction. */
export const LINK_TOOLS = ['jump', 'teleport', 'fork', 'join'] as const;
export const TAP_TOOLS = ['spring', 'freeze', 'stop', 'gift', 'erase'] as const;
export type LinkTool = (typeof LINK_TOOLS)[number];
/** `task` goes to a square's row. `grid` and `spots` fit the art. */
export type Tool = LinkTool | (typeof TAP_TOOLS)[number] | 'task' | 'grid' | 'spots';

export const isLinkTool = (tool: Tool): tool is LinkTool => LINK_TOOLS.some((one) => one === tool);

/** A link while it is drawn: one end is fixed, and the other follows the pointer or the keys. */
export interface Link {
  readonly tool: LinkTool;
  /** The square on which the drawing began. */
  readonly origin: number;
  readonly anchor: number;
  readonly moving: 'at' | 'to';
  /** The jump whose end is being moved. */
  readonly replaces?: Square;
}

/** On an end of a jump, that end is picked up. Anywhere else a new link begins. */
export function beginLink({ squares }: Board, tool: LinkTool, origin: number): Link | undefined {
  const jumps = tool === 'jump' || tool === 'teleport' ? squares.filter((square) => 'to' in square) : [];
  const held = jumps.find(({ at }) => at === origin) ?? jumps.findLast(({ to }) => to === origin);
  if (!held) return origin > 0 ? { tool, origin, anchor: origin, moving: 'to' } : undefined;
  const moving = held.at === origin ? 'at' : 'to';
  return {
    tool: held.kind === 'teleport' ? 'teleport' : 'jump',
    origin,
    anchor: moving === 'at' ? held.to : held.at,
    moving,
    replaces: held,
  };
}

export function applyLink(board: Board, { tool, origin, anchor, moving, replaces }: Link, square: number): Board {
  const [at, to] = moving === 'to' ? [anchor, square] : [square, anchor];
  // Only a snake can end on the start.
  if (square === anchor || square === origin || at === 0 || (to === 0 && tool !== 'jump')) return board;
  if (tool === 'jump' || tool === 'teleport') {
    const jump = makeSquare(tool === 'teleport' ? tool : to > at ? 'ladder' : 'snake', [at, to]);
    return { ...board, squares: [...board.squares.filter((one) => one !== replaces), jump] };
  }
  const [first, last] = [Math.min(at, to), Math.max(at, to)];
  return setPath(board, first, tool === 'fork' ? [...listNextSquares(board, first), last] : [last]);
}

function setPath(board: Board, at: number, squares: readonly number[]): Board {
  const { [at]: _, ...others } = board.paths ?? {};
  const targets = toTargets(squares);
  const paths = targets.every((target) => target === at + 1) ? others : { ...others, [at]: targets };
  return { ...board, paths: Object.keys(paths).length > 0 ? paths : undefined };
}

export const removeSquares = (board: Board, removed: readonly Square[]): Board => ({
  ...board,
  squares: board.squares.filter((square) => !removed.some((one) => JSON.stringify(one) === JSON.stringify(square))),
});

export const removePath = (board: Board, at: number): Board => setPath(board, at, []);

/** A tool replaces what starts on the square, or takes its own kind away. */
export function applyTap(board: Board, tool: (typeof TAP_TOOLS)[number], square: number): Board {
  const here = getSquaresAt(board, square);
  if (tool === 'erase') {
    if (here.length > 0) return removeSquares(board, here.slice(-1));
    if (board.paths?.[square]) return removePath(board, square);
    const ending = board.squares.filter((one) => 'to' in one && one.to === square);
    return ending.length > 0 ? removeSquares(board, ending.slice(-1)) : board;
  }
  if (square === 0) return board;
  const cleared = removeSquares(board, here);
  return here.some(({ kind }) => kind === tool)
    ? cleared
    : { ...cleared, squares: [...cleared.squares, makeSquare(tool, [square, 1])] };
}

export const setFreeze = (board: Board, at: number, turns: number): Board => ({
  ...board,
  squares: board.squares.map((square) =>
    square.kind === 'freeze' && square.at === at ? { ...square, turns } : square,
  ),
});

/** Special squares beyond the new end stay, as faults, so that a slip of the hand loses none. */
export function resize(board: Board, size: number): Board {
  const { art } = board;
  const spots =
    art?.spots && Object.fromEntries(Object.entries(art.spots).filter(([square]) => Number(square) <= size));
  return { ...board, size, art: art && { ...art, spots } };
}

/** A board without what cannot be drawn, such as a ladder that leads off it. */
export function toDrawableBoard(board: Board, isPlaced: (square: number) => boolean): Board {
  const isOnBoard = (square: number) =>
    Number.isInteger(square) && square >= 0 && square <= board.size && isPlaced(square);
  const paths = listPaths(board).filter(
    (path) => checkPath(path, board.size).length === 0 && [path.at, ...path.targets].every(isPlaced),
  );
  return {
    ...board,
    squares: board.squares.filter(
      (square) =>
        getStarts(square).every((start) => start > 0 && isOnBoard(start)) &&
        (!('to' in square) || (isOnBoard(square.to) && square.to !== square.at)),
    ),
    paths: paths.length > 0 ? Object.fromEntries(paths.map(({ at, targets }) => [at, targets])) : undefined,
  };
}
