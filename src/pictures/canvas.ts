import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createCanvas, type Image, loadImage } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import type { Pen } from './pen.js';

// Canvases and images in Node, and the memory that they take.

/** Undefined for a picture that is missing or cannot be decoded. */
export const decodeImage = async (bytes: Uint8Array | undefined): Promise<Image | undefined> =>
  bytes && loadImage(Buffer.from(bytes)).catch(() => undefined);

const reusablePens = new LRUCache<string, Pen>({ max: 3 });

/**
 * Returns a blank canvas, valid until the next call for the same size. A new canvas each time costs a third more time,
 * and much memory.
 */
export function getBlankPen(width: number, height: number): Pen {
  const pen = reusablePens.get(`${width}x${height}`) ?? createCanvas(width, height).getContext('2d');
  reusablePens.set(`${width}x${height}`, pen);
  pen.reset();
  return pen;
}

let collect: (() => void) | undefined;

/**
 * Forces a garbage collection, to free pixel buffers that were read from a canvas. The canvas cannot read into an
 * existing buffer, and V8 alone lets over 100 MB of them pile up.
 */
export async function freePixels(): Promise<void> {
  if (!collect) {
    setFlagsFromString('--expose-gc');
    collect = runInNewContext('gc') as () => void;
  }
  // The caller's last values stay on the stack until it has yielded.
  await setImmediate();
  collect();
  // The canvas releases their memory only between turns of the event loop.
  await setImmediate();
}
