import { BoardGrid } from '../engine/board.js';
import type { Point } from './pen.js';

export const MARGIN = 20;
export const HEADER = 64;

/** Where each square lies in a board's picture. Square 0, the start, is in the strip below square 1. */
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

  /** The size that things on a square are scaled by: its side, capped so that a small board does not look huge. */
  get unit(): number {
    return Math.min(this.cell, 170);
  }

  getCorner(square: number): Point {
    const { row, column } = this.getCell(square);
    return { x: MARGIN + column * this.cell, y: this.bottom - (row + 1) * this.cell };
  }

  /** Where tokens and the ends of jumps stand on a square: below and to the right of its number. */
  getSpot(square: number): Point {
    if (square === 0) return { x: MARGIN + 130, y: this.bottom + 38 };
    const { x, y } = this.getCorner(square);
    return { x: x + this.cell * 0.58, y: y + this.cell * 0.64 };
  }

  /** The square under a point, if any. */
  findSquareAt({ x, y }: Point): number | undefined {
    return this.getSquare(Math.floor((this.bottom - y) / this.cell), Math.floor((x - MARGIN) / this.cell));
  }
}
