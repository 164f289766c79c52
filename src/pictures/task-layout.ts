import { Layout } from './layout.js';
import type { Point } from './pen.js';

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** In pixels. A square of this side holds the longest title in letters that can be read. */
const WANTED_SIDE = 240;
/** Phones scale down what is larger, and it bounds the memory that a picture takes. */
const WIDEST = 4096;

/** The parts of a square, as shares of its side. Its number is at the top left. */
const PARTS = {
  count: [0.46, 0.04, 0.5, 0.16],
  picture: [0.05, 0.21, 0.43, 0.37],
  tokens: [0.5, 0.21, 0.47, 0.37],
  title: [0.05, 0.59, 0.9, 0.38],
} as const;

/** A board whose squares hold tasks. Each thing has its own part of a square, so that none hides another. */
export class TaskLayout extends Layout {
  /** Pixels for each unit of length. */
  readonly scale = Math.max(1, Math.min(WANTED_SIDE / this.cell, WIDEST / this.width));

  override get unit(): number {
    return Math.min(this.cell, WANTED_SIDE) * 0.55;
  }

  override spot(square: number): Point {
    return square === 0 ? super.spot(0) : middleOf(this.part(square, 'tokens'));
  }

  part(square: number, name: keyof typeof PARTS): Box {
    const { cell } = this;
    const [{ x, y }, [left, top, width, height]] = [this.corner(square), PARTS[name]];
    return { x: x + left * cell, y: y + top * cell, width: width * cell, height: height * cell };
  }
}

export const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });
