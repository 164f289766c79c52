import { type Box, type Layout, MARGIN } from '../pictures/layout.js';
import type { Point } from '../pictures/pen.js';

// Finding a board's squares with a pointer or the keys.

/** Where an event happened, in the units of the layout that an element shows. */
export function toLayoutPoint(layout: Layout, element: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: ((clientX - left) * layout.width) / width, y: ((clientY - top) * layout.height) / height };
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
export function findNeighbour(layout: Layout, from: number, key: string): number | undefined {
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
