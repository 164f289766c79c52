import type { Canvas } from '@napi-rs/canvas';
import type { Analysis } from '../analysis/analyze.js';
import type { Story } from '../analysis/story.js';
import type { Board } from '../engine/board.js';
import { getStarts } from '../engine/square.js';
import type { ChartLabels, HeatLabels, LengthsLabels, StoryLabels, Token } from '../views/picture.js';
import { getTokenEmoji } from '../views/play/players.js';
import { SQUARE_STYLES } from '../views/play/squares.js';
import { drawNumber, drawSquares } from './board.js';
import { getBlankPen } from './canvas.js';
import { toDrawable } from './fonts.js';
import { GridLayout } from './grid-layout.js';
import { MARGIN } from './layout.js';
import { drawEmoji, drawText, fillCircle, fillRoundRect, type Pen, type Point, strokePath } from './pen.js';
import { getTokenColour, type Palette } from './theme.js';

const PLOT = { left: 100, right: 950, top: 100, bottom: 460 };
const DASHES = [[], [14, 10], [1, 10], [20, 9, 1, 9]];

/** Draws an empty chart of shares against a count. `at` maps values to points on it. */
function drawAxes({ heading, unit, across, up }: ChartLabels, extra: number, palette: Palette) {
  const pen = getBlankPen(1000, 550 + extra);
  const { canvas } = pen;
  const { left, right, top, bottom } = PLOT;
  const at = (x: number, y: number): Point => ({
    x: left + ((right - left) * x) / across.most,
    y: bottom - ((bottom - top) * y) / up.most,
  });
  const small = { size: 24, colour: palette.ink, shrinks: true };
  fillRoundRect(pen, { x: 0, y: 0 }, canvas.width, canvas.height, 0, palette.paper);
  drawText(pen, heading, { x: 30, y: 38 }, { size: 32, colour: palette.ink, room: canvas.width - 60, shrinks: true });
  drawText(pen, unit, { x: (left + right) / 2, y: bottom + 62 }, { ...small, align: 'center', room: right - left });
  for (const { value: share, label } of up.ticks) {
    strokePath(pen, [at(0, share), at(across.most, share)], 2, palette.faint);
    drawText(pen, label, { x: left - 14, y: at(0, share).y }, { ...small, align: 'right', room: left - 20 });
  }
  for (const { value, label } of across.ticks)
    drawText(pen, label, { x: at(value, 0).x, y: bottom + 26 }, { ...small, align: 'center', room: 98 });
  return { canvas, pen, at };
}

function drawMarker(pen: Pen, x: number, text: string, palette: Palette, y = PLOT.top - 16): void {
  strokePath(
    pen,
    [
      { x, y: y + 14 },
      { x, y: PLOT.bottom },
    ],
    2.5,
    palette.ink,
    [3, 8],
  );
  drawText(
    pen,
    text,
    { x: Math.min(Math.max(x, 170), 830), y },
    { size: 24, colour: palette.ink, align: 'center', room: 320, shrinks: true, halo: palette.paper },
  );
}

export function drawLengthsChart(
  { histogram: { width, shares }, medianTurns, percentile95Turns }: Analysis,
  labels: LengthsLabels,
  palette: Palette,
): Canvas {
  const { canvas, pen, at } = drawAxes(labels, 0, palette);
  for (const [bar, share] of shares.entries()) {
    const [corner, end] = [at(bar * width + 0.5, share), at((bar + 1) * width + 0.5, 0)];
    fillRoundRect(pen, corner, end.x - corner.x - 2, end.y - corner.y, 2, palette.accent);
  }
  drawMarker(pen, at(medianTurns, 0).x, labels.median, palette);
  drawMarker(pen, at(percentile95Turns, 0).x, labels.percentile95, palette, PLOT.top + 24);
  return canvas;
}

export function drawStoryChart(
  { points, turningPoint }: Story,
  tokens: readonly Token[],
  labels: StoryLabels,
  palette: Palette,
): Canvas {
  const extra = Math.ceil(tokens.length / 3) * 42 + 10;
  const { canvas, pen, at } = drawAxes(labels, extra, palette);
  if (turningPoint) drawMarker(pen, at(turningPoint.roll, 0).x, labels.turningPoint, palette);
  for (const { seat, piece = seat, name } of tokens) {
    const look = [5, getTokenColour(piece), DASHES[seat % DASHES.length]] as const;
    strokePath(
      pen,
      points.map(({ roll, chances }) => at(roll, chances[seat]!)),
      ...look,
    );
    const key = { x: 40 + (seat % 3) * 315, y: 570 + Math.floor(seat / 3) * 42 };
    strokePath(pen, [key, { x: key.x + 50, y: key.y }], ...look);
    drawEmoji(pen, getTokenEmoji(piece), { x: key.x + 78, y: key.y }, 28);
    drawText(pen, toDrawable(name), { x: key.x + 100, y: key.y }, { size: 26, colour: palette.ink, room: 200 });
  }
  // Each line shows its token at its peak.
  for (const { seat, piece = seat } of tokens) {
    const { roll, chances } = points.reduce((best, point) =>
      point.chances[seat]! > best.chances[seat]! ? point : best,
    );
    fillCircle(pen, at(roll, chances[seat]!), 21, palette.paper);
    drawEmoji(pen, getTokenEmoji(piece), at(roll, chances[seat]!), 28);
  }
  return canvas;
}

export function drawHeatMap(board: Board, landings: readonly number[], labels: HeatLabels, palette: Palette): Canvas {
  const layout = new GridLayout(board);
  const pen = getBlankPen(layout.width, layout.height);
  const { canvas } = pen;
  const [most, [cold, hot], { unit }] = [Math.max(...landings.slice(1)), palette.heat, layout];
  const colourAt = (square: number) =>
    `rgb(${cold.map((part, index) => Math.round(part + ((hot[index]! - part) * landings[square]!) / most))})`;
  drawSquares(pen, layout, palette, labels.heading, colourAt);
  for (let square = 1; square <= board.size; square++) {
    const { x, y } = layout.getCorner(square);
    drawNumber(pen, layout, palette, square, colourAt(square));
    drawText(
      pen,
      labels.squares[square]!,
      { x: x + layout.cell / 2, y: y + layout.cell * 0.76 },
      { size: unit * 0.25, colour: palette.ink, align: 'center', room: layout.cell * 0.9, shrinks: true },
    );
  }
  for (const square of board.squares) {
    for (const { x, y } of getStarts(square).map((start) => layout.getCorner(start)))
      drawEmoji(
        pen,
        SQUARE_STYLES[square.kind].icon,
        { x: x + layout.cell * 0.8, y: y + layout.cell * 0.42 },
        unit * 0.27,
      );
  }
  drawText(
    pen,
    labels.caption,
    { x: layout.width / 2, y: layout.getSpot(0).y },
    { size: 26, colour: palette.onFrame, align: 'center', room: layout.width - 2 * MARGIN, shrinks: true },
  );
  return canvas;
}
