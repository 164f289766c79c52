import { graphemesOf } from './text.js';

/** Lines of words as `wordsOf` gives them. A word is broken only where it is longer than a line. */
export function wrap(words: readonly string[], room: number, widthOf: (word: string) => number): string[] {
  const lines: string[] = [];
  let [line, width] = ['', 0];
  for (const spaced of words) {
    const word = spaced.trimStart();
    width += widthOf(word) + (word === spaced ? 0 : widthOf(' '));
    if (line && width <= room) {
      line += spaced;
      continue;
    }
    if (line) lines.push(line);
    line = '';
    for (const part of widthOf(word) > room ? graphemesOf(word) : [word]) {
      if (line && widthOf(line + part) > room) {
        lines.push(line);
        line = '';
      }
      line += part;
    }
    width = widthOf(line);
  }
  return line ? [...lines, line] : lines;
}
