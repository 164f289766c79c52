import type { Board } from '../engine/board.js';
import { getStarts } from '../engine/square.js';
import type { BoardLabels } from '../views/picture.js';
import { FINISH } from '../views/play/grid.js';
import { LOOKS } from '../views/play/squares.js';
import { drawable } from './drawable.js';
import { drawLadder } from './ladder.js';
import { HEADER, Layout, MARGIN } from './layout.js';
import { emoji, type Pen, type Point, stroke, tile, write } from './pen.js';
import { chooseLooks, drawBody, drawHead, spine } from './snake.js';
import { fill } from './template.js';
import type { Palette } from './theme.js';

/** All of a board that does not move. */
export function drawBoard(
  pen: Pen,
  board: Board,
  labels: BoardLabels,
  palette: Palette,
  layout = new Layout(board.size),
): void {
  const { unit } = layout;
  drawSquares(pen, layout, palette, drawable(board.name) || labels.fallbackHeading, (square) =>
    tileColour(layout, palette, square),
  );
  write(
    pen,
    labels.start,
    { x: MARGIN + 4, y: layout.spot(0).y },
    { size: 24, colour: palette.onFrame, room: 94, shrinks: true },
  );
  const ends = (kind: 'ladder' | 'snake') =>
    board.squares.flatMap((square) =>
      square.kind === kind ? [[layout.spot(square.at), layout.spot(square.to)] as const] : [],
    );
  const [ladders, snakes] = [ends('ladder'), ends('snake')];
  // On a crowded board everything is slimmer.
  const covered =
    [...ladders, ...snakes].reduce((sum, [a, b]) => sum + Math.hypot(a.x - b.x, a.y - b.y), 0) /
    layout.cell /
    board.size;
  const slim = Math.max(0.5, Math.min(1, Math.sqrt(0.75 / covered)));
  for (const [foot, top] of ladders) drawLadder(pen, foot, top, unit * 0.27 * slim, palette.outline);
  const looks = chooseLooks(snakes);
  // Heads come after all bodies, so that none is hidden.
  for (const draw of [drawBody, drawHead]) {
    for (const [index, [head, tail]] of snakes.entries())
      draw(pen, spine(head, tail, unit), unit * 0.2 * slim, looks[index]!, palette.outline);
  }
  emoji(pen, FINISH, layout.spot(board.size), unit * 0.52);
  for (const square of board.squares.filter(({ kind }) => kind !== 'ladder' && kind !== 'snake')) {
    for (const start of getStarts(square)) {
      const spot = layout.spot(start);
      if (square.kind === 'stop') {
        drawStop(pen, spot, unit, labels.stop);
        continue;
      }
      const detail =
        'to' in square
          ? fill(labels.teleport, { square: square.at + square.to - start })
          : 'turns' in square && square.turns > 1 && `×${square.turns}`;
      emoji(pen, LOOKS[square.kind].icon, { x: spot.x, y: spot.y - (detail ? unit * 0.05 : 0) }, unit * 0.46);
      const lettering = {
        size: unit * 0.21,
        colour: palette.ink,
        align: 'center',
        room: unit * 0.8,
        shrinks: true,
        halo: tileColour(layout, palette, start),
      } as const;
      if (detail) write(pen, detail, { x: spot.x, y: spot.y + unit * 0.21 }, lettering);
    }
  }
  // Last, so that nothing hides one.
  for (let square = 1; square <= board.size; square++) drawNumber(pen, layout, palette, square);
}

function drawStop(pen: Pen, { x, y }: Point, unit: number, label: string): void {
  const centre = { x, y: y + unit * 0.03 };
  emoji(pen, LOOKS.stop.icon, centre, unit * 0.58);
  write(pen, label, centre, { size: unit * 0.18, colour: '#fff', align: 'center', room: unit * 0.5, shrinks: true });
}

export function tileColour(layout: Layout, { tiles, finish }: Palette, square: number): string {
  const { row, column } = layout.getCell(square);
  return square === layout.size ? finish : tiles[(column + 3 * row) % tiles.length]!;
}

export function drawSquares(
  pen: Pen,
  layout: Layout,
  palette: Palette,
  heading: string,
  colourOf: (square: number) => string,
): void {
  const { cell, size, width, height, columns } = layout;
  const gap = Math.min(2, cell * 0.025);
  tile(pen, { x: 0, y: 0 }, width, height, 0, palette.frame);
  write(
    pen,
    heading,
    { x: width / 2, y: HEADER / 2 },
    { size: 34, colour: palette.onFrame, align: 'center', room: width - 2 * MARGIN, shrinks: true },
  );
  for (let square = 1; square <= size; square++) {
    const { x, y } = layout.corner(square);
    tile(pen, { x: x + gap, y: y + gap }, cell - 2 * gap, cell - 2 * gap, layout.unit * 0.09, colourOf(square));
  }
  // An arrow in the margin shows where the path turns up into the next row.
  for (let square = columns; square < size; square += columns) {
    const [x, { y }] = [layout.getCell(square).column === 0 ? MARGIN / 2 : width - MARGIN / 2, layout.corner(square)];
    stroke(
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
  halo = tileColour(layout, palette, square),
): void {
  const { x, y } = layout.corner(square);
  const size = layout.unit * (layout.size > 400 ? 0.34 : 0.3);
  write(pen, String(square), { x: x + size * 0.3, y: y + size * 0.72 }, { size, colour: palette.ink, halo });
}
