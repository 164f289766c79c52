import { type Canvas, type Image, loadImage } from '@napi-rs/canvas';
import type { Picture, Scene } from '../views/picture.js';
import { heatMap, lengthsChart, storyChart } from './charts.js';
import { freePixels } from './free.js';
import { Layout } from './layout.js';
import { replayOf } from './replay.js';
import { drawScene } from './scene.js';
import { sheet } from './sheet.js';
import { taskCanvas } from './task-board.js';
import { type Palette, THEMES } from './theme.js';
import type { Avatars } from './tokens.js';

export function sceneCanvas(scene: Scene, palette: Palette, avatars: Avatars = new Map()): Canvas {
  const { width, height } = new Layout(scene.board.size);
  const pen = sheet(width, height);
  drawScene(pen, scene, palette, avatars);
  return pen.canvas;
}

const WANTED_BYTES = 250_000;

/** JPEG, because encoding a PNG would take longer than all the drawing. A crowded picture gives up some quality for size. */
function encode(canvas: Canvas): Uint8Array {
  const fine = canvas.encodeSync('jpeg', 78);
  return fine.length <= WANTED_BYTES ? fine : canvas.encodeSync('jpeg', 62);
}

/** `files` has avatars by their paths and tasks' pictures by their names, and one that is no picture is left out. A replay keeps within `room` bytes. */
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
      return jpeg(sceneCanvas(picture, palette, avatars));
    case 'tasks': {
      // Small letters need the quality, whatever the size.
      const data = (await taskCanvas(picture, palette, files, avatars)).encodeSync('jpeg', 78);
      await freePixels();
      return { name: 'board.jpg', data };
    }
    case 'heat':
      return jpeg(heatMap(picture.board, picture.landings, picture.labels, palette));
    case 'lengths':
      return jpeg(lengthsChart(picture.analysis, picture.labels, palette));
    case 'story':
      return jpeg(storyChart(picture.story, picture.tokens, picture.labels, palette));
    case 'replay':
      return { name: 'replay.gif', data: await replayOf(picture, picture.moves, palette, avatars, room) };
  }
}
