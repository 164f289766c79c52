import type { Image } from '@napi-rs/canvas';
import { isShown, type Layer } from '../engine/art.js';
import type { Board } from '../engine/board.js';
import { getStarts } from '../engine/square.js';
import type { BoardLabels } from '../views/picture.js';
import { FINISH } from '../views/play/grid.js';
import { SQUARE_STYLES } from '../views/play/squares.js';
import { ArtLayout } from './art-layout.js';
import { toDrawable } from './fonts.js';
import { GridLayout, HEADER } from './grid-layout.js';
import { chooseSnakeLooks, drawLadder, drawSnakeBody, drawSnakeHead, traceSpine } from './jumps.js';
import { getMiddle, type Layout, MARGIN, type Size } from './layout.js';
import { drawEmoji, drawText, fillRoundRect, type Pen, type Point, strokePath } from './pen.js';
import { drawPathArrows, drawRoads } from './roads.js';
import { fillTemplate } from './text.js';
import type { Palette } from './theme.js';

/** A board whose art is missing is laid out as one that has none. */
export function makeLayout(board: Board, art: Size | undefined, hasTasks = false): Layout {
  return board.art && art
    ? new ArtLayout(board, board.art, art, hasTasks && isShown(board.art, 'tasks'))
    : new GridLayout(board, hasTasks);
}

/** Draws what lies beneath all else: the art, or the frame and the coloured squares. */
export function drawGround(pen: Pen, layout: Layout, labels: BoardLabels, palette: Palette, art?: Image): void {
  if (layout instanceof GridLayout)
    drawSquares(pen, layout, palette, toDrawable(layout.board.name) || labels.fallbackHeading, (square) =>
      getTileColour(layout, palette, square),
    );
  else if (layout instanceof ArtLayout && art) {
    fillRoundRect(pen, { x: 0, y: 0 }, layout.width, layout.height, 0, palette.frame);
    // Black lines on a transparent picture would vanish on the frame's colour.
    fillRoundRect(pen, { x: layout.left, y: 0 }, layout.span, layout.bottom, 0, '#fff');
    pen.imageSmoothingQuality = 'high';
    pen.drawImage(art, layout.left, 0, layout.span, layout.bottom);
  }
  drawText(
    pen,
    labels.start,
    { x: MARGIN + 4, y: layout.getSpot(0).y },
    { size: 24, colour: palette.onFrame, room: 94, shrinks: true },
  );
}

/** Draws a task's picture: in its part of the square, or across the square if that shows no task. */
export function drawSquarePicture(pen: Pen, layout: Layout, square: number, image: Image): void {
  const box = layout.hasTasks
    ? layout.getPart(square, 'picture')
    : { ...layout.getCorner(square), width: layout.cell, height: layout.cell };
  const fit = Math.min(box.width / image.width, box.height / image.height) * (layout.hasTasks ? 1 : 0.8);
  const [{ x, y }, width, height] = [getMiddle(box), image.width * fit, image.height * fit];
  pen.imageSmoothingQuality = 'medium';
  pen.drawImage(image, x - width / 2, y - height / 2, width, height);
}

/** Whether to draw something that a board's art may show by itself. */
export const isDrawn = (layout: Layout, layer: Layer): boolean =>
  layout instanceof GridLayout || isShown(layout.board.art, layer);

/** Draws the special squares, and then the numbers, so that nothing hides one. */
export function drawMarks(pen: Pen, layout: Layout, labels: BoardLabels, palette: Palette): void {
  if (isDrawn(layout, 'jumps')) drawSpecialSquares(pen, layout, labels, palette);
  for (let square = 1; square <= layout.size; square++) drawNumber(pen, layout, palette, square);
}

