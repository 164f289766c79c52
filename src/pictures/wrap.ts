/** Breaks a text between its words, and within a word only where that is longer than a line. */
export function wrap(text: string, room: number, widthOf: (text: string) => number): string[] {
  const lines: string[] = [];
  let line = '';
  for (const word of text.split(' ').filter(Boolean)) {
    if (line && widthOf(`${line} ${word}`) <= room) {
      line += ` ${word}`;
      continue;
    }
    if (line) lines.push(line);
    line = word;
    while (line.length > 1 && widthOf(line) > room) {
      let length = 1;
      while (widthOf(line.slice(0, length + 1)) <= room) length++;
      lines.push(line.slice(0, length));
      line = line.slice(length);
    }
  }
  return line ? [...lines, line] : lines;
}
