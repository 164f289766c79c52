import { type Canvas, createCanvas, loadImage } from '@napi-rs/canvas';
import type { TaskScene, Token } from '../views/picture.js';
import { drawBoard, tileColour } from './board.js';
import { freePixels } from './free.js';
import { type Pen, tile, widthOf, write } from './pen.js';
import { drawCaption, drawTrace, pieceOf } from './scene.js';
import { type Box, middleOf, TaskLayout } from './task-layout.js';
import { drawableTitle, drawTitle } from './task-title.js';
import type { Palette } from './theme.js';
import { type Avatars, drawToken, drawTokens } from './tokens.js';

/** In pixels. */
const SMALLEST_LETTERS = 13;
const STOP_COLOUR = '#dd2e44';
/** So many decoded pictures are held at a time. */
const PICTURES_HELD = 100;

/**
 * A board with its tasks, whose pictures are in `files` by their names. Nothing of it is kept for the next one, which
 * may be for someone who is to see other tasks.
 */
export async function taskCanvas(
  scene: TaskScene,
  palette: Palette,
  files: ReadonlyMap<string, Uint8Array>,
  avatars: Avatars = new Map(),
): Promise<Canvas> {
  const { board, labels, tasks, tokens, trace } = scene;
  const layout = new TaskLayout(board.size);
  const { scale } = layout;
  const pen = createCanvas(Math.round(layout.width * scale), Math.floor(layout.height * scale)).getContext('2d');
  pen.scale(scale, scale);
  drawBoard(pen, board, labels, palette, layout);
  for (const { kind, at } of board.squares) if (kind === 'stop') frameStop(pen, layout, at);
  if (trace) drawTrace(pen, layout, trace, pieceOf(trace, tokens), palette);
  await drawPictures(pen, layout, tasks, files);
  for (const { square, title, count } of tasks) {
    const shown = drawableTitle(title) || scene.fallbackTitle;
    const paper = tileColour(layout, palette, square);
    drawTitle(pen, shown, layout.part(square, 'title'), SMALLEST_LETTERS / scale, palette.ink, paper);
    if (count) drawCount(pen, count, layout.part(square, 'count'), palette);
  }
  for (const square of new Set(tokens.map(({ position }) => position))) {
    const together = tokens.filter(({ position }) => position === square);
    if (square === 0) drawTokens(pen, layout, together, palette, avatars);
    else packTokens(pen, together, layout.part(square, 'tokens'), palette, avatars);
  }
  drawCaption(pen, layout, scene, palette);
  return pen.canvas;
}

/** A token may stand on its sign. */
function frameStop(pen: Pen, layout: TaskLayout, square: number): void {
  const [{ x, y }, { cell }] = [layout.corner(square), layout];
  const inset = cell * 0.018;
  pen.beginPath();
  pen.roundRect(x + inset, y + inset, cell - 2 * inset, cell - 2 * inset, cell * 0.05);
  Object.assign(pen, { lineWidth: inset * 1.8, strokeStyle: STOP_COLOUR });
  pen.stroke();
}

/** One that is missing or cannot be decoded is left out. */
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
    const box = layout.part(square, 'picture');
    const fit = Math.min(box.width / image.width, box.height / image.height);
    const [{ x, y }, width, height] = [middleOf(box), image.width * fit, image.height * fit];
    pen.drawImage(image, x - width / 2, y - height / 2, width, height);
    if (++drawn % PICTURES_HELD > 0) continue;
    // Reading a pixel makes the canvas paint them now, and let go of them.
    pen.getImageData(0, 0, 1, 1);
    await freePixels();
  }
}

function drawCount(pen: Pen, count: string, box: Box, palette: Palette): void {
  const padding = box.height * 0.5;
  const size = Math.min(box.height * 0.78, ((box.width - padding) * 100) / widthOf(pen, count, 100));
  const width = widthOf(pen, count, size) + padding;
  const pill = { ...box, x: box.x + box.width - width, width };
  tile(pen, pill, width, box.height, box.height / 2, palette.frame);
  write(pen, count, middleOf(pill), { size, colour: palette.onFrame, align: 'center' });
}

/** In rows, as large as the box allows. */
function packTokens(pen: Pen, tokens: readonly Token[], box: Box, palette: Palette, avatars: Avatars): void {
  const columns = Math.ceil(Math.sqrt(tokens.length));
  const rows = Math.ceil(tokens.length / columns);
  const side = Math.min(box.width / columns, box.height / rows);
  const middle = middleOf(box);
  for (const [index, token] of tokens.entries()) {
    const x = middle.x + ((index % columns) - (columns - 1) / 2) * side;
    const y = middle.y + (Math.floor(index / columns) - (rows - 1) / 2) * side;
    drawToken(pen, token, { x, y }, side * 0.43, palette, avatars);
  }
}
