import { type Canvas, type Image, loadImage } from '@napi-rs/canvas';
import type { Picture, Scene } from '../views/picture.js';
import { drawHeatMap, drawLengthsChart, drawStoryChart } from './charts.js';
import { Layout } from './layout.js';
import { freePixels, getBlankPen } from './pen.js';
import { drawReplay } from './replay.js';
import { drawScene } from './scene.js';
import { drawTaskBoard } from './task-board.js';
import { type Palette, THEMES } from './theme.js';
import type { Avatars } from './tokens.js';

export function drawSceneCanvas(scene: Scene, palette: Palette, avatars: Avatars = new Map()): Canvas {
  const { width, height } = new Layout(scene.board);
  const pen = getBlankPen(width, height);
  drawScene(pen, scene, palette, avatars);
  return pen.canvas;
}

const TARGET_BYTES = 250_000;

/**
 * Encodes as JPEG, because PNG would take longer than all the drawing. A crowded picture trades some quality for size.
 */
function encode(canvas: Canvas): Uint8Array {
  const fine = canvas.encodeSync('jpeg', 78);
  return fine.length <= TARGET_BYTES ? fine : canvas.encodeSync('jpeg', 62);
}

/**
 * Draws and encodes any kind of picture. `files` holds avatars by path and task pictures by name; one that cannot be
 * decoded is left out. A replay stays within `room` bytes.
 */
export async function paint(
  picture: Picture,
  files: ReadonlyMap<string, Uint8Array>,
  room: number,
): Promise<{ name: string; data: Uint8Array }> {
  const palette = THEMES[picture.theme];
  const avatars = new Map<string, Image>();
  for (const [path, bytes] of files)
    if ('tokens' in picture && picture.tokens.some(({ avatar }) => avatar === path))
      await loadImage(Buffer.from(bytes)).then(
        (image) => avatars.set(path, image),
        () => {},
      );
  const jpeg = (canvas: Canvas) => ({ name: `${picture.kind}.jpg`, data: encode(canvas) });
  switch (picture.kind) {
    case 'board':
      return jpeg(drawSceneCanvas(picture, palette, avatars));
    case 'tasks': {
      // Small text needs the higher quality, whatever the file's size.
      const data = (await drawTaskBoard(picture, palette, files, avatars)).encodeSync('jpeg', 78);
      await freePixels();
      return { name: 'board.jpg', data };
    }
    case 'heat':
      return jpeg(drawHeatMap(picture.board, picture.landings, picture.labels, palette));
    case 'lengths':
      return jpeg(drawLengthsChart(picture.analysis, picture.labels, palette));
    case 'story':
      return jpeg(drawStoryChart(picture.story, picture.tokens, picture.labels, palette));
    case 'replay':
      return { name: 'replay.gif', data: await drawReplay(picture, picture.moves, palette, avatars, room) };
  }
}
