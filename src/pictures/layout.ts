import type { Board } from '../engine/board.js';
import { BranchingGrid, type Cell, type Grid, makeGrid, type Road } from '../engine/grid.js';
import type { Point } from './pen.js';

export const MARGIN = 20;
export const HEADER = 64;

/** On a board with paths: a square's side as a share of its cell's. The rest is for the roads between squares. */
const TILE_SHARE = 0.74;
/** The room for each road that bends round the side of the board, in cells. */
const BEND_ROOM = 0.22;

/** Where each square lies in a board's picture. Square 0, the start, is in the strip below square 1. */
export class Layout {
  readonly grid: Grid;
  readonly size: number;
  readonly width: number;
  /** The side of a square. */
  readonly cell: number;
  /** The distance from one square to the next. It is more than `cell` where roads link them. */
  readonly pitch: number;
  /** Where the squares end and the strip for the start begins. */
  readonly bottom: number;
  readonly height: number;
  readonly #left: number;

  constructor(readonly board: Board) {
    this.grid = makeGrid(board);
    this.size = board.size;
    const { columns, rows } = this.grid;
    this.width = (board.paths ? columns > 14 : board.size > 400) ? 1600 : 1000;
    const side = this.grid instanceof BranchingGrid ? BEND_ROOM * countLanesAtBends(this.grid) : 0;
    this.pitch = (this.width - 2 * MARGIN) / (columns + 2 * side);
    this.cell = this.pitch * (board.paths ? TILE_SHARE : 1);
    this.#left = MARGIN + side * this.pitch;
    this.bottom = HEADER + rows * this.pitch;
    this.height = Math.round(this.bottom + 76);
  }

  /** The size that things on a square are scaled by: its side, capped so that a small board does not look huge. */
  get unit(): number {
    return Math.min(this.cell, 170);
  }

  /** The links between squares. There are none on a board without paths, where each square touches the next. */
  get roads(): readonly Road[] {
    return this.grid instanceof BranchingGrid ? this.grid.lanes.roads : [];
  }

  getCorner(square: number): Point {
    const { row, column } = this.grid.getCell(square);
    const inset = (this.pitch - this.cell) / 2;
    return { x: this.#left + column * this.pitch + inset, y: this.bottom - (row + 1) * this.pitch + inset };
  }

  /** Where tokens and the ends of jumps stand on a square: below and to the right of its number. */
  getSpot(square: number): Point {
    if (square === 0) return { x: MARGIN + 130, y: this.bottom + 38 };
    const { x, y } = this.getCorner(square);
    return { x: x + this.cell * 0.58, y: y + this.cell * 0.64 };
  }

  /** The square under a point, if any. */
  findSquareAt({ x, y }: Point): number | undefined {
    return this.grid.getSquare(Math.floor((this.bottom - y) / this.pitch), Math.floor((x - this.#left) / this.pitch));
  }

  /** The line of a road, from the edge of one square to the edge of the next. */
  traceRoad({ from, to, lane }: Road): Point[] {
    const grid = this.grid as BranchingGrid;
    const [first, last] = [grid.lanes.slots[from]!, grid.lanes.slots[to]!];
    const points: Point[] = [];
    for (let stage = first.stage; stage < last.stage; stage++) {
      const before = { stage, lane: stage === first.stage ? first.lane : lane };
      const after = { stage: stage + 1, lane: stage + 1 === last.stage ? last.lane : lane };
      const heading = Math.floor(stage / grid.columns) % 2 ? -1 : 1;
      const bends = after.stage % grid.columns === 0;
      const start = this.#getEdge(grid.toCell(before), heading);
      const end = this.#getEdge(grid.toCell(after), bends ? heading : -heading);
      // Between two squares, a road that turns off does so earlier than one that joins. The lowest row takes the outside of a bend.
      const outward = bends && (heading > 0 ? countLanesAt(grid, stage) - lane : lane + 1);
      const x = outward
        ? start.x + heading * (outward * BEND_ROOM + 0.1) * this.pitch
        : start.x + (end.x - start.x) * (stage === first.stage ? 0.22 : 0.52);
      points.push(
        start,
        ...(start.y === end.y
          ? []
          : [
              { x, y: start.y },
              { x, y: end.y },
            ]),
        end,
      );
    }
    return points;
  }

  /** The middle of a square's left (-1) or right (1) side. */
  #getEdge({ row, column }: Cell, side: number): Point {
    return {
      x: this.#left + (column + 0.5) * this.pitch + (side * this.cell) / 2,
      y: this.bottom - (row + 0.5) * this.pitch,
    };
  }
}

/** How many lanes lead from a stage to the next. */
const countLanesAt = ({ lanes: { roads, slots } }: BranchingGrid, stage: number) =>
  roads.reduce(
    (most, { from, to, lane }) =>
      slots[from]!.stage <= stage && stage < slots[to]!.stage ? Math.max(most, lane + 1) : most,
    1,
  );

function countLanesAtBends(grid: BranchingGrid): number {
  const bends = [...grid.lanes.widths.keys()].filter((stage) => (stage + 1) % grid.columns === 0);
  return Math.max(1, ...bends.map((stage) => countLanesAt(grid, stage)));
}
