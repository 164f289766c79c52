import { getFieldNames, getNumbers } from '../engine/square.js';
import { toCsv } from './csv.js';
import type { Design, TextKind } from './design.js';

export const FORMATS = { text: 'txt', csv: 'csv', json: 'json' } as const;
export type Format = keyof typeof FORMATS;

/** Quotes a text only if it would not otherwise read back the same. */
const quoteIfNeeded = (text: string) =>
  /^["':\s]|\s$|[\p{Cc}\u2028\u2029#]|\s\/\/|^\/\//u.test(text) ? JSON.stringify(text) : text;

function listTexts({ board, tasks }: Design): [TextKind, number, string][] {
  const notes = Object.entries(board.notes ?? {}).map(([square, note]) => ['note', Number(square), note]);
  const parts = Object.entries(tasks).flatMap(([square, { title, text, picture, file }]) =>
    [
      ['task', title],
      ['task-text', text],
      ['task-picture', picture ?? file],
    ].map(([kind, part]) => [kind, Number(square), part]),
  );
  return [...notes, ...parts].filter(([, , text]) => text) as [TextKind, number, string][];
}

/** Writes a design as a file. `readDesign` reads each format back to the same design. */
export function writeDesign(design: Design, format: Format = 'text'): string {
  const { board, tasks } = design;
  const { name, size, squares } = board;
  const counted = Object.entries(tasks).filter(([, { count }]) => count);
  if (format === 'json') {
    const written = Object.entries(tasks).map(([square, { file, ...task }]) => [
      square,
      file ? { ...task, picture: file } : task,
    ]);
    return `${JSON.stringify({ ...board, ...(written.length > 0 && { tasks: Object.fromEntries(written) }) }, null, 1)}\n`;
  }
  if (format === 'text') {
    const entries = squares.map((square) => `${square.kind} ${getNumbers(square).join(' ')}`);
    const texts = listTexts(design).map(([kind, square, text]) => `${kind} ${square} ${quoteIfNeeded(text)}`);
    const counts = counted.map(([square, { count }]) => `task-count ${square} ${count}`);
    return `${[`name: ${quoteIfNeeded(name)}`, `size: ${size}`, ...entries, ...texts, ...counts].join('\n')}\n`;
  }
  return toCsv(toSheetRows(design));
}

/** Lays a design out as the rows of a spreadsheet. */
export function toSheetRows(design: Design): (string | number | undefined)[][] {
  const { board, tasks } = design;
  const { name, size, squares, notes = {} } = board;
  const worded = [...new Set(listTexts(design).map(([, square]) => square))];
  const counts = Object.values(tasks).some(({ count }) => count);
  return [
    ['name', name],
    ['size', size],
    ['kind', 'from', 'to', 'turns', 'note', 'task', 'text', 'picture', ...(counts ? ['count'] : [])],
    ...squares.map((square) => [
      square.kind,
      ...['at', 'to', 'turns'].map((field) => getNumbers(square)[getFieldNames(square.kind).indexOf(field)]),
    ]),
    ...worded.map((square) => [
      '',
      square,
      '',
      '',
      notes[square],
      tasks[square]?.title,
      tasks[square]?.text,
      tasks[square]?.picture ?? tasks[square]?.file,
      ...(counts ? [tasks[square]?.count] : []),
    ]),
  ];
}
