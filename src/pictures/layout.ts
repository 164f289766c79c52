import { BoardGrid } from '../engine/board.js';
import type { Point } from './pen.js';

export const MARGIN = 20;
export const HEADER = 64;

/** Where each square of a board is. Square 0 lies in the strip below square 1. */
export class Layout extends BoardGrid {
  readonly width: number;
  readonly cell: number;
  /** Where the squares end and the strip for the start begins. */
  readonly bottom: number;
  readonly height: number;

  constructor(size: number) {
    super(size);
    this.width = size > 400 ? 1600 : 1000;
    this.cell = (this.width - 2 * MARGIN) / this.columns;
    this.bottom = HEADER + this.rows * this.cell;
    this.height = Math.round(this.bottom + 76);
  }

  /** The unit for what is drawn on a square: its side, but no more than suits the whole picture. */
  get unit(): number {
    return Math.min(this.cell, 170);
  }

  corner(square: number): Point {
    const { row, column } = this.getCell(square);
    return { x: MARGIN + column * this.cell, y: this.bottom - (row + 1) * this.cell };
  }

  /** Where things stand: below and to the right of the number. */
  spot(square: number): Point {
    if (square === 0) return { x: MARGIN + 130, y: this.bottom + 38 };
    const { x, y } = this.corner(square);
    return { x: x + this.cell * 0.58, y: y + this.cell * 0.64 };
  }

  /** The square under a point, if any. */
  squareAt({ x, y }: Point): number | undefined {
    return this.getSquare(Math.floor((this.bottom - y) / this.cell), Math.floor((x - MARGIN) / this.cell));
  }
}
