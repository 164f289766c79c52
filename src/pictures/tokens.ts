import type { Token } from '../views/picture.js';
import { getTokenEmoji } from '../views/play/players.js';
import { toDrawable } from './fonts.js';
import type { Layout } from './layout.js';
import { drawEmoji, drawText, fillCircle, type Images, type Pen, type Point } from './pen.js';
import { isPlain, splitGraphemes } from './text.js';
import { getTokenColour, type Palette } from './theme.js';

/** Draws a player's avatar or initial, with their token emoji as a badge. With neither, the emoji fills the disc. */
export function drawToken(
  pen: Pen,
  { seat, piece = seat, name, avatar }: Token,
  centre: Point,
  radius: number,
  palette: Palette,
  images: Images,
): void {
  const shown = toDrawable(name);
  const [image, initial] = [images.get(avatar), getInitial(shown)];
  fillCircle(pen, centre, radius * 1.07, palette.outline);
  fillCircle(pen, centre, radius, '#fff');
  if (!image && !initial) {
    drawEmoji(pen, getTokenEmoji(piece), centre, radius * 1.35);
    return;
  }
  fillCircle(pen, centre, radius * 0.86, getTokenColour(piece));
  if (image) {
    pen.save();
    fillCircle(pen, centre, radius * 0.76, '#fff');
    pen.clip();
    // A logo need not be square, so its middle fills the disc.
    const fit = (radius * 1.52) / Math.min(image.width, image.height);
    const [width, height] = [image.width * fit, image.height * fit];
    pen.drawImage(image, centre.x - width / 2, centre.y - height / 2, width, height);
    pen.restore();
  } else
    drawText(pen, initial!, centre, {
      // Other scripts fill more of their em square, or have marks above and below.
      size: radius * (isPlain(initial!) ? 1.15 : 0.95),
      room: radius * 1.4,
      shrinks: true,
      whole: initial + shown,
      colour: '#fff',
      align: 'center',
    });
  const badge = { x: centre.x + radius * 0.72, y: centre.y + radius * 0.66 };
  fillCircle(pen, badge, radius * 0.5, palette.outline);
  fillCircle(pen, badge, radius * 0.45, '#fff');
  drawEmoji(pen, getTokenEmoji(piece), badge, radius * 0.66);
}

/** Where a token waits before it enters the board. */
export function getWaitingSpot(layout: Layout, tokens: readonly Token[], token: Token): Point {
  const { x, y } = layout.getSpot(0);
  return { x: x + tokens.filter(({ position }) => position === 0).indexOf(token) * 62, y };
}

/** Tokens stay readable on a board of many small squares. */
const getTokenUnit = ({ unit }: Layout) => Math.max(unit, 76);

/** The radius of a token that has its square to itself. */
export const getLoneRadius = (layout: Layout): number => getTokenUnit(layout) * 0.28;

/** Draws all tokens. They line up at the start, and fan out around a shared square. */
export function drawTokens(pen: Pen, layout: Layout, tokens: readonly Token[], palette: Palette, images: Images): void {
  for (const token of tokens) {
    const together = tokens.filter(({ position }) => position === token.position);
    const [index, count, spot] = [together.indexOf(token), together.length, layout.getSpot(token.position)];
    if (token.position === 0) {
      drawToken(pen, token, getWaitingSpot(layout, tokens, token), 25, palette, images);
      continue;
    }
    const radius = count === 1 ? getLoneRadius(layout) : getTokenUnit(layout) * (count <= 4 ? 0.22 : 0.18);
    const reach = count === 1 ? 0 : (radius * 0.98) / Math.sin(Math.PI / count);
    const within = (value: number, limit: number) =>
      Math.min(Math.max(value, reach + radius * 1.2), limit - reach - radius * 1.3);
    const middle = { x: within(spot.x, layout.width), y: within(spot.y, layout.height) };
    const angle = Math.PI + (2 * Math.PI * index) / count;
    if (count > 4 && index === 0) {
      fillCircle(pen, middle, reach, `${palette.frame}e0`);
      drawText(pen, String(token.position), middle, {
        size: Math.min(reach * 0.6, 40),
        colour: palette.onFrame,
        align: 'center',
      });
    }
    drawToken(
      pen,
      token,
      { x: middle.x + reach * Math.cos(angle), y: middle.y + reach * Math.sin(angle) },
      radius,
      palette,
      images,
    );
  }
}

/** The initial of a name from `toDrawable`. Skips the vowels that Thai writes before a name's first consonant. */
export function getInitial(name: string): string | undefined {
  const first = splitGraphemes(name).find((grapheme) => /^(?![เ-ไ])[\p{L}\p{Nd}]/u.test(grapheme));
  return first && (toDrawable(first.toUpperCase()) || first);
}
