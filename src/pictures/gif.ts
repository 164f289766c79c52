import { createRequire } from 'node:module';

/** The package has no types, and a different default export in each of its builds. */
const gifenc: {
  GIFEncoder(): {
    writeFrame(pixels: Uint8Array, width: number, height: number, options: object): void;
    finish(): void;
    bytes(): Uint8Array;
  };
  quantize(pixels: Uint8ClampedArray, colours: number): number[][];
  nearestColorIndex(colours: number[][], colour: number[]): number;
} = createRequire(import.meta.url)('gifenc');

const UNCHANGED = 255;
const UNKNOWN = -1;

/** A GIF encoder that takes its palette from the first frame, and afterwards stores only the pixels that change. */
export class Gif {
  readonly #encoder = gifenc.GIFEncoder();
  #colours: number[][] = [];
  /** A cache of the nearest palette entry, indexed by RGB565. */
  readonly #nearest = new Int16Array(2 ** 16).fill(UNKNOWN);
  readonly #before: Int32Array;
  readonly #changes: Uint8Array;

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {
    this.#before = new Int32Array(width * height);
    this.#changes = new Uint8Array(width * height);
  }

  /** Adds a frame. `rgba` must be opaque, and `delay` is in milliseconds. */
  add(rgba: Uint8ClampedArray, delay: number): void {
    const first = this.#colours.length === 0;
    if (first) this.#colours = gifenc.quantize(rgba, UNCHANGED);
    this.#encoder.writeFrame(this.#findChanges(rgba), this.width, this.height, {
      palette: first ? Array.from({ length: 256 }, (_, entry) => this.#colours[entry] ?? [0, 0, 0]) : undefined,
      delay,
      transparent: !first,
      transparentIndex: UNCHANGED,
      dispose: 1,
    });
  }

  finish(): Uint8Array {
    this.#encoder.finish();
    return this.#encoder.bytes();
  }

  #findChanges(rgba: Uint8ClampedArray): Uint8Array {
    const [before, changes] = [this.#before, this.#changes.fill(UNCHANGED)];
    const now = new Int32Array(rgba.buffer, rgba.byteOffset, before.length);
    for (let pixel = 0; pixel < now.length; pixel++) {
      if (now[pixel] === before[pixel]) continue;
      before[pixel] = now[pixel]!;
      changes[pixel] = this.#findPaletteEntry(rgba[4 * pixel]!, rgba[4 * pixel + 1]!, rgba[4 * pixel + 2]!);
    }
    return changes;
  }

  #findPaletteEntry(red: number, green: number, blue: number): number {
    const key = ((red >> 3) << 11) | ((green >> 2) << 5) | (blue >> 3);
    if (this.#nearest[key] === UNKNOWN)
      this.#nearest[key] = gifenc.nearestColorIndex(this.#colours, [red, green, blue]);
    return this.#nearest[key]!;
  }
}
