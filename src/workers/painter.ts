import type { Files } from '../pictures/board-canvas.js';
import { isCached, paint } from '../pictures/paint.js';
import { serve } from './serve.js';
import type { openBundle, preparePictures } from './unpack.js';

/** The jobs that need the canvas, which is too large to load in every thread. */
const PAINTER = {
  openBundle: async (...values: Parameters<typeof openBundle>) => (await import('./unpack.js')).openBundle(...values),
  preparePictures: async (...values: Parameters<typeof preparePictures>) =>
    (await import('./unpack.js')).preparePictures(...values),
  /** With `lacksStored`, `files` leaves out the board's own pictures, and it gives up unless that board is cached. */
  paint: async (picture: Parameters<typeof paint>[0], files: Files, room: number, lacksStored: boolean) =>
    lacksStored && !isCached(picture) ? undefined : paint(picture, files, room),
};

export type Painter = typeof PAINTER;
export default serve(PAINTER);
