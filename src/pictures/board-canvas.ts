import { type Canvas, createCanvas, type Image } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { listBoardFiles, type Scene, type TaskScene } from '../views/picture.js';
import { drawGround, drawMarks, drawSquarePicture, isDrawn, makeLayout } from './board.js';
import { decodeImage, freePixels, getBlankPen } from './canvas.js';
import { type Layout, MAX_WIDTH } from './layout.js';
import type { Images, Pen } from './pen.js';
import { drawPlay } from './scene.js';
import { drawTaskPlay, drawTasks } from './task-board.js';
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

export async function drawBackdrop(scene: Scene | TaskScene, palette: Palette, files: Files): Promise<Backdrop> {
  const { board, labels } = scene;
  const hasTasks = 'tasks' in scene;
  const pictures = hasTasks
    ? scene.tasks.map(({ square, file }) => [square, file] as const)
    : Object.entries(board.pictures ?? {}).map(([square, file]) => [Number(square), file] as const);
  const art = await decodeImage(files.get(board.art?.file));
  const layout = makeLayout(board, art, hasTasks);
  if (hasTasks && scene.isPreview) layout.maxWidth = MAX_WIDTH.preview;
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
  if (hasTasks && layout.hasTasks) drawTasks(pen, layout, scene, palette);
  else drawMarks(pen, layout, labels, palette);
  return { layout, canvas: pen.canvas };
}

/** Reading a pixel makes the canvas draw now and release its images, rather than replay its commands at each use. */
export const rasterize = (pen: Pen): void => void pen.getImageData(0, 0, 1, 1);

const backdrops = new LRUCache<string, Backdrop>({
  maxSize: 24 * 2 ** 20,
  sizeCalculation: ({ canvas }) => canvas.width * canvas.height * 4,
});

/** A board with tasks has up to 50 MB of pixels, so it is kept as a fine JPEG. */
interface TaskBackdrop {
  readonly layout: Layout;
  readonly jpeg: Uint8Array;
}

const taskBackdrops = new LRUCache<string, TaskBackdrop>({
  maxSize: 16 * 2 ** 20,
  sizeCalculation: ({ jpeg }) => jpeg.length,
});

/** It holds all that is drawn, so a viewer who may see other tasks gets another backdrop. */
function makeCacheKey(scene: Scene | TaskScene, palette: Palette): string {
  const tasks = 'tasks' in scene && [scene.tasks, scene.fallbackTitle];
  return JSON.stringify([palette.frame, scene.labels, { ...scene.board, notes: undefined }, tasks]);
}

export function hasBackdrop(scene: Scene | TaskScene, palette: Palette): boolean {
  const key = makeCacheKey(scene, palette);
  return 'tasks' in scene ? !scene.isPreview && taskBackdrops.has(key) : backdrops.has(key);
}

/** One that lacks a picture is not cached, since the picture may yet be uploaded. */
const hasAllFiles = (scene: Scene, files: Files) => listBoardFiles(scene).every((file) => files.has(file));

export async function getBackdrop(scene: Scene, palette: Palette, files: Files): Promise<Backdrop> {
  const key = makeCacheKey(scene, palette);
  let backdrop = backdrops.get(key);
  if (!backdrop) {
    backdrop = await drawBackdrop(scene, palette, files);
    rasterize(backdrop.canvas.getContext('2d'));
    if (hasAllFiles(scene, files)) backdrops.set(key, backdrop);
  }
  return backdrop;
}

async function getTaskBackdrop(scene: TaskScene, palette: Palette, files: Files): Promise<TaskBackdrop> {
  const key = makeCacheKey(scene, palette);
  let backdrop = taskBackdrops.get(key);
  if (!backdrop) {
    const { layout, canvas } = await drawBackdrop(scene, palette, files);
    backdrop = { layout, jpeg: canvas.encodeSync('jpeg', 92) };
    if (hasAllFiles(scene, files)) taskBackdrops.set(key, backdrop);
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

/** Draws a board with its tasks. Each step's pixels are freed before the next takes as many. */
export async function drawTaskBoard(
  scene: TaskScene,
  palette: Palette,
  files: Files,
  avatars: Images = new Map(),
): Promise<Canvas> {
  if (scene.isPreview) return (await drawBackdrop(scene, palette, files)).canvas;
  const { layout, jpeg } = await getTaskBackdrop(scene, palette, files);
  await freePixels();
  const pen = await openAsCanvas(jpeg);
  await freePixels();
  pen.scale(layout.scale, layout.scale);
  (layout.hasTasks ? drawTaskPlay : drawPlay)(pen, layout, scene, palette, avatars);
  return pen.canvas;
}

async function openAsCanvas(bytes: Uint8Array): Promise<Pen> {
  const image = (await decodeImage(bytes)) as Image;
  const pen = createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  return pen;
}