function drawSpecialSquares(pen: Pen, layout: Layout, labels: BoardLabels, palette: Palette): void {
  const { board, unit } = layout;
  if (layout instanceof ArtLayout) drawPathArrows(pen, layout, palette);
  const ends = (kind: 'ladder' | 'snake') =>
    board.squares.flatMap((square) =>
      square.kind === kind ? [[layout.getSpot(square.at), layout.getSpot(square.to)] as const] : [],
    );
  const [ladders, snakes] = [ends('ladder'), ends('snake')];
  // Ladders and snakes are drawn slimmer on a crowded board.
  const covered =
    [...ladders, ...snakes].reduce((sum, [a, b]) => sum + Math.hypot(a.x - b.x, a.y - b.y), 0) /
    layout.cell /
    board.size;
  const slim = Math.max(0.5, Math.min(1, Math.sqrt(0.75 / covered)));
  for (const [foot, top] of ladders) drawLadder(pen, foot, top, unit * 0.27 * slim, palette.outline);
  const looks = chooseSnakeLooks(snakes);
  // Heads are drawn after all bodies, so that none is hidden.
  for (const draw of [drawSnakeBody, drawSnakeHead]) {
    for (const [index, [head, tail]] of snakes.entries())
      draw(pen, traceSpine(head, tail, unit), unit * 0.2 * slim, looks[index]!, palette.outline);
  }
  if (layout.isPlaced(board.size)) drawEmoji(pen, FINISH, layout.getSpot(board.size), unit * 0.52);
  for (const square of board.squares.filter(({ kind }) => kind !== 'ladder' && kind !== 'snake')) {
    for (const start of getStarts(square)) {
      const spot = layout.getSpot(start);
      if (square.kind === 'stop') {
        drawStop(pen, spot, unit, labels.stop);
        continue;
      }
      const detail =
        'to' in square
          ? fillTemplate(labels.teleport, { square: square.at + square.to - start })
          : 'turns' in square && square.turns > 1 && `×${square.turns}`;
      drawEmoji(
        pen,
        SQUARE_STYLES[square.kind].icon,
        { x: spot.x, y: spot.y - (detail ? unit * 0.05 : 0) },
        unit * 0.46,
      );
      const lettering = {
        size: unit * 0.21,
        colour: palette.ink,
        align: 'center',
        room: unit * 0.8,
        shrinks: true,
        halo: getTileColour(layout, palette, start),
      } as const;
      if (detail) drawText(pen, detail, { x: spot.x, y: spot.y + unit * 0.21 }, lettering);
    }
  }
}

function drawStop(pen: Pen, { x, y }: Point, unit: number, label: string): void {
  const centre = { x, y: y + unit * 0.03 };
  drawEmoji(pen, '🛑', centre, unit * 0.58);
  drawText(pen, label, centre, { size: unit * 0.18, colour: '#fff', align: 'center', room: unit * 0.5, shrinks: true });
}

export function getTileColour(layout: Layout, { tiles, finish }: Palette, square: number): string {
  const { row, column } = layout instanceof GridLayout ? layout.grid.getCell(square) : { row: 0, column: 0 };
  return square === layout.size ? finish : tiles[(column + 3 * row) % tiles.length]!;
}

export function drawSquares(
  pen: Pen,
  layout: GridLayout,
  palette: Palette,
  heading: string,
  colourOf: (square: number) => string,
): void {
  const { cell, size, width, height } = layout;
  const { columns } = layout.grid;
  const gap = Math.min(2, cell * 0.025);
  fillRoundRect(pen, { x: 0, y: 0 }, width, height, 0, palette.frame);
  drawText(
    pen,
    heading,
    { x: width / 2, y: HEADER / 2 },
    { size: 34, colour: palette.onFrame, align: 'center', room: width - 2 * MARGIN, shrinks: true },
  );
  drawRoads(pen, layout, palette);
  for (let square = 1; square <= size; square++) {
    const { x, y } = layout.getCorner(square);
    fillRoundRect(
      pen,
      { x: x + gap, y: y + gap },
      cell - 2 * gap,
      cell - 2 * gap,
      layout.unit * 0.09,
      colourOf(square),
    );
  }
  if (layout.roads.length > 0) return;
  // An arrow in the margin shows where the path turns up into the next row.
  for (let square = columns; square < size; square += columns) {
    const [x, { y }] = [
      layout.grid.getCell(square).column === 0 ? MARGIN / 2 : width - MARGIN / 2,
      layout.getCorner(square),
    ];
    strokePath(
      pen,
      [
        { x: x - 5, y: y + 3 },
        { x, y: y - 4 },
        { x: x + 5, y: y + 3 },
      ],
      3,
      palette.onFrame,
    );
  }
}

export function drawNumber(
  pen: Pen,
  layout: Layout,
  palette: Palette,
  square: number,
  halo = getTileColour(layout, palette, square),
): void {
  if (!isDrawn(layout, 'numbers') || !layout.isPlaced(square)) return;
  const { x, y } = layout.getCorner(square);
  const size = layout.unit * (layout.size > 400 ? 0.34 : 0.3);
  drawText(pen, String(square), { x: x + size * 0.3, y: y + size * 0.72 }, { size, colour: palette.ink, halo });
}
