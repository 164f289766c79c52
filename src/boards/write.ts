import type { Art } from '../engine/art.js';
import { listPaths } from '../engine/paths.js';
import { getFieldNames, getNumbers } from '../engine/square.js';
import { listOptions, type SingleTask, type Task } from '../engine/tasks.js';
import { listArtSettings } from './art.js';
import { toCsv } from './csv.js';
import type { Design } from './design.js';
import { formatReward } from './rewards.js';

export const FORMATS = { text: 'txt', csv: 'csv', json: 'json' } as const;
export type Format = keyof typeof FORMATS;

/** Quotes a text only if it would not otherwise read back the same. */
const quoteIfNeeded = (text: string) =>
  /^["':\s]|\s$|[\p{Cc}\u2028\u2029#]|\s\/\/|^\/\//u.test(text) ? JSON.stringify(text) : text;

/** A task as files have it, where a stored picture is named like any other. */
const toWritten = ({ title, text, picture, file, count, points, reward }: SingleTask) => ({
  title,
  text,
  picture: picture ?? file,
  count,
  points,
  reward: reward && formatReward(reward),
});

/** What is said of a square besides its own tasks. */
const toSquareRules = ({ draw, choose, points, reward }: Task) => ({
  choose,
  ...(draw && { points, reward: reward && formatReward(reward), pool: draw.pool, draw: draw.amount }),
});

const listSpots = (art: Art = {}) =>
  Object.entries(art.spots ?? {}).map(([square, spot]) => [square, spot.join(' ')] as const);

/** Writes a design as a file. `readDesign` reads each format back to the same design. */
export function writeDesign(design: Design, format: Format = 'text'): string {
  if (format === 'json') return toJson(design);
  return format === 'text' ? toLines(design) : toCsv(toSheetRows(design));
}

function toJson({ board: { art, ...board }, tasks, pools }: Design): string {
  const written = Object.entries(tasks).map(([square, task]) => {
    const [first, ...options] = listOptions(task).map(toWritten);
    return [square, { ...first, ...toSquareRules(task), ...(options.length > 0 && { options }) }];
  });
  const file = {
    ...board,
    ...Object.fromEntries(listArtSettings(art)),
    ...(art?.spots && { spots: Object.fromEntries(listSpots(art)) }),
    ...(written.length > 0 && { tasks: Object.fromEntries(written) }),
    ...(pools && { pools: Object.fromEntries(pools.map((pool) => [pool.name, pool.tasks.map(toWritten)])) }),
  };
  return `${JSON.stringify(file, null, 1)}\n`;
}

function toLines({ board, tasks, pools = [] }: Design): string {
  const { name, size, squares, notes = {}, art } = board;
  const quotePool = (pool: string) => (/[\s:]/.test(pool) ? JSON.stringify(pool) : quoteIfNeeded(pool));
  const listParts = (keyword: string, owner: string, task: SingleTask) =>
    Object.entries(toWritten(task)).flatMap(([part, value]) =>
      value === undefined
        ? []
        : `${keyword}${part === 'title' ? '' : `-${part}`} ${owner} ${quoteIfNeeded(String(value))}`,
    );
  const lines = [
    `name: ${quoteIfNeeded(name)}`,
    `size: ${size}`,
    ...listArtSettings(art).map((setting) => setting.join(' ')),
    ...squares.map((square) => `${square.kind} ${getNumbers(square).join(' ')}`),
    ...listPaths(board).map(({ at, targets }) => `path ${at} ${targets.join(' ')}`),
    ...listSpots(art).map(([square, spot]) => `spot ${square} ${spot}`),
    ...Object.entries(notes).map(([square, note]) => `note ${square} ${quoteIfNeeded(note)}`),
    ...Object.entries(tasks).flatMap(([square, task]) => [
      ...listOptions(task).flatMap((option, index) => listParts(index === 0 ? 'task' : 'option', square, option)),
      task.draw && `draw ${square} ${quotePool(task.draw.pool)} ${task.draw.amount}`,
      task.draw && task.points !== undefined && `task-points ${square} ${task.points}`,
      task.draw && task.reward && `task-reward ${square} ${formatReward(task.reward)}`,
      task.choose && `choose ${square} ${task.choose}`,
    ]),
    ...pools.flatMap((pool) => pool.tasks.flatMap((task) => listParts('pool', quotePool(pool.name), task))),
  ];
  const isCount = (line: string) => Number(line.startsWith('task-count '));
  return `${lines
    .flatMap((line) => line || [])
    .sort((a, b) => isCount(a) - isCount(b))
    .join('\n')}\n`;
}

type Cell = string | number | undefined;

/** A sheet has these columns only if something is in them. */
const FURTHER_COLUMNS = ['count', 'points', 'reward', 'choose', 'pool', 'draw', 'next', 'spot'];

/** A sheet's row below the special squares, by column. `from` is its square. */
export type SheetEntry = Readonly<Record<string, Cell>>;

export function listSheetEntries({ board, tasks, pools = [] }: Design): SheetEntry[] {
  const { notes = {}, paths = {}, art } = board;
  const spots = Object.fromEntries(listSpots(art));
  const worded = [...new Set([notes, tasks, paths, spots].flatMap(Object.keys))].map(Number);
  return [
    ...worded.flatMap((from) => {
      const task = tasks[from];
      const [first, ...options] = task ? listOptions(task).map(toWritten) : [];
      return [
        // A spreadsheet would make a number of "41,52" and a date of "4/7".
        {
          from,
          note: notes[from],
          next: paths[from]?.join(' or '),
          spot: spots[from],
          ...first,
          ...(task && toSquareRules(task)),
        },
        ...options.map((option) => ({ from, ...option })),
      ];
    }),
    ...pools.flatMap((pool) => pool.tasks.map((task) => ({ pool: pool.name, ...toWritten(task) }))),
  ];
}

/** Lays a design out as the rows of a spreadsheet. */
export function toSheetRows(design: Design, entries = listSheetEntries(design)): Cell[][] {
  const { name, size, squares, art } = design.board;
  const further = FURTHER_COLUMNS.filter((column) => entries.some((entry) => entry[column] !== undefined));
  return [
    ['name', name],
    ['size', size],
    ...listArtSettings(art),
    ['kind', 'from', 'to', 'turns', 'note', 'task', 'text', 'picture', ...further],
    ...squares.map((square) => [
      square.kind,
      ...['at', 'to', 'turns'].map((field) => getNumbers(square)[getFieldNames(square.kind).indexOf(field)]),
    ]),
    ...entries.map((entry) => [
      '',
      entry.from,
      '',
      '',
      ...['note', 'title', 'text', 'picture', ...further].map((column) => entry[column]),
    ]),
  ];
}
