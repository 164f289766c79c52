import { drawable } from './drawable.js';
import { type Pen, tile, widthOf, write } from './pen.js';
import { type Box, middleOf } from './task-layout.js';
import { wordsOf } from './text.js';
import { wrap } from './wrap.js';

/** Scripts with marks above and below their letters need more room between lines. */
const leadingOf = (title: string) => (/[\p{sc=Arabic}\p{sc=Devanagari}\p{sc=Thai}]/u.test(title) ? 1.35 : 1.1);
/** Of letters, as shares of the box's height. Each leaves room for more text than the one before. */
const SIZES = [0.34, 0.3, 0.26, 0.225, 0.2, 0.18];
/** Words are measured once at this size, and scaled. */
const MEASURED_AT = 100;

/** A word that the fonts lack is left out, with a mark. Nothing, if no letter is left. */
export function drawableTitle(title: string): string {
  const marked = () =>
    wordsOf(title)
      .map((word) => word.replace(/[^ ]+/, (letters) => drawable(letters) || '…'))
      .join('')
      .replace(/…( ?…)+/g, '…');
  const shown = drawable(title) || marked();
  return /[\p{L}\d]/u.test(shown) ? shown : '';
}

/** The largest letters in which a title fits. One that would need less than `smallest` is cut short. */
export function fitTitle(pen: Pen, title: string, box: Box, smallest: number): { size: number; lines: string[] } {
  const widths = new Map<string, number>();
  const measure = (word: string) => {
    const width = widths.get(word) ?? widthOf(pen, word, MEASURED_AT, title) / MEASURED_AT;
    widths.set(word, width);
    return width;
  };
  const [words, leading] = [wordsOf(title), leadingOf(title)];
  const linesAt = (size: number) => wrap(words, box.width / size, measure);
  const mostAt = (size: number) => Math.floor(box.height / (size * leading));
  const sizes = SIZES.map((share) => Math.max(smallest, share * box.height));
  const longestWord = Math.max(...words.map((word) => measure(word.trimStart())));
  const roomy = sizes.filter((size) => linesAt(size).length <= mostAt(size));
  const size = roomy.find((size) => longestWord * size <= box.width) ?? roomy[0] ?? Math.min(...sizes);
  const [lines, most] = [linesAt(size), mostAt(size)];
  return { size, lines: lines.length <= most ? lines : [...lines.slice(0, most - 1), `${lines[most - 1]}…`] };
}

/** On a plate in the square's colour, through which a ladder or a snake shows only faintly. */
export function drawTitle(pen: Pen, title: string, box: Box, smallest: number, ink: string, paper: string): void {
  const { size, lines } = fitTitle(pen, title, box, smallest);
  const [middle, leading] = [middleOf(box), leadingOf(title)];
  const width = Math.min(box.width, Math.max(...lines.map((line) => widthOf(pen, line, size, title)))) + size * 0.3;
  const height = lines.length * size * leading;
  const top = middle.y - height / 2;
  tile(pen, { x: middle.x - width / 2, y: top }, width, height, size * 0.3, `${paper}c8`);
  for (const [index, line] of lines.entries())
    write(
      pen,
      line,
      { x: middle.x, y: top + (index + 0.5) * size * leading },
      { size, colour: ink, align: 'center', room: box.width * 1.05, whole: title },
    );
}
