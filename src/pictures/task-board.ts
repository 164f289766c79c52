import { type Canvas, createCanvas, loadImage } from '@napi-rs/canvas';
import type { TaskScene, Token } from '../views/picture.js';
import { drawBoard, getTileColour } from './board.js';
import { toDrawable } from './fonts.js';
import { Layout } from './layout.js';
import { drawText, fillRoundRect, freePixels, measureText, type Pen, type Point } from './pen.js';
import { drawCaption, drawTrace, getMoverPiece } from './scene.js';
import { splitWords, wrapWords } from './text.js';
import type { Palette } from './theme.js';
import { type Avatars, drawToken, drawTokens } from './tokens.js';

// Draws a board whose squares show their tasks.

const MIN_FONT_PIXELS = 13;
const STOP_COLOUR = '#dd2e44';
/** The most decoded pictures held in memory at a time. */
const MAX_DECODED_PICTURES = 100;

/**
 * Draws a board with its tasks, whose pictures are in `files` by name. Nothing is cached, since the next viewer may be
 * allowed to see different tasks.
 */
export async function drawTaskBoard(
  scene: TaskScene,
  palette: Palette,
  files: ReadonlyMap<string, Uint8Array>,
  avatars: Avatars = new Map(),
): Promise<Canvas> {
  const { board, labels, tasks, tokens, trace } = scene;
  const layout = new TaskLayout(board);
  const { scale } = layout;
  const pen = createCanvas(Math.round(layout.width * scale), Math.floor(layout.height * scale)).getContext('2d');
  pen.scale(scale, scale);
  drawBoard(pen, board, labels, palette, layout);
  for (const { kind, at } of board.squares) if (kind === 'stop') drawStopFrame(pen, layout, at);
  if (trace) drawTrace(pen, layout, trace, getMoverPiece(trace, tokens), palette);
  await drawPictures(pen, layout, tasks, files);
  for (const { square, title, count } of tasks) {
    const shown = toDrawableTitle(title) || scene.fallbackTitle;
    const paper = getTileColour(layout, palette, square);
    drawTitle(pen, shown, layout.getPart(square, 'title'), MIN_FONT_PIXELS / scale, palette.ink, paper);
    if (count) drawCount(pen, count, layout.getPart(square, 'count'), palette);
  }
  for (const square of new Set(tokens.map(({ position }) => position))) {
    const together = tokens.filter(({ position }) => position === square);
    if (square === 0) drawTokens(pen, layout, together, palette, avatars);
    else drawPackedTokens(pen, together, layout.getPart(square, 'tokens'), palette, avatars);
  }
  drawCaption(pen, layout, scene, palette);
  return pen.canvas;
}

/** Draws a red frame round a stop square, since a token may cover its sign. */
function drawStopFrame(pen: Pen, layout: TaskLayout, square: number): void {
  const [{ x, y }, { cell }] = [layout.getCorner(square), layout];
  const inset = cell * 0.018;
  pen.beginPath();
  pen.roundRect(x + inset, y + inset, cell - 2 * inset, cell - 2 * inset, cell * 0.05);
  Object.assign(pen, { lineWidth: inset * 1.8, strokeStyle: STOP_COLOUR });
  pen.stroke();
}

/** A picture that is missing or cannot be decoded is left out. */
async function drawPictures(
  pen: Pen,
  layout: TaskLayout,
  tasks: TaskScene['tasks'],
  files: ReadonlyMap<string, Uint8Array>,
): Promise<void> {
  let drawn = 0;
  pen.imageSmoothingQuality = 'medium';
  for (const { square, file } of tasks) {
    const bytes = file && files.get(file);
    const image = bytes && (await loadImage(Buffer.from(bytes)).catch(() => undefined));
    if (!image) continue;
    const box = layout.getPart(square, 'picture');
    const fit = Math.min(box.width / image.width, box.height / image.height);
    const [{ x, y }, width, height] = [getMiddle(box), image.width * fit, image.height * fit];
    pen.drawImage(image, x - width / 2, y - height / 2, width, height);
    if (++drawn % MAX_DECODED_PICTURES > 0) continue;
    // Reading a pixel makes the canvas rasterize now, and release the images.
    pen.getImageData(0, 0, 1, 1);
    await freePixels();
  }
}

function drawCount(pen: Pen, count: string, box: Box, palette: Palette): void {
  const padding = box.height * 0.5;
  const size = Math.min(box.height * 0.78, ((box.width - padding) * 100) / measureText(pen, count, 100));
  const width = measureText(pen, count, size) + padding;
  const pill = { ...box, x: box.x + box.width - width, width };
  fillRoundRect(pen, pill, width, box.height, box.height / 2, palette.frame);
  drawText(pen, count, getMiddle(pill), { size, colour: palette.onFrame, align: 'center' });
}

