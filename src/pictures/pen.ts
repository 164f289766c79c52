import { createRequire } from 'node:module';
import { GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';

// Fonts, and the few strokes that everything is made of.

export type Pen = SKRSContext2D;

export interface Point {
  readonly x: number;
  readonly y: number;
}

const { resolve } = createRequire(import.meta.url);
const FAMILIES = ['latin', 'latin-ext', 'cyrillic', 'vietnamese']
  .map((subset) => {
    GlobalFonts.registerFromPath(
      resolve(`@fontsource/nunito/files/nunito-${subset}-800-normal.woff2`),
      `snl-${subset}`,
    );
    return `snl-${subset}`;
  })
  .join(', ');
GlobalFonts.registerFromPath(resolve('twemoji-colr-font/twemoji.woff2'), 'snl-emoji');

const IN_FONT = /^[ -~¡-¬®-ſƠơƯưȘ-țЀ-џҐґẠ-ỹ–—‘’“”…]+$/;

/** A user's text without its emoji, if the fonts have all of the rest. Otherwise nothing, rather than empty boxes. */
export function drawable(text: string): string {
  const rest = text
    .normalize('NFKC')
    .replace(/\p{Extended_Pictographic}|\p{Regional_Indicator}|\p{Emoji_Modifier}|\p{Cf}|\ufe0f/gu, '')
    .trim();
  return IN_FONT.test(rest) ? rest : '';
}

interface Lettering {
  readonly size: number;
  readonly colour: string;
  readonly align?: 'left' | 'center' | 'right';
  /** Longer text is cut short. */
  readonly room?: number;
  readonly halo?: string;
}

/** `y` is the middle of the line. Returns the width. */
export function write(
  pen: Pen,
  text: string,
  { x, y }: Point,
  { size, colour, align = 'left', room, halo }: Lettering,
): number {
  pen.font = `${size}px ${FAMILIES}`;
  pen.textAlign = align;
  pen.textBaseline = 'alphabetic';
  let shown = text;
  while (room !== undefined && shown.length > 2 && pen.measureText(shown).width > room)
    shown = `${shown.slice(0, -2)}…`;
  if (halo) {
    Object.assign(pen, { strokeStyle: halo, lineWidth: size * 0.34, lineJoin: 'round' });
    pen.strokeText(shown, x, y + size * 0.35);
  }
  pen.fillStyle = colour;
  pen.fillText(shown, x, y + size * 0.35);
  return pen.measureText(shown).width;
}

export function widthOf(pen: Pen, text: string, size: number): number {
  pen.font = `${size}px ${FAMILIES}`;
  return pen.measureText(text).width;
}

export function emoji(pen: Pen, symbol: string, { x, y }: Point, size: number): void {
  Object.assign(pen, {
    font: `${size}px snl-emoji`,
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
