import { createCanvas } from '@napi-rs/canvas';
import type { Scene, Trace } from '../views/picture.js';
import { type Backdrop, type Files, getBackdrop, rasterize } from './board-canvas.js';
import { freePixels, getBlankPen } from './canvas.js';
import { Gif } from './gif.js';
import type { Images } from './pen.js';
import { drawPlay } from './scene.js';
import type { Palette } from './theme.js';

const MAX_FRAMES = 120;
const SCALE = 0.6;
/** How many bytes of finished frames may pile up before they are freed. */
const MAX_UNFREED_BYTES = 8 * 2 ** 20;

/**
 * Draws a game as a GIF, one frame per roll, push and swap. A long game skips rolls evenly, and skips more until it fits in `room`
 * bytes.
 */
export async function drawReplay(
  scene: Scene,
  moves: readonly Trace[],
  palette: Palette,
  files: Files,
  images: Images,
  room: number,
): Promise<Uint8Array> {
  const backdrop = await getBackdrop(scene, palette, files);
  for (let frames = MAX_FRAMES; ; frames = Math.floor(frames / 2)) {
    const gif = await encodeScenes(listScenes(scene, moves, frames), backdrop, palette, images);
    if (gif.length <= room || frames <= 1) return gif;
  }
}

export function listScenes({ board, labels, tokens }: Scene, moves: readonly Trace[], frames: number): Scene[] {
  const positions = new Map<number, number>();
  const gone = new Set<number>();
  const now = (trace?: Trace) => ({
    board,
    labels,
    trace,
    tokens: tokens
      .filter(({ seat }) => !gone.has(seat))
      .map((token) => ({ ...token, position: positions.get(token.seat) ?? 0 })),
  });
  const stride = Math.ceil(moves.length / frames);
  const scenes = [now()];
  for (const [index, move] of moves.entries()) {
    for (const [seat, square] of move.displaced ?? []) positions.set(seat, square);
    for (const seat of move.gone ?? []) gone.add(seat);
    if (move.displaced && stride === 1) scenes.push(now());
    positions.set(move.seat, move.steps.at(-1)!.to);
    for (const seat of move.bumped ?? []) positions.set(seat, 0);
    if ((moves.length - 1 - index) % stride === 0) scenes.push(now(move));
  }
  return scenes;
}

async function encodeScenes(
  scenes: readonly Scene[],
  { layout, canvas }: Backdrop,
  palette: Palette,
  images: Images,
): Promise<Uint8Array> {
  const [width, height] = [layout.width, layout.height].map((side) => Math.round(side * SCALE)) as [number, number];
  const backdrop = createCanvas(width, height).getContext('2d');
  backdrop.drawImage(canvas, 0, 0, width, height);
  rasterize(backdrop);
  const framesKept = Math.ceil(MAX_UNFREED_BYTES / (4 * width * height));
  const gif = new Gif(width, height);
  for (const [index, scene] of scenes.entries()) {
    const pen = getBlankPen(width, height);
    pen.drawImage(backdrop.canvas, 0, 0);
    pen.scale(SCALE, SCALE);
    drawPlay(pen, layout, scene, palette, images);
    const delay = index === scenes.length - 1 ? 4000 : scenes.length > 60 ? 400 : 700;
    gif.add(pen.getImageData(0, 0, width, height).data, delay);
    if ((index + 1) % framesKept === 0) await freePixels();
  }
  return gif.finish();
}
