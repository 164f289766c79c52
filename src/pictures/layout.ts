import type { Board } from '../engine/board.js';
import type { Road } from '../engine/grid.js';
import type { Point } from './pen.js';

export const MARGIN = 20;
/** The height of the strip below the squares, which holds the start and the caption. */
const STRIP = 76;

export interface Size {
  readonly width: number;
  readonly height: number;
}
export interface Box extends Point, Size {}

export const getMiddle = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

/** The parts of a square that shows its task, as shares of its side. Its number is at the top left. */
export type Parts = Record<'count' | 'picture' | 'tokens' | 'title', readonly [number, number, number, number]>;

/** In pixels. A square of this side holds the longest title at a readable size. */
const TASK_SIDE = 240;
/** In pixels. Drawing takes about 11 bytes for each, and a preview is drawn while its upload is still in memory. */
export const MAX_WIDTH = { play: 3456, preview: 2560 };

/** Where each square lies in a board's picture. Square 0, the start, is in the strip below the others. */
export abstract class Layout {
  abstract readonly width: number;
  /** The side of a square. */
  abstract readonly cell: number;
  /** Where the squares end and the strip begins. */
  abstract readonly bottom: number;
  protected abstract readonly parts: Parts;
  readonly size: number;
  maxWidth = MAX_WIDTH.play;

  /** With `hasTasks`, each element has its own part of a square, so that none hides another. */
  constructor(
    readonly board: Board,
    readonly hasTasks = false,
  ) {
    this.size = board.size;
  }

  get height(): number {
    return Math.round(this.bottom + STRIP);
  }

  /** Pixels per unit of the layout. */
  get scale(): number {
    return this.hasTasks ? Math.max(1, Math.min(TASK_SIDE / this.cell, this.maxWidth / this.width)) : 1;
  }

  /** The size that things on a square are scaled by: its side, capped so that a small board does not look huge. */
  get unit(): number {
    return this.hasTasks ? Math.min(this.cell, TASK_SIDE) * 0.55 : Math.min(this.cell, 170);
  }

  /** While art is being fitted, a square may have no place yet. */
  isPlaced(_square: number): boolean {
    return true;
  }

  abstract getCorner(square: number): Point;

  /** The square under a point, if any. */
  abstract findSquareAt(point: Point): number | undefined;

  /** The points that a walk from one square to the next passes between them. */
  abstract traceRoad(road: Pick<Road, 'from' | 'to'>): Point[];

  /** Where tokens and the ends of jumps stand on a square. */
  getSpot(square: number): Point {
    return square === 0 ? { x: MARGIN + 130, y: this.bottom + STRIP / 2 } : getMiddle(this.getPart(square, 'tokens'));
  }

  getPart(square: number, name: keyof Parts): Box {
    const { cell } = this;
    const [{ x, y }, [left, top, width, height]] = [this.getCorner(square), this.parts[name]];
    return { x: x + left * cell, y: y + top * cell, width: width * cell, height: height * cell };
  }
}
