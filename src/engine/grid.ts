import { type ArtGrid, NO_MARGINS } from './art.js';
import type { Board } from './board.js';
import { listNextSquares, listPaths } from './paths.js';

// Where each square is drawn. The way winds from side to side, upward from the bottom left.

export interface Cell {
  /** From the bottom. */
  readonly row: number;
  readonly column: number;
}

export interface Grid {
  readonly columns: number;
  readonly rows: number;
  getCell(square: number): Cell;
  getSquare(row: number, column: number): number | undefined;
}

/** The grid of a board without paths, on which each square touches the next. */
export class PlainGrid implements Grid {
  readonly columns: number;
  readonly rows: number;

  constructor(readonly size: number) {
    this.columns = Math.max(Math.min(size, 4), size > 81 && size <= 120 ? 10 : Math.ceil(Math.sqrt(size)));
    this.rows = Math.ceil(size / this.columns);
  }

  getCell(square: number): Cell {
    const [row, along] = [Math.floor((square - 1) / this.columns), (square - 1) % this.columns];
    return { row, column: row % 2 ? this.columns - 1 - along : along };
  }

  getSquare(row: number, column: number): number | undefined {
    const square = row * this.columns + (row % 2 ? this.columns - column : column + 1);
    return column >= 0 && column < this.columns && square >= 1 && square <= this.size ? square : undefined;
  }
}

/** A place on the unwound way: how far along it is, and in which of the lanes that run side by side there. */
export interface Slot {
  readonly stage: number;
  readonly lane: number;
}

/** The link from a square to one that follows it. It keeps its lane until the stage before its end. */
export interface Road {
  readonly from: number;
  readonly to: number;
  readonly lane: number;
}

export interface Lanes {
  /** By square. */
  readonly slots: readonly Slot[];
  readonly roads: readonly Road[];
  /** By stage: how many lanes it needs. */
  readonly widths: readonly number[];
}

/** Lays branches side by side, so that no two squares or roads share a slot. */
function assignLanes(board: Board): Lanes {
  const stages = assignStages(board);
  const byStage: number[][] = [];
  for (const square of listSquares(board)) {
    const stage = stages[square] as number;
    byStage[stage] = [...(byStage[stage] ?? []), square];
  }
  const slots: Slot[] = [];
  const roads: Road[] = [];
  const widths: number[] = [];
  /** By lane: the square that its road leads to. */
  const open: (number | undefined)[] = [];
  const takeLane = (to: number, lane = open.includes(undefined) ? open.indexOf(undefined) : open.length) => {
    open[lane] = to;
    return lane;
  };
  for (const [stage, squares] of byStage.entries()) {
    for (const square of squares)
      slots[square] = { stage, lane: open.includes(square) ? open.indexOf(square) : takeLane(square) };
    for (const [lane, to] of open.entries())
      if (to !== undefined && squares.includes(to) && slots[to]?.lane !== lane) open[lane] = undefined;
    widths.push(open.findLastIndex((to) => to !== undefined) + 1);
    for (const from of squares) {
      for (const [index, to] of listNextSquares(board, from).entries())
        roads.push({ from, to, lane: takeLane(to, index === 0 ? slots[from]?.lane : undefined) });
    }
  }
  return { slots, roads, widths };
}

/** The first square near which more than so many ways run side by side, if any. */
export function findCrowdedSquare(board: Board, most: number): number | undefined {
  const wideFork = listPaths(board).find(({ targets }) => targets.length > most);
  if (wideFork) return wideFork.at;
  const { slots, roads } = assignLanes(board);
  return (
    roads.find(({ lane }) => lane >= most)?.from ??
    listSquares(board).find((square) => (slots[square] as Slot).lane >= most)
  );
}

const listSquares = ({ size }: Board) => Array.from({ length: size }, (_, index) => index + 1);

/** A square stands just after all that lead to it. One that no walk reaches stands just before those that it leads to. */
function assignStages(board: Board): number[] {
  const squares = listSquares(board);
  const stages: number[] = [];
  stages[1] = 0;
  for (const square of squares)
    for (const next of square in stages ? listNextSquares(board, square) : [])
      stages[next] = Math.max(stages[next] ?? 0, (stages[square] as number) + 1);
  for (const square of squares.toReversed())
    stages[square] ??= Math.min(...listNextSquares(board, square).map((next) => stages[next] as number)) - 1;
  const first = stages.reduce((least, stage) => Math.min(least, stage));
  return stages.map((stage) => stage - first);
}

/** The grid of a board with paths. Each pass from side to side is a band, with a row for each of its lanes. */
export class BranchingGrid implements Grid {
  readonly columns: number;
  readonly rows: number;
  readonly lanes: Lanes;
  /** The lowest row of each band, and lastly the number of rows. */
  readonly #bottoms: readonly number[];
  readonly #squares = new Map<string, number>();

  constructor(board: Board) {
    this.lanes = assignLanes(board);
    this.columns = chooseColumns(this.lanes.widths);
    this.#bottoms = stackBands(this.lanes.widths, this.columns);
    this.rows = this.#bottoms.at(-1) as number;
    for (const square of listSquares(board)) {
      const { row, column } = this.getCell(square);
      this.#squares.set(`${row} ${column}`, square);
    }
  }

  getCell(square: number): Cell {
    return this.toCell(this.lanes.slots[square] as Slot);
  }

  getSquare(row: number, column: number): number | undefined {
    return this.#squares.get(`${row} ${column}`);
  }

  /** Every other band is turned upside down, so that lanes do not cross at a bend. */
  toCell({ stage, lane }: Slot): Cell {
    const [band, along] = [Math.floor(stage / this.columns), stage % this.columns];
    const [bottom, above] = this.#bottoms.slice(band, band + 2) as [number, number];
    return band % 2
      ? { row: above - 1 - lane, column: this.columns - 1 - along }
      : { row: bottom + lane, column: along };
  }
}

function stackBands(widths: readonly number[], columns: number): number[] {
  const bottoms = [0];
  for (let stage = 0; stage < widths.length; stage += columns)
    bottoms.push((bottoms.at(-1) as number) + Math.max(...widths.slice(stage, stage + columns)));
  return bottoms;
}

const MIN_COLUMNS = 4;

/** Keeps the longer side short, and then the empty cells few. A bend within a branch counts as a further row. */
function chooseColumns(widths: readonly number[]): number {
  const rate = (columns: number) => {
    const rows = stackBands(widths, columns).at(-1) as number;
    const bends = widths.filter((width, stage) => stage % columns === 0 && Math.max(width, widths[stage - 1] ?? 1) > 1);
    return Math.max(columns, rows) * 2 + rows / 2 + Math.min(3, bends.length);
  };
  const most = Math.max(MIN_COLUMNS, 2 * Math.ceil(Math.sqrt(widths.reduce((sum, width) => sum + width))));
  const candidates = Array.from({ length: most - MIN_COLUMNS + 1 }, (_, index) => index + MIN_COLUMNS);
  return candidates.reduce((best, columns) => (rate(columns) < rate(best) ? columns : best));
}

export const makeGrid = (board: Board): PlainGrid | BranchingGrid =>
  board.paths ? new BranchingGrid(board) : new PlainGrid(board.size);

/** The grid for art that states none: that of a plain board of this size, over the whole picture. */
export function makeDefaultArtGrid(size: number): ArtGrid {
  const { rows, columns } = new PlainGrid(size);
  return { rows, columns, corner: 'bottom-left', margins: NO_MARGINS };
}
