import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import type { Board } from '../engine/board.js';
import type { BoardLabels, Scene, TaskScene } from '../views/picture.js';
import { drawGround, drawMarks, drawSquarePicture, isDrawn, makeLayout } from './board.js';
import { decodeImage, freePixels, getBlankPen } from './canvas.js';
import type { Layout } from './layout.js';
import type { Images, Pen } from './pen.js';
import { drawPlay } from './scene.js';
import { drawTaskPlay } from './task-board.js';
import type { Palette } from './theme.js';

// Draws a whole board in Node, from the bytes of its pictures.

/** Stored pictures by name. One that is missing or cannot be decoded is left out. */
export type Files = ReadonlyMap<string | undefined, Uint8Array>;

/** The parts of a board that never move. */
export interface Backdrop {
  readonly layout: Layout;
  readonly canvas: Canvas;
}

/** The most decoded pictures held in memory at a time. */
const MAX_DECODED_PICTURES = 100;

/** `pictures` are the names of tasks' pictures, by square. */
async function drawBackdrop(
  board: Board,
  labels: BoardLabels,
  palette: Palette,
  files: Files,
  pictures: readonly (readonly [square: number, file: string | undefined])[],
  hasTasks: boolean,
): Promise<Backdrop> {
  const art = await decodeImage(files.get(board.art?.file));
  const layout = makeLayout(board, art, hasTasks);
  const { scale } = layout;
  const pen = createCanvas(Math.round(layout.width * scale), Math.floor(layout.height * scale)).getContext('2d');
  pen.scale(scale, scale);
  drawGround(pen, layout, labels, palette, art);
  // A picture that fills its square lies under the ladders and snakes, and a small one over them.
  if (layout.hasTasks) drawMarks(pen, layout, labels, palette);
  let drawn = 0;
  for (const [square, file] of isDrawn(layout, 'tasks') ? pictures : []) {
    const image = await decodeImage(files.get(file));
    if (!image) continue;
    drawSquarePicture(pen, layout, square, image);
    if (++drawn % MAX_DECODED_PICTURES > 0) continue;
    rasterize(pen);
    await freePixels();
  }
  if (!layout.hasTasks) drawMarks(pen, layout, labels, palette);
  return { layout, canvas: pen.canvas };
}

/** Reading a pixel makes the canvas draw now and release its images, rather than replay its commands at each use. */
export const rasterize = (pen: Pen): void => void pen.getImageData(0, 0, 1, 1);

const backdrops = new LRUCache<string, Backdrop>({
  maxSize: 24 * 2 ** 20,
  sizeCalculation: ({ canvas }) => canvas.width * canvas.height * 4,
});

export async function getBackdrop({ board, labels }: Scene, palette: Palette, files: Files): Promise<Backdrop> {
  const pictures = Object.entries(board.pictures ?? {}).map(([square, file]) => [Number(square), file] as const);
  const found = [board.art?.file, ...pictures.map(([, file]) => file)].map((file) => files.has(file));
  const key = JSON.stringify([palette.frame, labels, { ...board, notes: undefined }, found]);
  let backdrop = backdrops.get(key);
  if (!backdrop) {
    backdrop = await drawBackdrop(board, labels, palette, files, pictures, false);
    rasterize(backdrop.canvas.getContext('2d'));
    backdrops.set(key, backdrop);
  }
  return backdrop;
}

/** Draws a board with its tokens and the latest move. The canvas is valid until the next one of its size is drawn. */
export async function drawSceneCanvas(
  scene: Scene,
  palette: Palette,
  files: Files = new Map(),
  avatars: Images = new Map(),
): Promise<Canvas> {
  const { layout, canvas } = await getBackdrop(scene, palette, files);
  const pen = getBlankPen(layout.width, layout.height);
  // Copying without smoothing or blending saves a fifth of a picture's time.
  pen.save();
  pen.imageSmoothingEnabled = false;
  pen.globalCompositeOperation = 'copy';
  pen.drawImage(canvas, 0, 0);
  pen.restore();
  drawPlay(pen, layout, scene, palette, avatars);
  return pen.canvas;
}

/** Draws a board with its tasks. Nothing is cached, since the next viewer may be allowed to see different ones. */
export async function drawTaskBoard(
  scene: TaskScene,
  palette: Palette,
  files: Files,
  avatars: Images = new Map(),
): Promise<Canvas> {
  const pictures = scene.tasks.map(({ square, file }) => [square, file] as const);
  const { layout, canvas } = await drawBackdrop(scene.board, scene.labels, palette, files, pictures, true);
  (layout.hasTasks ? drawTaskPlay : drawPlay)(canvas.getContext('2d'), layout, scene, palette, avatars);
  return canvas;
}
