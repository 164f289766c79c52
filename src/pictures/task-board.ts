import type { TaskLabels, TaskScene, Token } from '../views/picture.js';
import { getTileColour } from './board.js';
import { toDrawable } from './fonts.js';
import { type Box, getMiddle, type Layout } from './layout.js';
import { drawEmoji, drawText, fillRoundRect, type Images, measureText, type Pen } from './pen.js';
import { drawCaption, drawTrace, getMoverPiece } from './scene.js';
import { splitWords, wrapWords } from './text.js';
import type { Palette } from './theme.js';
import { drawToken, drawTokens } from './tokens.js';

// Draws the tasks on a board's squares, and the tokens between them.

const MIN_FONT_PIXELS = 13;
const STOP_COLOUR = '#dd2e44';

/** Draws each task's title and figures. */
export function drawTasks(pen: Pen, layout: Layout, { tasks, fallbackTitle }: TaskLabels, palette: Palette): void {
  for (const { kind, at } of layout.board.squares) if (kind === 'stop') drawStopFrame(pen, layout, at);
  for (const { square, title, count, icon } of tasks) {
    const shown = toDrawableTitle(title) || fallbackTitle;
    const paper = getTileColour(layout, palette, square);
    drawTitle(pen, shown, layout.getPart(square, 'title'), MIN_FONT_PIXELS / layout.scale, palette.ink, paper);
    const box = layout.getPart(square, 'count');
    const side = icon ? box.height * 1.2 : 0;
    if (icon) drawEmoji(pen, icon, { x: box.x + box.width - side / 2, y: getMiddle(box).y }, box.height);
    if (count) drawCount(pen, count, { ...box, width: box.width - side }, palette);
  }
}

/** Draws the latest move on a board that has its tasks, those that it crosses again over it, and then the tokens. */
export function drawTaskPlay(pen: Pen, layout: Layout, scene: TaskScene, palette: Palette, images: Images): void {
  const { tokens, trace } = scene;
  const crossed = trace && drawTrace(pen, layout, trace, getMoverPiece(trace, tokens), palette);
  if (crossed)
    drawTasks(pen, layout, { ...scene, tasks: scene.tasks.filter(({ square }) => crossed.has(square)) }, palette);
  for (const square of new Set(tokens.map(({ position }) => position))) {
    const together = tokens.filter(({ position }) => position === square);
    if (square === 0) drawTokens(pen, layout, together, palette, images);
    else drawPackedTokens(pen, together, layout.getPart(square, 'tokens'), palette, images);
  }
  drawCaption(pen, layout, scene, palette);
}

/** Draws a red frame round a stop square, since a token may cover its sign. */
function drawStopFrame(pen: Pen, layout: Layout, square: number): void {
  const [{ x, y }, { cell }] = [layout.getCorner(square), layout];
  const inset = cell * 0.018;
  pen.beginPath();
  pen.roundRect(x + inset, y + inset, cell - 2 * inset, cell - 2 * inset, cell * 0.05);
  Object.assign(pen, { lineWidth: inset * 1.8, strokeStyle: STOP_COLOUR });
  pen.stroke();
}

function drawCount(pen: Pen, count: string, box: Box, palette: Palette): void {
  const padding = box.height * 0.5;
  const size = Math.min(box.height * 0.78, ((box.width - padding) * 100) / measureText(pen, count, 100));
  const width = measureText(pen, count, size) + padding;
  const pill = { ...box, x: box.x + box.width - width, width };
  fillRoundRect(pen, pill, width, box.height, box.height / 2, palette.frame);
  drawText(pen, count, getMiddle(pill), { size, colour: palette.onFrame, align: 'center' });
}

/** Draws tokens in rows, as large as the box allows. */
function drawPackedTokens(pen: Pen, tokens: readonly Token[], box: Box, palette: Palette, images: Images): void {
  const columns = Math.ceil(Math.sqrt(tokens.length));
  const rows = Math.ceil(tokens.length / columns);
  const side = Math.min(box.width / columns, box.height / rows);
  const middle = getMiddle(box);
  for (const [index, token] of tokens.entries()) {
    const x = middle.x + ((index % columns) - (columns - 1) / 2) * side;
    const y = middle.y + (Math.floor(index / columns) - (rows - 1) / 2) * side;
    drawToken(pen, token, { x, y }, side * 0.43, palette, images);
  }
}

/** Scripts with marks above and below their letters need more room between lines. */
const getLineHeight = (title: string) => (/[\p{sc=Arabic}\p{sc=Devanagari}\p{sc=Thai}]/u.test(title) ? 1.35 : 1.1);
/** The font sizes to try, as shares of the box's height. */
const FONT_SIZES = [0.34, 0.3, 0.26, 0.225, 0.2, 0.18];
/** Words are measured once at this size, and scaled. */
const MEASURED_AT = 100;

/** Replaces each word that the fonts lack with an ellipsis. Returns '' if no letter is left. */
export function toDrawableTitle(title: string): string {
  const marked = () =>
    splitWords(title)
      .map((word) => word.replace(/[^ ]+/, (letters) => toDrawable(letters) || '…'))
      .join('')
      .replace(/…( ?…)+/g, '…');
  const shown = toDrawable(title) || marked();
  return /[\p{L}\d]/u.test(shown) ? shown : '';
}

/** Finds the largest font size at which a title fits. A title that would need less than `smallest` is cut short. */
export function fitTitle(pen: Pen, title: string, box: Box, smallest: number): { size: number; lines: string[] } {
  const widths = new Map<string, number>();
  const measure = (word: string) => {
    const width = widths.get(word) ?? measureText(pen, word, MEASURED_AT, title) / MEASURED_AT;
    widths.set(word, width);
    return width;
  };
  const [words, leading] = [splitWords(title), getLineHeight(title)];
  const linesAt = (size: number) => wrapWords(words, box.width / size, measure);
  const mostAt = (size: number) => Math.floor(box.height / (size * leading));
  const sizes = FONT_SIZES.map((share) => Math.max(smallest, share * box.height));
  const longestWord = Math.max(...words.map((word) => measure(word.trimStart())));
  const roomy = sizes.filter((size) => linesAt(size).length <= mostAt(size));
  const size = roomy.find((size) => longestWord * size <= box.width) ?? roomy[0] ?? Math.min(...sizes);
  const [lines, most] = [linesAt(size), mostAt(size)];
  return { size, lines: lines.length <= most ? lines : [...lines.slice(0, most - 1), `${lines[most - 1]}…`] };
}

/** Draws a title on a translucent plate in the square's colour, so that it can be read over a ladder or a snake. */
function drawTitle(pen: Pen, title: string, box: Box, smallest: number, ink: string, paper: string): void {
  const { size, lines } = fitTitle(pen, title, box, smallest);
  const [middle, leading] = [getMiddle(box), getLineHeight(title)];
  const width = Math.min(box.width, Math.max(...lines.map((line) => measureText(pen, line, size, title)))) + size * 0.3;
  const height = lines.length * size * leading;
  const top = middle.y - height / 2;
  fillRoundRect(pen, { x: middle.x - width / 2, y: top }, width, height, size * 0.3, `${paper}c8`);
  for (const [index, line] of lines.entries())
    drawText(
      pen,
      line,
      { x: middle.x, y: top + (index + 0.5) * size * leading },
      { size, colour: ink, align: 'center', room: box.width * 1.05, whole: title },
    );
}
