import { listPaths } from '../engine/paths.js';
import type { GridLayout } from './grid-layout.js';
import type { Layout } from './layout.js';
import { fillPolygon, makeAxis, type Pen, type Point, strokePath } from './pen.js';
import type { Palette } from './theme.js';

/** By lane, after the first. A branch keeps its colour from its fork to where it joins again. */
const BRANCH_COLOURS = ['#ffb52e', '#59c8ff', '#ff86b8', '#a4e85a', '#c9a2ff'];

/** Draws the roads of a board with paths. Each has an arrow where it enters a square. */
export function drawRoads(pen: Pen, layout: GridLayout, palette: Palette): void {
  const gap = layout.pitch - layout.cell;
  const roads = layout.roads.map((road) => {
    const line = layout.traceRoad(road);
    const rise = Math.max(...line.map(({ y }) => y)) - Math.min(...line.map(({ y }) => y));
    return { lane: road.lane, line, rise: rise || Number.MAX_VALUE };
  });
  // Level roads lie lowest, and the others cross them as bridges. A short one comes last, so that it joins a long one.
  for (const { lane, line } of roads.sort((a, b) => b.rise - a.rise)) {
    const colour = lane === 0 ? palette.onFrame : BRANCH_COLOURS[(lane - 1) % BRANCH_COLOURS.length]!;
    for (const [index, end] of line.slice(1).entries()) {
      const { length, at } = makeAxis(line[index]!, end);
      if (end.y !== line[index]!.y) strokePath(pen, [at(gap), at(length - gap)], gap * 0.62, palette.frame);
    }
    const { at } = makeAxis(line.at(-1)!, line.at(-2)!);
    strokePath(pen, [...line.slice(0, -1), at(gap * 0.3)], gap * 0.24, colour);
    fillPolygon(pen, [at(-gap * 0.04), at(gap * 0.38, gap * 0.4), at(gap * 0.38, -gap * 0.4)], colour);
  }
}

/** Art has its own roads, so only each fork's ways and each branch's end get an arrow. */
export function drawPathArrows(pen: Pen, layout: Layout, palette: Palette): void {
  for (const { at, targets } of listPaths(layout.board))
    for (const [index, target] of targets.entries())
      drawArrow(
        pen,
        layout.getSpot(at),
        layout.getSpot(target),
        layout.unit * 0.06,
        BRANCH_COLOURS[index % BRANCH_COLOURS.length]!,
        palette,
      );
}

/** Draws an arrow that stops a little short of both points. */
function drawArrow(pen: Pen, from: Point, to: Point, width: number, colour: string, palette: Palette): void {
  const { length, at } = makeAxis(from, to);
  const tip = length - Math.min(width * 3, length / 5);
  const line = [
    at(length - tip),
    at(tip),
    at(tip - width * 2.5, width * 2),
    at(tip),
    at(tip - width * 2.5, -width * 2),
  ];
  strokePath(pen, line, width * 1.6, palette.outline);
  strokePath(pen, line, width, colour);
}
