import { fieldsOf, numbersOf } from '../engine/square.js';
import { toCsv } from './csv.js';
import type { Design, TextKind } from './design.js';

export const FORMATS = { text: 'txt', csv: 'csv', json: 'json' } as const;
export type Format = keyof typeof FORMATS;

/** Quoted only where it would not otherwise read back the same. */
const value = (text: string) =>
  /^["':\s]|\s$|[\p{Cc}\u2028\u2029#]|\s\/\/|^\/\//u.test(text) ? JSON.stringify(text) : text;

function textsOf({ board, tasks }: Design): [TextKind, number, string][] {
  const notes = Object.entries(board.notes ?? {}).map(([square, note]) => ['note', Number(square), note]);
  const parts = Object.entries(tasks).flatMap(([square, { title, text, picture }]) =>
    [
      ['task', title],
      ['task-text', text],
      ['task-picture', picture],
    ].map(([kind, part]) => [kind, Number(square), part]),
  );
  return [...notes, ...parts].filter(([, , text]) => text) as [TextKind, number, string][];
}

/** `readDesign` gives the same design back, from each format. */
export function writeDesign(design: Design, format: Format = 'text'): string {
  const { board, tasks } = design;
  const { name, size, squares, notes = {} } = board;
  if (format === 'json')
    return `${JSON.stringify({ ...board, ...(Object.keys(tasks).length > 0 && { tasks }) }, null, 1)}\n`;
  if (format === 'text') {
    const entries = squares.map((square) => `${square.kind} ${numbersOf(square).join(' ')}`);
    const texts = textsOf(design).map(([kind, square, text]) => `${kind} ${square} ${value(text)}`);
    return `${[`name: ${value(name)}`, `size: ${size}`, ...entries, ...texts].join('\n')}\n`;
  }
  const worded = [...new Set(textsOf(design).map(([, square]) => square))];
  return toCsv([
    ['name', name],
    ['size', size],
    ['kind', 'from', 'to', 'turns', 'note', 'task', 'text', 'picture'],
    ...squares.map((square) => [
      square.kind,
      ...['at', 'to', 'turns'].map((field) => numbersOf(square)[fieldsOf(square.kind).indexOf(field)]),
    ]),
    ...worded.map((square) => [
      '',
      square,
      '',
      '',
      notes[square],
      tasks[square]?.title,
      tasks[square]?.text,
      tasks[square]?.picture,
    ]),
  ]);
}
