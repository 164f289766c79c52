import { type Art, findSpot, measureCell } from '../engine/art.js';
import type { Board } from '../engine/board.js';
import { Layout, type Size } from './layout.js';
import type { Point } from './pen.js';

const [MIN_CELL, MAX_CELL_OF_SPOTS] = [24, 120];
/** Taller art is scaled down, and stands in the middle of the picture. */
const MAX_ASPECT = 1.5;

/** The layout of a board on its own art, which fills the picture above the strip. */
export class ArtLayout extends Layout {
  readonly width: number;
  readonly cell: number;
  readonly bottom: number;
  /** The art's left edge and its width in the picture. */
  readonly left: number;
  readonly span: number;
  /** A token stands on the spot itself. */
  protected readonly parts = {
    count: [0.5, 0.04, 0.46, 0.16],
    picture: [0.02, 0.3, 0.28, 0.34],
    tokens: [0.28, 0.28, 0.44, 0.44],
    title: [0.05, 0.66, 0.9, 0.32],
  } as const;
  /** By square. */
  readonly #middles: (Point | undefined)[];

  constructor(board: Board, art: Art, picture: Size, hasTasks = false) {
    super(board, hasTasks);
    const aspect = picture.height / picture.width;
    this.width = board.size > 400 || aspect < 0.6 ? 1600 : 1000;
    this.span = this.width * Math.min(1, MAX_ASPECT / aspect);
    this.left = (this.width - this.span) / 2;
    this.bottom = Math.max(1, Math.round(this.span * aspect));
    this.#middles = Array.from({ length: board.size + 1 }, (_, square) => {
      const spot = square > 0 && findSpot(art, square);
      return spot ? this.toPoint(spot) : undefined;
    });
    const [across, down] = art.grid ? measureCell(art.grid) : [];
    const side = across && down ? Math.min(across * this.span, down * this.bottom) : this.#measureSpacing();
    this.cell = Math.max(MIN_CELL, side);
  }

  toPoint([x, y]: readonly [number, number]): Point {
    return { x: this.left + x * this.span, y: y * this.bottom };
  }

  override isPlaced(square: number): boolean {
    return square === 0 || this.#middles[square] !== undefined;
  }

  getCorner(square: number): Point {
    const { x, y } = this.#middles[square] ?? this.getSpot(0);
    return { x: x - this.cell / 2, y: y - this.cell / 2 };
  }

  findSquareAt(point: Point): number | undefined {
    let [nearest, least] = [0, this.cell * 0.75];
    for (const [square, middle] of this.#middles.entries()) {
      const distance = middle ? Math.hypot(middle.x - point.x, middle.y - point.y) : least;
      if (distance < least) [nearest, least] = [square, distance];
    }
    return nearest || undefined;
  }

  traceRoad(): Point[] {
    return [];
  }

  /** The median distance from a square to the next. */
  #measureSpacing(): number {
    const steps = this.#middles.flatMap((middle, square) => {
      const next = this.#middles[square + 1];
      return middle && next ? Math.hypot(next.x - middle.x, next.y - middle.y) : [];
    });
    return Math.min(MAX_CELL_OF_SPOTS, steps.sort((a, b) => a - b)[steps.length >> 1] ?? MAX_CELL_OF_SPOTS);
  }
}
