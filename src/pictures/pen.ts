import type { SKRSContext2D } from '@napi-rs/canvas';
import { EMOJI_FAMILY, familiesOf } from './fonts.js';
import { directionOf, graphemesOf } from './text.js';

// The few strokes that everything is made of.

export type Pen = SKRSContext2D;

export interface Point {
  readonly x: number;
  readonly y: number;
}

interface Lettering {
  readonly size: number;
  readonly colour: string;
  readonly align?: 'left' | 'center' | 'right';
  /** Longer text is cut short. */
  readonly room?: number;
  /** Before it is cut, it gets smaller letters, down to half their size. */
  readonly shrinks?: boolean;
  readonly halo?: string;
  /** The text that this is a part of, which settles its fonts and its direction. */
  readonly whole?: string;
}

/** `y` is the middle of the line. Returns the width. */
export function write(pen: Pen, text: string, { x, y }: Point, lettering: Lettering): number {
  const { colour, align = 'left', room = Infinity, shrinks, halo, whole = text } = lettering;
  let { size } = lettering;
  let [shown, width] = [text, widthOf(pen, text, size, whole)];
  if (shrinks && width > room) {
    // A little more than is needed, since widths do not scale exactly.
    size *= Math.max(0.5, (0.98 * room) / width);
    width = widthOf(pen, text, size, whole);
  }
  for (const kept = width > room ? graphemesOf(text) : []; width > room && kept.length > 1; ) {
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

/** Leaves the pen set for that text. */
export function widthOf(pen: Pen, text: string, size: number, whole = text): number {
  pen.font = `${size}px ${familiesOf(whole)}`;
  pen.direction = directionOf(whole);
  return pen.measureText(text).width;
}

export function emoji(pen: Pen, symbol: string, { x, y }: Point, size: number): void {
  Object.assign(pen, {
    font: `${size}px ${EMOJI_FAMILY}`,
    textAlign: 'center',
    textBaseline: 'alphabetic',
    fillStyle: '#000',
  });
  pen.fillText(symbol, x, y + size * 0.37);
}

export function disc(pen: Pen, { x, y }: Point, radius: number, colour: string): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}

export function tile(pen: Pen, { x, y }: Point, width: number, height: number, radius: number, colour: string): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fillStyle = colour;
  pen.fill();
}

export function outline(pen: Pen, points: readonly Point[]): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
}

export function stroke(pen: Pen, points: readonly Point[], width: number, colour: string, dashes: number[] = []): void {
  outline(pen, points);
  Object.assign(pen, { lineWidth: width, strokeStyle: colour, lineCap: 'round', lineJoin: 'round' });
  pen.setLineDash(dashes);
  pen.stroke();
  pen.setLineDash([]);
}

export function shape(pen: Pen, points: readonly Point[], colour: string): void {
  outline(pen, points);
  pen.fillStyle = colour;
  pen.fill();
}

/** Coordinates along the line from one point towards another, and across it. */
export function axis(from: Point, to: Point): { length: number; at(along: number, across?: number): Point } {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  return {
    length,
    at: (along, across = 0) => ({ x: from.x + dx * along - dy * across, y: from.y + dy * along + dx * across }),
  };
}
