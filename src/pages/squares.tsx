import { type Box, type Layout, MARGIN } from '../pictures/layout.js';
import type { Point } from '../pictures/pen.js';
import { joinWords, say } from '../views/language.js';
import { filterBoard, listKeyLines } from '../views/play/squares.js';

// A board's squares for the pointer, the keys and a screen reader.

/** Where an event happened, in the units of the layout that an element shows. */
export function toLayoutPoint(layout: Layout, element: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: ((clientX - left) * layout.width) / width, y: ((clientY - top) * layout.height) / height };
}

/** The strip below the squares is the start. */
export function findSquareUnder(layout: Layout, element: Element, event: MouseEvent): number | undefined {
  const point = toLayoutPoint(layout, element, event);
  return point.y > layout.bottom && point.y < layout.height ? 0 : layout.findSquareAt(point);
}

/** The start's box is the left part of the strip. */
export const getSquareBox = (layout: Layout, square: number): Box =>
  square === 0
    ? { x: MARGIN / 2, y: layout.bottom + 6, width: 190, height: layout.height - layout.bottom - 12 }
    : { ...layout.getCorner(square), width: layout.cell, height: layout.cell };

const DIRECTIONS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Where a key leads: an arrow to the nearest square that way, and the page keys along the numbers. Undefined for any other key. */
function findNeighbour(layout: Layout, from: number, key: string): number | undefined {
  const along = { PageUp: from + 1, PageDown: from - 1, Home: 1, End: layout.size }[key];
  if (along !== undefined) return along >= 0 && along <= layout.size && layout.isPlaced(along) ? along : from;
  const direction = DIRECTIONS[key];
  if (!direction) return undefined;
  const origin = layout.getSpot(from);
  let [nearest, least] = [from, Number.POSITIVE_INFINITY];
  for (let square = 0; square <= layout.size; square++) {
    const { x, y } = layout.getSpot(square);
    const ahead = (x - origin.x) * direction.x + (y - origin.y) * direction.y;
    const aside = Math.abs((x - origin.x) * direction.y + (y - origin.y) * direction.x);
    // The start is below every column.
    const isThatWay = square === 0 ? direction.y > 0 && from > 0 : ahead > aside / 2 && layout.isPlaced(square);
    const distance = square === 0 ? Number.MAX_VALUE : ahead + 2 * aside;
    if (isThatWay && distance < least) [nearest, least] = [square, distance];
  }
  return nearest;
}

export const focusSquare = (square: number, options?: FocusOptions): void =>
  document.querySelector<SVGElement>(`[data-square="${square}"]`)?.focus(options);

interface Props {
  readonly layout: Layout;
  /** The one square that Tab stops on. */
  readonly cursor: number;
  readonly faulty?: ReadonlySet<number>;
  /** Further words for the square under the cursor. */
  readonly detail?: string | false;
  onCursor(square: number): void;
  /** By a key or a screen reader. The pointer is left to the layer that holds these. */
  onActivate(square: number): void;
}

/** An invisible button over each square, inside an SVG in the layout's units. */
export function SquareButtons({ layout, cursor, faulty, detail, onCursor, onActivate }: Props) {
  function onKeyDown(event: KeyboardEvent): void {
    const next = findNeighbour(layout, cursor, event.key);
    if (next !== undefined) focusSquare(next);
    else if (event.key === 'Enter' || event.key === ' ') onActivate(cursor);
    else return;
    event.preventDefault();
  }

  function describe(square: number): string {
    const name = square === 0 ? say('picture-start') : say('page-square', { square: String(square) });
    if (square !== cursor) return name;
    const things = listKeyLines(
      filterBoard(layout.board, (at) => at === square),
      true,
    );
    return joinWords(`${name}.`, ...things.map(({ kind, squares }) => say('key-spoken', { kind, squares })), detail);
  }

  const squares = Array.from({ length: layout.size + 1 }, (_, square) => square).filter((square) =>
    layout.isPlaced(square),
  );
  return squares.map((square) => (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button
    <rect
      key={square}
      {...getSquareBox(layout, square)}
      rx={layout.cell * 0.09}
      role="button"
      tabindex={square === cursor ? 0 : -1}
      aria-label={describe(square)}
      data-square={square}
      class={joinWords('square', faulty?.has(square) && 'faulty', square === cursor && 'cursor')}
      onFocus={() => onCursor(square)}
      onKeyDown={onKeyDown}
      onClick={({ detail: clicks }) => clicks === 0 && onActivate(square)}
    />
  ));
}
