import type { Step } from '../engine/move.js';
import { addStepStarts } from '../engine/move.js';
import { listWalked } from '../engine/paths.js';
import type { BoardLabels, Scene, Trace } from '../views/picture.js';
import { getTokenEmoji } from '../views/play/players.js';
import { drawNumber, isDrawn } from './board.js';
import { toDrawable } from './fonts.js';
import { traceSpine } from './jumps.js';
import { type Layout, MARGIN } from './layout.js';
import {
  drawEmoji,
  drawText,
  fillCircle,
  fillRoundRect,
  type Images,
  makeAxis,
  type Pen,
  type Point,
  strokePath,
} from './pen.js';
import { fillTemplate, isolateName, splitGraphemes } from './text.js';
import { getTokenColour, type Palette } from './theme.js';
import { drawTokens, getWaitingSpot } from './tokens.js';

const BUMP = '💥';
/** The longest name in a caption, in graphemes. */
const MAX_CAPTION_NAME = 14;

/** Draws what changes from roll to roll: the tokens, the latest move and its caption. */
export function drawPlay(pen: Pen, layout: Layout, scene: Scene, palette: Palette, images: Images): void {
  const { tokens, trace, crowds = [] } = scene;
  const bumped = tokens.filter(({ seat, position }) => position === 0 && trace?.bumped?.includes(seat));
  const end = trace?.steps.at(-1)?.to ?? 0;
  for (const token of bumped)
    drawFall(
      pen,
      layout,
      [layout.getSpot(end), getWaitingSpot(layout, tokens, token)],
      token.piece ?? token.seat,
      palette,
    );
  if (trace) drawTrace(pen, layout, trace, getMoverPiece(trace, tokens), palette);
  for (const [square, players] of crowds) {
    if (square === 0 || players <= tokens.filter(({ position }) => position === square).length) continue;
    const [{ x, y }, size] = [layout.getCorner(square), layout.unit * 0.2];
    const width = size * (1.7 + 0.6 * String(players).length);
    fillRoundRect(pen, { x: x + size * 0.2, y: y + layout.cell - size * 1.5 }, width, size * 1.3, size, palette.frame);
    drawText(
      pen,
      `×${players}`,
      { x: x + size * 0.2 + width / 2, y: y + layout.cell - size * 0.85 },
      { size, colour: palette.onFrame, align: 'center' },
    );
  }
  drawTokens(pen, layout, tokens, palette, images);
  if (bumped.length > 0) {
    const [{ x, y }, reach] = [layout.getSpot(end), Math.max(layout.unit, 76) * 0.3];
    drawEmoji(pen, BUMP, { x: x + reach, y: y - reach * 0.6 }, reach * 1.4);
  }
  drawCaption(pen, layout, scene, palette);
}

/** Says who rolled what, if the tokens at the start leave room. */
export function drawCaption(pen: Pen, layout: Layout, { labels, tokens, trace }: Scene, palette: Palette): void {
  const waiting = tokens.filter(({ position }) => position === 0).length;
  if (trace && waiting < 7) {
    const name = toDrawable(tokens.find(({ seat }) => seat === trace.seat)?.name ?? '');
    const corner = { x: layout.width - MARGIN, y: layout.getSpot(0).y };
    const width = drawText(pen, formatCaption(trace, name, labels), corner, {
      size: 30,
      colour: palette.onFrame,
      align: 'right',
      room: Math.max(400, 700 - 62 * waiting),
      shrinks: true,
    });
    drawEmoji(pen, getTokenEmoji(getMoverPiece(trace, tokens)), { x: corner.x - width - 26, y: corner.y }, 30);
  }
}

function formatCaption({ roll, dice, boost }: Trace, name: string, labels: BoardLabels): string {
  const other = dice?.find((face) => face !== roll);
  const [named, nameless] = boost
    ? [labels.boost, labels.boostWithoutName]
    : other === undefined
      ? [labels.roll, labels.rollWithoutName]
      : [labels.pick, labels.pickWithoutName];
  const short = splitGraphemes(name).slice(0, MAX_CAPTION_NAME).join('');
  return fillTemplate(name ? named : nameless, { name: isolateName(short, named), roll, other: other ?? '' });
}

/** Draws a dashed line from where a token was bumped to where it now waits. */
function drawFall(
  pen: Pen,
  layout: Layout,
  [from, to]: readonly [Point, Point],
  piece: number,
  palette: Palette,
): void {
  const width = Math.max(4, layout.unit * 0.05);
  strokePath(pen, [from, to], width * 1.8, '#fff', [width * 3, width * 3]);
  strokePath(pen, [from, to], width, getTokenColour(piece), [width * 3, width * 3]);
  redrawNumbers(pen, layout, [from, to], palette);
}

export const getMoverPiece = ({ seat }: Trace, tokens: Scene['tokens']) =>
  tokens.find((token) => token.seat === seat)?.piece ?? seat;

/** The line that a token follows in a move, leg by leg. */
export function traceMove(layout: Layout, { from, steps }: Pick<Trace, 'from' | 'steps'>): Point[][] {
  const { unit, size } = layout;
  const walk = (first: number, last: number, via?: Step['via']) =>
    listWalked(layout.board, first, last, via).flatMap((square, index, walked) => [
      layout.getSpot(square),
      ...layout.traceRoad({ from: square, to: walked[index + 1] ?? square }),
    ]);
  const walkBack = (last: number) => Array.from({ length: size - last + 1 }, (_, step) => layout.getSpot(size - step));
  return addStepStarts(from, steps).map((leg): Point[] => {
    if (leg.kind === 'walk') return walk(leg.from, leg.to, leg.via);
    if (leg.kind === 'bounce') return [...walk(leg.from, size, leg.via), ...walkBack(leg.to)];
    const ends = [layout.getSpot(leg.from), layout.getSpot(leg.to)] as const;
    return leg.kind === 'snake' && isDrawn(layout, 'jumps') ? traceSpine(...ends, unit) : [...ends];
  });
}

/** Draws a move as a dotted line, from a ring where it began. */
export function drawTrace(pen: Pen, layout: Layout, trace: Trace, piece: number, palette: Palette): Set<number> {
  const { unit } = layout;
  const path = traceMove(layout, trace).flat();
  const width = Math.max(5, unit * 0.085);
  strokePath(pen, path, width * 1.6, '#fff', [0.1, width * 2.2]);
  strokePath(pen, path, width * 1.1, getTokenColour(piece), [0.1, width * 2.2]);
  for (const [radius, colour] of [
    [2.1, '#fff'],
    [1.7, getTokenColour(piece)],
    [0.9, '#fff'],
  ] as const)
    fillCircle(pen, path[0]!, width * radius, colour);
  return redrawNumbers(pen, layout, path, palette);
}

/** Redraws the numbers of the squares that a line crossed, so that it hides none. Returns those squares. */
function redrawNumbers(pen: Pen, layout: Layout, path: readonly Point[], palette: Palette): Set<number> {
  const crossed = new Set<number>();
  for (const [index, point] of path.slice(1).entries()) {
    const { length, at } = makeAxis(path[index]!, point);
    for (let along = 0; along < length; along += layout.cell / 4) crossed.add(layout.findSquareAt(at(along)) ?? 0);
  }
  for (const square of crossed) if (square) drawNumber(pen, layout, palette, square);
  return crossed;
}
