import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import type { Board } from '../engine/board.js';
import { addStepStarts } from '../engine/move.js';
import type { BoardLabels, Scene, Trace } from '../views/picture.js';
import { getTokenEmoji } from '../views/play/players.js';
import { drawBoard, drawNumber } from './board.js';
import { drawable } from './drawable.js';
import { Layout, MARGIN } from './layout.js';
import { axis, disc, emoji, type Pen, type Point, stroke, tile, write } from './pen.js';
import { spine } from './snake.js';
import { fill } from './template.js';
import { graphemesOf, isolated } from './text.js';
import { colourOf, type Palette } from './theme.js';
import { type Avatars, drawTokens, waitingSpot } from './tokens.js';

const BUMP = '💥';
/** In a caption, in graphemes. */
const LONGEST_NAME = 14;

const backdrops = new LRUCache<string, Canvas>({
  maxSize: 24 * 2 ** 20,
  sizeCalculation: ({ width, height }) => width * height * 4,
});

export function backdropOf(board: Board, labels: BoardLabels, palette: Palette): Canvas {
  const key = JSON.stringify([palette.frame, labels, board.name, board.size, board.squares]);
  let backdrop = backdrops.get(key);
  if (!backdrop) {
    const { width, height } = new Layout(board.size);
    backdrop = createCanvas(width, height);
    drawBoard(backdrop.getContext('2d'), board, labels, palette);
    // Reading a pixel makes the canvas paint its strokes now, rather than replay them at each use.
    backdrop.getContext('2d').getImageData(0, 0, 1, 1);
    backdrops.set(key, backdrop);
  }
  return backdrop;
}

/** A board with what moves on it. */
export function drawScene(pen: Pen, scene: Scene, palette: Palette, avatars: Avatars): void {
  // Neither smoothed nor blended, which saves a fifth of a picture's time.
  pen.save();
  pen.imageSmoothingEnabled = false;
  pen.globalCompositeOperation = 'copy';
  pen.drawImage(backdropOf(scene.board, scene.labels, palette), 0, 0);
  pen.restore();
  drawPlay(pen, scene, palette, avatars);
}

/** What moves on a board. */
export function drawPlay(pen: Pen, scene: Scene, palette: Palette, avatars: Avatars): void {
  const { board, tokens, trace, crowds = [] } = scene;
  const layout = new Layout(board.size);
  const bumped = tokens.filter(({ seat, position }) => position === 0 && trace?.bumped?.includes(seat));
  const end = trace?.steps.at(-1)?.to ?? 0;
  for (const token of bumped)
    drawFall(pen, layout, [layout.spot(end), waitingSpot(layout, tokens, token)], token.piece ?? token.seat, palette);
  if (trace) drawTrace(pen, layout, trace, pieceOf(trace, tokens), palette);
  for (const [square, players] of crowds.filter(([square]) => square > 0)) {
    const [{ x, y }, size] = [layout.corner(square), layout.unit * 0.2];
    const width = size * (1.7 + 0.6 * String(players).length);
    tile(pen, { x: x + size * 0.2, y: y + layout.cell - size * 1.5 }, width, size * 1.3, size, palette.frame);
    write(
      pen,
      `×${players}`,
      { x: x + size * 0.2 + width / 2, y: y + layout.cell - size * 0.85 },
      { size, colour: palette.onFrame, align: 'center' },
    );
  }
  drawTokens(pen, layout, tokens, palette, avatars);
  if (bumped.length > 0) {
    const [{ x, y }, reach] = [layout.spot(end), Math.max(layout.unit, 76) * 0.3];
    emoji(pen, BUMP, { x: x + reach, y: y - reach * 0.6 }, reach * 1.4);
  }
  drawCaption(pen, layout, scene, palette);
}

/** Says who rolled what, where the tokens at the start leave room. */
export function drawCaption(pen: Pen, layout: Layout, { labels, tokens, trace }: Scene, palette: Palette): void {
  const waiting = tokens.filter(({ position }) => position === 0).length;
  if (trace && waiting < 7) {
    const name = drawable(tokens.find(({ seat }) => seat === trace.seat)?.name ?? '');
    const corner = { x: layout.width - MARGIN, y: layout.spot(0).y };
    const width = write(pen, captionOf(trace, name, labels), corner, {
      size: 30,
      colour: palette.onFrame,
      align: 'right',
      room: Math.max(400, 700 - 62 * waiting),
      shrinks: true,
    });
    emoji(pen, getTokenEmoji(pieceOf(trace, tokens)), { x: corner.x - width - 26, y: corner.y }, 30);
  }
}

function captionOf({ roll, dice }: Trace, name: string, labels: BoardLabels): string {
  const other = dice?.find((face) => face !== roll);
  const [named, nameless] =
    other === undefined ? [labels.roll, labels.rollWithoutName] : [labels.pick, labels.pickWithoutName];
  const short = graphemesOf(name).slice(0, LONGEST_NAME).join('');
  return fill(name ? named : nameless, { name: isolated(short, named), roll, other: other ?? '' });
}

/** A dashed line from where a token was bumped to where it now waits. */
function drawFall(
  pen: Pen,
  layout: Layout,
  [from, to]: readonly [Point, Point],
  piece: number,
  palette: Palette,
): void {
  const width = Math.max(4, layout.unit * 0.05);
  stroke(pen, [from, to], width * 1.8, '#fff', [width * 3, width * 3]);
  stroke(pen, [from, to], width, colourOf(piece), [width * 3, width * 3]);
  redrawNumbers(pen, layout, [from, to], palette);
}

export const pieceOf = ({ seat }: Trace, tokens: Scene['tokens']) =>
  tokens.find((token) => token.seat === seat)?.piece ?? seat;

/** A dotted line along the way that the token went, from a ring where it began. */
export function drawTrace(pen: Pen, layout: Layout, { from, steps }: Trace, piece: number, palette: Palette): void {
  const { unit, size } = layout;
  const walk = (first: number, last: number) =>
    Array.from({ length: Math.abs(last - first) + 1 }, (_, step) =>
      layout.spot(first + Math.sign(last - first) * step),
    );
  const path = addStepStarts(from, steps).flatMap((leg): Point[] => {
    if (leg.kind === 'walk') return walk(leg.from, leg.to);
    if (leg.kind === 'bounce') return [...walk(leg.from, size), ...walk(size, leg.to)];
    const ends = [layout.spot(leg.from), layout.spot(leg.to)] as const;
    return leg.kind === 'snake' ? spine(...ends, unit) : [...ends];
  });
  const width = Math.max(5, unit * 0.085);
  stroke(pen, path, width * 1.6, '#fff', [0.1, width * 2.2]);
  stroke(pen, path, width * 1.1, colourOf(piece), [0.1, width * 2.2]);
  for (const [radius, colour] of [
    [2.1, '#fff'],
    [1.7, colourOf(piece)],
    [0.9, '#fff'],
  ] as const)
    disc(pen, path[0]!, width * radius, colour);
  redrawNumbers(pen, layout, path, palette);
}

/** Those of the squares that a line crossed, so that it hides none. */
function redrawNumbers(pen: Pen, layout: Layout, path: readonly Point[], palette: Palette): void {
  const crossed = new Set<number | undefined>();
  for (const [index, point] of path.slice(1).entries()) {
    const { length, at } = axis(path[index]!, point);
    for (let along = 0; along < length; along += layout.cell / 4) crossed.add(layout.squareAt(at(along)));
  }
  for (const square of crossed) if (square) drawNumber(pen, layout, palette, square);
}
