import { createRequire } from 'node:module';
import type { Scene, Trace } from '../views/picture.js';
import { Layout } from './layout.js';
import { drawScene } from './scene.js';
import { sheet } from './sheet.js';
import type { Palette } from './theme.js';
import type { Avatars } from './tokens.js';

/** The package has no types, and a different default export in each of its builds. */
const gifenc: {
  GIFEncoder(): {
    writeFrame(pixels: Uint8Array, width: number, height: number, options: object): void;
    finish(): void;
    bytes(): Uint8Array;
  };
  quantize(pixels: Uint8ClampedArray, colours: number): number[][];
  applyPalette(pixels: Uint8ClampedArray, colours: number[][]): Uint8Array;
} = createRequire(import.meta.url)('gifenc');

const FRAMES = 120;
const UNCHANGED = 255;

/** A GIF of a game, a frame per roll. A long game skips rolls evenly, and skips more until it fits in `room` bytes. */
export function replayOf(
  scene: Scene,
  moves: readonly Trace[],
  palette: Palette,
  avatars: Avatars,
  room: number,
): Uint8Array {
  for (let frames = FRAMES; ; frames = Math.floor(frames / 2)) {
    const gif = encode(scenesOf(scene, moves, frames), palette, avatars);
    if (gif.length <= room || frames <= 1) return gif;
  }
}

function scenesOf({ board, labels, tokens }: Scene, moves: readonly Trace[], frames: number): Scene[] {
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
    if ((moves.length - 1 - index) % stride === 0) scenes.push(now(move));
  }
  return scenes;
}

/** After the first frame, only the pixels that change are stored. */
function encode(scenes: readonly Scene[], palette: Palette, avatars: Avatars): Uint8Array {
  const layout = new Layout(scenes[0]!.board.size);
  const [width, height] = [layout.width, layout.height].map((side) => Math.round(side * 0.6)) as [number, number];
  const gif = gifenc.GIFEncoder();
  let colours: number[][] | undefined;
  let before: Uint8Array | undefined;
  for (const [index, scene] of scenes.entries()) {
    const pen = sheet(width, height);
    pen.scale(0.6, 0.6);
    drawScene(pen, scene, palette, avatars);
    const { data } = pen.getImageData(0, 0, width, height);
    colours ??= gifenc.quantize(data, UNCHANGED);
    const pixels = gifenc.applyPalette(data, colours);
    const changes = pixels.slice();
    for (let pixel = 0; before && pixel < pixels.length; pixel++)
      if (pixels[pixel] === before[pixel]) changes[pixel] = UNCHANGED;
    const table = before ? undefined : Array.from({ length: 256 }, (_, entry) => colours?.[entry] ?? [0, 0, 0]);
    const delay = index === scenes.length - 1 ? 4000 : scenes.length > 60 ? 400 : 700;
    gif.writeFrame(changes, width, height, {
      palette: table,
      delay,
      transparent: index > 0,
      transparentIndex: UNCHANGED,
      dispose: 1,
    });
    before = pixels;
  }
  gif.finish();
  return gif.bytes();
}
