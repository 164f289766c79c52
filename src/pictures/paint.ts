import type { Canvas, Image } from '@napi-rs/canvas';
import type { Picture } from '../views/picture.js';
import { drawSceneCanvas, drawTaskBoard, type Files, hasBackdrop } from './board-canvas.js';
import { decodeImage, freePixels } from './canvas.js';
import { drawHeatMap, drawLengthsChart, drawStoryChart } from './charts.js';
import { drawReplay } from './replay.js';
import { THEMES } from './theme.js';

const TARGET_BYTES = 250_000;

/**
 * Encodes as JPEG, because PNG would take longer than all the drawing. A crowded picture trades some quality for size.
 */
function encode(canvas: Canvas): Uint8Array {
  const fine = canvas.encodeSync('jpeg', 78);
  return fine.length <= TARGET_BYTES ? fine : canvas.encodeSync('jpeg', 62);
}

export interface Painted {
  readonly name: string;
  readonly data: Uint8Array;
}

/** Whether it can be painted without the stored pictures of its board. */
export const isCached = (picture: Picture): boolean =>
  'tokens' in picture && 'board' in picture && hasBackdrop(picture, THEMES[picture.theme]);

/**
 * Draws and encodes any kind of picture. `files` holds avatars by path and stored pictures by name; one that cannot be
 * decoded is left out. A replay stays within `room` bytes.
 */
export async function paint(picture: Picture, files: Files, room: number): Promise<Painted> {
  const palette = THEMES[picture.theme];
  const images = new Map<string, Image>();
  for (const { avatar } of 'tokens' in picture ? picture.tokens : []) {
    const image = avatar && (await decodeImage(files.get(avatar)));
    if (avatar && image) images.set(avatar, image);
  }
  const jpeg = (canvas: Canvas) => ({ name: `${picture.kind}.jpg`, data: encode(canvas) });
  switch (picture.kind) {
    case 'board':
      return jpeg(await drawSceneCanvas(picture, palette, files, images));
    case 'tasks': {
      // Small text needs the higher quality, whatever the file's size.
      const data = (await drawTaskBoard(picture, palette, files, images)).encodeSync('jpeg', 78);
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
      return { name: 'replay.gif', data: await drawReplay(picture, picture.moves, palette, files, images, room) };
  }
}
