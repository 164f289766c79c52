import { createCanvas } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import type { Pen } from './pen.js';

const sheets = new LRUCache<string, Pen>({ max: 3 });

/** A blank canvas, good until the next call for one of its size. A new one each time costs a third more, and much memory. */
export function sheet(width: number, height: number): Pen {
  const pen = sheets.get(`${width}x${height}`) ?? createCanvas(width, height).getContext('2d');
  sheets.set(`${width}x${height}`, pen);
  pen.reset();
  return pen;
}
