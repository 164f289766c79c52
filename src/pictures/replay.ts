import { createCanvas } from '@napi-rs/canvas';
import type { Scene, Trace } from '../views/picture.js';
import { freePixels } from './free.js';
import { Gif } from './gif.js';
import { Layout } from './layout.js';
import { backdropOf, drawPlay } from './scene.js';
import { sheet } from './sheet.js';
import type { Palette } from './theme.js';
import type { Avatars } from './tokens.js';

const FRAMES = 120;
const SCALE = 0.6;
/** Of frames that are done with. */
const KEPT_BYTES = 12 * 2 ** 20;

/** A GIF of a game, a frame per roll. A long game skips rolls evenly, and skips more until it fits in `room` bytes. */
export async function replayOf(
  scene: Scene,
  moves: readonly Trace[],
  palette: Palette,
  avatars: Avatars,
  room: number,
): Promise<Uint8Array> {
  for (let frames = FRAMES; ; frames = Math.floor(frames / 2)) {
    const gif = await encode(scenesOf(scene, moves, frames), palette, avatars);
    if (gif.length <= room || frames <= 1) return gif;
  }
}

export function scenesOf({ board, labels, tokens }: Scene, moves: readonly Trace[], frames: number): Scene[] {
  const positions = new Map<number, number>();
  const now = (trace?: Trace) => ({
    board,
    labels,
    trace,
    tokens: tokens.map((token) => ({ ...token, position: positions.get(token.seat) ?? 0 })),
  });
  const stride = Math.ceil(moves.length / frames);
  const scenes = [now()];
  for (const [index, move] of moves.entries()) {
    positions.set(move.seat, move.steps.at(-1)!.to);
    for (const seat of move.bumped ?? []) positions.set(seat, 0);
    if ((moves.length - 1 - index) % stride === 0) scenes.push(now(move));
  }
  return scenes;
}

async function encode(scenes: readonly Scene[], palette: Palette, avatars: Avatars): Promise<Uint8Array> {
  const { board, labels } = scenes[0]!;
  const layout = new Layout(board.size);
  const [width, height] = [layout.width, layout.height].map((side) => Math.round(side * SCALE)) as [number, number];
  const backdrop = createCanvas(width, height).getContext('2d');
  backdrop.drawImage(backdropOf(board, labels, palette), 0, 0, width, height);
  // Scaled now, rather than at each use.
  backdrop.getImageData(0, 0, 1, 1);
  const framesKept = Math.ceil(KEPT_BYTES / (4 * width * height));
  const gif = new Gif(width, height);
  for (const [index, scene] of scenes.entries()) {
    const pen = sheet(width, height);
    pen.drawImage(backdrop.canvas, 0, 0);
    pen.scale(SCALE, SCALE);
    drawPlay(pen, scene, palette, avatars);
    const delay = index === scenes.length - 1 ? 4000 : scenes.length > 60 ? 400 : 700;
    gif.add(pen.getImageData(0, 0, width, height).data, delay);
    if ((index + 1) % framesKept === 0) await freePixels();
  }
  return gif.finish();
}
