// A community's own picture of a board, and where each square lies on it.

/** A point on the art, as shares of its width and height from the top left. */
export type Spot = readonly [x: number, y: number];

export const CORNERS = ['bottom-left', 'bottom-right', 'top-left', 'top-right'] as const;
export type Corner = (typeof CORNERS)[number];

/** The room between the art's edges and its grid, as shares of its height and width. */
export type Margins = readonly [top: number, right: number, bottom: number, left: number];
export const NO_MARGINS: Margins = [0, 0, 0, 0];

export interface ArtGrid {
  readonly rows: number;
  readonly columns: number;
  /** Where square 1 is. */
  readonly corner: Corner;
  /** Every row runs the same way, as in a calendar. Otherwise the way winds from side to side. */
  readonly straight?: true;
  readonly margins: Margins;
}

/** What is drawn over the art, unless it shows that itself. `jumps` stands for all special squares and paths. */
export const LAYERS = ['jumps', 'numbers', 'tasks'] as const;
export type Layer = (typeof LAYERS)[number];

export interface Art {
  /** The picture's name. Without it the board is drawn as usual, and keeps its spots for when one is added. */
  readonly file?: string;
  readonly grid?: ArtGrid;
  /** By square. A spot wins over the grid. */
  readonly spots?: Readonly<Record<number, Spot>>;
  readonly hidden?: readonly Layer[];
}

/** The width and height of a grid's cell, as shares of the art's. */
export const measureCell = ({ rows, columns, margins: [top, right, bottom, left] }: ArtGrid): Spot => [
  (1 - left - right) / columns,
  (1 - top - bottom) / rows,
];

/** The middle of a square. Undefined if it has no spot and lies beyond the grid. */
export function findSpot({ grid, spots }: Art, square: number): Spot | undefined {
  const own = spots?.[square];
  if (own || !grid || square > grid.rows * grid.columns) return own;
  const { rows, columns, corner, straight, margins } = grid;
  const [row, along] = [Math.floor((square - 1) / columns), (square - 1) % columns];
  const runsLeft = corner.endsWith('right') !== (!straight && row % 2 === 1);
  const [width, height] = measureCell(grid);
  return [
    margins[3] + ((runsLeft ? columns - 1 - along : along) + 0.5) * width,
    margins[0] + ((corner.startsWith('top') ? row : rows - 1 - row) + 0.5) * height,
  ];
}

/** The squares of a board of this size that have no place on the art. */
export const listUnplaced = (art: Art, size: number): number[] =>
  Array.from({ length: size }, (_, index) => index + 1).filter((square) => !findSpot(art, square));

export const isShown = (art: Art | undefined, layer: Layer): boolean => !art?.hidden?.includes(layer);

export function toggleLayer(art: Art, layer: Layer): Art {
  const hidden = LAYERS.filter((one) => isShown(art, one) === (one === layer));
  return { ...art, hidden: hidden.length > 0 ? hidden : undefined };
}
