import type { Image, SKRSContext2D } from '@napi-rs/canvas';
import { EMOJI_FAMILY, loadFamilies } from './fonts.js';
import { getDirection, splitGraphemes } from './text.js';

// Drawing primitives, for a canvas in Node or in a browser.

export type Pen = SKRSContext2D;

/** Decoded pictures: avatars by their path, and stored pictures by their name. */
export type Images = ReadonlyMap<string | null | undefined, Image>;

export interface Point {
  readonly x: number;
  readonly y: number;
}

interface TextStyle {
  readonly size: number;
  readonly colour: string;
  readonly align?: 'left' | 'center' | 'right';
  /** The maximum width. Longer text is cut short with an ellipsis. */
  readonly room?: number;
  /** Shrinks the text, down to half its size, before cutting it. */
  readonly shrinks?: boolean;
  readonly halo?: string;
  /** The full text that this is part of, which decides its fonts and direction. */
  readonly whole?: string;
}

/** Draws one line of text, with `y` at its middle, and returns its width. */
export function drawText(pen: Pen, text: string, { x, y }: Point, lettering: TextStyle): number {
  const { colour, align = 'left', room = Infinity, shrinks, halo, whole = text } = lettering;
  let { size } = lettering;
  let [shown, width] = [text, measureText(pen, text, size, whole)];
  if (shrinks && width > room) {
    // Shrinks a little more than needed, since widths do not scale exactly.
    size *= Math.max(0.5, (0.98 * room) / width);
    width = measureText(pen, text, size, whole);
  }
  for (const kept = width > room ? splitGraphemes(text) : []; width > room && kept.length > 1; ) {
    kept.pop();
    shown = `${kept.join('')}…`;
    width = pen.measureText(shown).width;
  }
  pen.textAlign = align;
  pen.textBaseline = 'alphabetic';
  if (halo) {
    Object.assign(pen, { strokeStyle: halo, lineWidth: size * 0.34, lineJoin: 'round' });
    pen.strokeText(shown, x, y + size * 0.35);
  }
  pen.fillStyle = colour;
  pen.fillText(shown, x, y + size * 0.35);
  return width;
}

/** Measures a text, and leaves the pen's font and direction set for it. */
export function measureText(pen: Pen, text: string, size: number, whole = text): number {
  pen.font = `${size}px ${loadFamilies(whole)}`;
  pen.direction = getDirection(whole);
  return pen.measureText(text).width;
}

export function drawEmoji(pen: Pen, symbol: string, { x, y }: Point, size: number): void {
  Object.assign(pen, {
    font: `${size}px ${EMOJI_FAMILY}`,
    textAlign: 'center',
    textBaseline: 'alphabetic',
    fillStyle: '#000',
  });
  pen.fillText(symbol, x, y + size * 0.37);
}

export function fillCircle(pen: Pen, { x, y }: Point, radius: number, colour: string): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}

export function fillRoundRect(
  pen: Pen,
  { x, y }: Point,
  width: number,
  height: number,
  radius: number,
  colour: string,
): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fillStyle = colour;
  pen.fill();
}

function tracePath(pen: Pen, points: readonly Point[]): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
}

export function strokePath(
  pen: Pen,
  points: readonly Point[],
  width: number,
  colour: string,
  dashes: number[] = [],
): void {
  tracePath(pen, points);
  Object.assign(pen, { lineWidth: width, strokeStyle: colour, lineCap: 'round', lineJoin: 'round' });
  pen.setLineDash(dashes);
  pen.stroke();
  pen.setLineDash([]);
}

export function fillPolygon(pen: Pen, points: readonly Point[], colour: string): void {
  tracePath(pen, points);
  pen.fillStyle = colour;
  pen.fill();
}

/** Makes a coordinate system along the line from one point to another, and across it. */
export function makeAxis(from: Point, to: Point): { length: number; at(along: number, across?: number): Point } {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  return {
    length,
    at: (along, across = 0) => ({ x: from.x + dx * along - dy * across, y: from.y + dy * along + dx * across }),
  };
}
