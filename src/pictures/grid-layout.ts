import type { Board } from '../engine/board.js';
import { BranchingGrid, type Cell, type Grid, makeGrid, type Road } from '../engine/grid.js';
import { Layout, MARGIN } from './layout.js';
import type { Point } from './pen.js';

export const HEADER = 64;

/** On a board with paths: a square's side as a share of its cell's. The rest is for the roads between squares. */
const TILE_SHARE = 0.74;
/** The room for each road that bends round the side of the board, in cells. */
const BEND_ROOM = 0.22;

/** The layout of a board without art: coloured squares in a frame, under a heading. */
export class GridLayout extends Layout {
  readonly grid: Grid;
  readonly width: number;
  readonly cell: number;
  /** The distance from one square to the next. It is more than `cell` where roads link them. */
  readonly pitch: number;
  readonly bottom: number;
  protected readonly parts = {
    count: [0.46, 0.04, 0.5, 0.16],
    picture: [0.05, 0.21, 0.43, 0.37],
    tokens: [0.5, 0.21, 0.47, 0.37],
    title: [0.05, 0.59, 0.9, 0.38],
  } as const;
  readonly #left: number;

  constructor(board: Board, hasTasks = false) {
    super(board, hasTasks);
    this.grid = makeGrid(board);
    const { columns, rows } = this.grid;
    this.width = (board.paths ? columns > 14 : board.size > 400) ? 1600 : 1000;
    const side = this.grid instanceof BranchingGrid ? BEND_ROOM * countLanesAtBends(this.grid) : 0;
    this.pitch = (this.width - 2 * MARGIN) / (columns + 2 * side);
    this.cell = this.pitch * (board.paths ? TILE_SHARE : 1);
    this.#left = MARGIN + side * this.pitch;
    this.bottom = HEADER + rows * this.pitch;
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

  /** Without tasks, that is below and to the right of its number. */
  override getSpot(square: number): Point {
    if (square === 0 || this.hasTasks) return super.getSpot(square);
    const { x, y } = this.getCorner(square);
    return { x: x + this.cell * 0.58, y: y + this.cell * 0.64 };
  }

  findSquareAt({ x, y }: Point): number | undefined {
    return this.grid.getSquare(Math.floor((this.bottom - y) / this.pitch), Math.floor((x - this.#left) / this.pitch));
  }

  /** It runs from the edge of one square to the edge of the next. */
  traceRoad({ from, to }: Pick<Road, 'from' | 'to'>): Point[] {
    const lane = this.roads.find((road) => road.from === from && road.to === to)?.lane;
    if (lane === undefined) return [];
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
