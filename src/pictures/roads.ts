import type { Layout } from './layout.js';
import { fillPolygon, makeAxis, type Pen, strokePath } from './pen.js';
import type { Palette } from './theme.js';

/** By lane, after the first. A branch keeps its colour from its fork to where it joins again. */
const BRANCH_COLOURS = ['#ffb52e', '#59c8ff', '#ff86b8', '#a4e85a', '#c9a2ff'];

/** Draws the roads of a board with paths. Each has an arrow where it enters a square. */
export function drawRoads(pen: Pen, layout: Layout, palette: Palette): void {
  const gap = layout.pitch - layout.cell;
  for (const road of layout.roads.toSorted((a, b) => b.lane - a.lane)) {
    const colour = road.lane === 0 ? palette.onFrame : BRANCH_COLOURS[(road.lane - 1) % BRANCH_COLOURS.length]!;
    const line = layout.traceRoad(road);
    const { at } = makeAxis(line.at(-1)!, line.at(-2)!);
    const shaft = [...line.slice(0, -1), at(gap * 0.35)];
    // A dark rim shows that a road passes over another. Its ends have none, since it joins others there.
    strokePath(pen, line.slice(2, -3), gap * 0.5, palette.frame);
    strokePath(pen, shaft, gap * 0.26, colour);
    fillPolygon(pen, [at(-gap * 0.04), at(gap * 0.45, gap * 0.42), at(gap * 0.45, -gap * 0.42)], colour);
  }
}