/** Draws tokens in rows, as large as the box allows. */
function drawPackedTokens(pen: Pen, tokens: readonly Token[], box: Box, palette: Palette, avatars: Avatars): void {
  const columns = Math.ceil(Math.sqrt(tokens.length));
  const rows = Math.ceil(tokens.length / columns);
  const side = Math.min(box.width / columns, box.height / rows);
  const middle = getMiddle(box);
  for (const [index, token] of tokens.entries()) {
    const x = middle.x + ((index % columns) - (columns - 1) / 2) * side;
    const y = middle.y + (Math.floor(index / columns) - (rows - 1) / 2) * side;
    drawToken(pen, token, { x, y }, side * 0.43, palette, avatars);
  }
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** In pixels. A square of this side holds the longest title at a readable size. */
const TARGET_SIDE = 240;
/** In pixels. Phones scale down anything wider, and the limit bounds memory. */
const MAX_WIDTH = 4096;

/** The parts of a square, as shares of its side. Its number is at the top left. */
const PARTS = {
  count: [0.46, 0.04, 0.5, 0.16],
  picture: [0.05, 0.21, 0.43, 0.37],
  tokens: [0.5, 0.21, 0.47, 0.37],
  title: [0.05, 0.59, 0.9, 0.38],
} as const;

/** The layout of a board with tasks. Each element has its own part of a square, so that none hides another. */
export class TaskLayout extends Layout {
  /** Pixels per layout unit. */
  readonly scale = Math.max(1, Math.min(TARGET_SIDE / this.cell, MAX_WIDTH / this.width));

  override get unit(): number {
    return Math.min(this.cell, TARGET_SIDE) * 0.55;
  }

  override getSpot(square: number): Point {
    return square === 0 ? super.getSpot(0) : getMiddle(this.getPart(square, 'tokens'));
  }

  getPart(square: number, name: keyof typeof PARTS): Box {
    const { cell } = this;
    const [{ x, y }, [left, top, width, height]] = [this.getCorner(square), PARTS[name]];
    return { x: x + left * cell, y: y + top * cell, width: width * cell, height: height * cell };
  }
}

const getMiddle = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

/** Scripts with marks above and below their letters need more room between lines. */
const getLineHeight = (title: string) => (/[\p{sc=Arabic}\p{sc=Devanagari}\p{sc=Thai}]/u.test(title) ? 1.35 : 1.1);
/** The font sizes to try, as shares of the box's height. */
const FONT_SIZES = [0.34, 0.3, 0.26, 0.225, 0.2, 0.18];
/** Words are measured once at this size, and scaled. */
const MEASURED_AT = 100;

/** Replaces each word that the fonts lack with an ellipsis. Returns '' if no letter is left. */
export function toDrawableTitle(title: string): string {
  const marked = () =>
    splitWords(title)
      .map((word) => word.replace(/[^ ]+/, (letters) => toDrawable(letters) || '…'))
      .join('')
      .replace(/…( ?…)+/g, '…');
  const shown = toDrawable(title) || marked();
  return /[\p{L}\d]/u.test(shown) ? shown : '';
}

/** Finds the largest font size at which a title fits. A title that would need less than `smallest` is cut short. */
export function fitTitle(pen: Pen, title: string, box: Box, smallest: number): { size: number; lines: string[] } {
  const widths = new Map<string, number>();
  const measure = (word: string) => {
    const width = widths.get(word) ?? measureText(pen, word, MEASURED_AT, title) / MEASURED_AT;
    widths.set(word, width);
    return width;
  };
  const [words, leading] = [splitWords(title), getLineHeight(title)];
  const linesAt = (size: number) => wrapWords(words, box.width / size, measure);
  const mostAt = (size: number) => Math.floor(box.height / (size * leading));
  const sizes = FONT_SIZES.map((share) => Math.max(smallest, share * box.height));
  const longestWord = Math.max(...words.map((word) => measure(word.trimStart())));
  const roomy = sizes.filter((size) => linesAt(size).length <= mostAt(size));
  const size = roomy.find((size) => longestWord * size <= box.width) ?? roomy[0] ?? Math.min(...sizes);
  const [lines, most] = [linesAt(size), mostAt(size)];
  return { size, lines: lines.length <= most ? lines : [...lines.slice(0, most - 1), `${lines[most - 1]}…`] };
}

/** Draws a title on a translucent plate in the square's colour, so that it can be read over a ladder or a snake. */
function drawTitle(pen: Pen, title: string, box: Box, smallest: number, ink: string, paper: string): void {
  const { size, lines } = fitTitle(pen, title, box, smallest);
  const [middle, leading] = [getMiddle(box), getLineHeight(title)];
  const width = Math.min(box.width, Math.max(...lines.map((line) => measureText(pen, line, size, title)))) + size * 0.3;
  const height = lines.length * size * leading;
  const top = middle.y - height / 2;
  fillRoundRect(pen, { x: middle.x - width / 2, y: top }, width, height, size * 0.3, `${paper}c8`);
  for (const [index, line] of lines.entries())
    drawText(
      pen,
      line,
      { x: middle.x, y: top + (index + 0.5) * size * leading },
      { size, colour: ink, align: 'center', room: box.width * 1.05, whole: title },
    );
}
