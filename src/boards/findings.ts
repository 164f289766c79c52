import { type BoardFault, checkCourse } from '../engine/faults.js';
import type { Course } from '../engine/move.js';
import { fieldsOf, makeSquare, type Square, type SquareKind } from '../engine/square.js';
import { fileNamed, isPictureFile } from './cells.js';
import { DEFAULT_SIZE, defaultTaskTitle, isLink, LIMITS, type Task, TEXTS, type TextKind } from './design.js';
import { withSquaresInEnglish } from './english.js';
import { latinDigits, wholeNumberIn } from './numbers.js';
import type { ColumnGuess, GatheredCause } from './reading.js';
import { type BoardProblem, excerpt, type ProblemDetail, type Reading, type Remark } from './reading.js';

/** Gathers what any of the readers finds, line by line, and judges it all at the end. */
export class Findings {
  readonly #squares = new Map<Square, number>();
  readonly #texts = new Map<string, { kind: TextKind; square: number; text: string; line: number }>();
  readonly #problems: BoardProblem[] = [];
  readonly #remarks = new Map<string, Remark>();
  readonly #gathered = new Map<GatheredCause, number[]>();
  readonly #extras = new Map<number, Pick<Task, 'file' | 'count'> & { line: number }>();
  /** The squares that have a row of their own. */
  readonly #rows = new Set<number>();
  readonly #sides: { rows?: string; columns?: string } = {};
  /** It has a row of headings as this product writes them. */
  knewHeadings = false;
  /** Where the file is a table. */
  columns: readonly ColumnGuess[] | undefined;
  #name: { value: string; line: number } | undefined;
  #title: { value: string; line: number } | undefined;
  #size: { value: number; line: number } | undefined;
  #sideLine = 0;

  /** `files` are the pictures that came with the text. */
  constructor(readonly files: readonly string[] = []) {}

  get jumps(): number {
    return this.#squares.size;
  }

  get rows(): number {
    return this.#rows.size;
  }

  get startsAtZero(): boolean {
    return this.#rows.has(0);
  }

  /** Unlike a list of jumps, which has rows for a few. */
  get listsMostSquares(): boolean {
    return this.#rows.size > 1 && this.#rows.size > Math.max(...this.#rows) / 2;
  }

  agreesWith(other: Findings): boolean {
    const found = (one: Findings) =>
      [...one.#squares.keys(), ...one.#extras, ...[...one.#texts].map(([key, { text }]) => [key, text])]
        .map((entry) => JSON.stringify(entry))
        .sort()
        .join();
    return this.#problems.length === 0 && found(this) === found(other);
  }

  get hasSize(): boolean {
    return this.#size !== undefined || Boolean(this.#sides.rows && this.#sides.columns);
  }

  get hasTexts(): boolean {
    return this.#texts.size > 0;
  }

  /** What was met in reading, before the board as a whole is judged. */
  get met(): { problems: readonly BoardProblem[]; remarks: readonly Remark[] } {
    return { problems: this.#problems, remarks: [...this.#remarks.values()] };
  }

  get empty(): boolean {
    return this.#squares.size + this.#texts.size === 0;
  }

  get statedName(): string | undefined {
    return (this.#name ?? this.#title)?.value;
  }

  problem(line: number | null, detail: ProblemDetail): undefined {
    this.#problems.push({ line, ...detail });
  }

  /** A remark counts once, however many rows give rise to it. */
  remark(remark: Remark): void {
    this.#remarks.set(JSON.stringify(remark), remark);
  }

  remarkOn(cause: GatheredCause, square: number): undefined {
    if (!this.#gathered.get(cause)?.push(square)) this.#gathered.set(cause, [square]);
  }

  row(square: number): void {
    this.#rows.add(square);
  }

  /** Rows and columns together give a size. */
  side(line: number, side: 'rows' | 'columns', text: string): void {
    this.#sides[side] = latinDigits(text);
    this.#sideLine = line;
  }

  count(line: number, square: number, text: string): void {
    const count = wholeNumberIn(text) ?? 0;
    if (count < 1 || count > LIMITS.count)
      this.problem(line, { cause: 'bad-count', text: excerpt(text), most: LIMITS.count });
    else if (count > 1) this.#extras.set(square, { ...this.#extras.get(square), count, line });
  }

  name(line: number, value: string): void {
    if (this.#name && this.#name.value !== value)
      this.problem(line, { cause: 'second-name', earlierLine: this.#name.line });
    // Discord counts an emoji in the `name` option as one character.
    else if ([...value].length > LIMITS.name) this.problem(line, { cause: 'long-name', most: LIMITS.name });
    else if (value !== '') this.#name = { value, line };
  }

  /** Words above the board proper. The first such line names a board that has no name. */
  title(line: number, value: string): void {
    if (this.#title) this.remark({ cause: 'title-left-out', line, text: excerpt(value) });
    this.#title ??= { value, line };
  }

  size(line: number, text: string): void {
    const [, one = '', other = '1'] =
      withSquaresInEnglish(text)
        .replace(/(?<=\d),(?=\d{3}\b)|(?<=^1)[.\s](?=000\b)/, '')
        .match(/^(\d+)(?:\.0+)?(?: *[x×] *(\d+))?(?: squares)?$/i) ?? [];
    const value = Number(one) * Number(other);
    if (value < 2 || value > LIMITS.size)
      this.problem(line, { cause: 'bad-size', text: excerpt(text), most: LIMITS.size });
    else if (this.#size && this.#size.value !== value)
      this.problem(line, { cause: 'second-size', earlierLine: this.#size.line });
    else this.#size = { value, line };
  }

  /** With no kind, the direction decides. A freeze costs one turn unless it says otherwise. */
  square(line: number, given: SquareKind | undefined, found: readonly number[]): void {
    const numbers = given === 'freeze' && found.length === 1 ? [...found, 1] : found;
    const [from = 0, to = 0] = numbers;
    const kind = given ?? (to > from ? 'ladder' : 'snake');
    if (numbers.length !== fieldsOf(kind).length) this.problem(line, wrongCount(given, found));
    else if (!given && from === to) this.problem(line, { cause: 'jump-goes-nowhere', square: from });
    else if (kind === 'freeze' && to > LIMITS.freeze)
      this.problem(line, { cause: 'long-freeze', square: from, turns: to, most: LIMITS.freeze });
    else this.#squares.set(makeSquare(kind, numbers), line);
  }

  text(line: number, kind: TextKind, square: number, given: string): void {
    const text = portable(given);
    const earlier = this.#texts.get(`${kind} ${square}`);
    if (earlier) this.problem(line, { cause: 'second-text', kind, square, earlierLine: earlier.line });
    else if (kind === 'task-picture' && !(isLink(text) && text.length <= TEXTS[kind])) this.#file(line, square, text);
    else if (text === '' || text.length > TEXTS[kind])
      this.problem(line, { cause: 'text-length', kind, square, length: text.length, most: TEXTS[kind] });
    else this.#texts.set(`${kind} ${square}`, { kind, square, text, line });
  }

  /** A picture that is no link. A task can do without it. */
  #file(line: number, square: number, text: string): void {
    const file = fileNamed(text, this.files);
    if (file) this.#extras.set(square, { ...this.#extras.get(square), file, line });
    else this.remarkOn(isPictureFile(text) ? 'pictures-missing' : 'pictures-unusable', square);
  }

  #settleSize(): number {
    const { rows, columns } = this.#sides;
    const sides = `${rows ?? '?'} x ${columns ?? '?'}`;
    if (rows && columns && !this.#size) this.size(this.#sideLine, sides);
    else if ((rows || columns) && this.#size?.value !== Number(rows) * Number(columns))
      this.remark({ cause: 'unknown-key', line: this.#sideLine, key: excerpt(sides) });
    if (this.#size) return this.#size.value;
    const last = Math.max(0, ...this.#rows);
    // A row or two may be missing from a long list.
    const listsEverySquare = last >= 2 && this.#rows.size >= 0.9 * last;
    if (!listsEverySquare || [...this.#squares.keys()].some((square) => 'to' in square && square.to > last)) {
      this.remark({ cause: 'size-assumed', size: DEFAULT_SIZE });
      return DEFAULT_SIZE;
    }
    if (last > LIMITS.size) this.problem(null, { cause: 'too-many-squares', most: LIMITS.size });
    this.remark({ cause: 'size-from-rows', size: last });
    return last;
  }

  finish(play: Omit<Course, 'board'>, fallbackName: string): Reading {
    const { columns } = this;
    return { ...this.#judge(play, fallbackName), ...(columns && { columns }) };
  }

  #judge(play: Omit<Course, 'board'>, fallbackName: string): Reading {
    if (this.empty && !this.#size && !(this.#sides.rows && this.#sides.columns) && this.#problems.length === 0)
      return { problems: [{ line: null, cause: 'no-board' }] };
    const size = this.#settleSize();
    if (size > LIMITS.size) return { problems: this.#problems };
    // Organisers mark the last square as one that must be done, which it is anyway.
    for (const square of this.#squares.keys()) {
      if (square.kind !== 'stop' || square.at !== size || !this.#rows.has(size)) continue;
      this.#squares.delete(square);
      this.remark({ cause: 'stop-on-finish', square: size });
    }
    for (const [cause, squares] of this.#gathered) this.remark({ cause, squares });
    if (this.#title) {
      const cause = this.#name ? 'title-left-out' : 'title-taken-as-name';
      this.remark({ cause, line: this.#title.line, text: excerpt(this.#title.value) });
    }
    const name = this.#name?.value ?? (this.#title?.value ?? fallbackName).slice(0, LIMITS.name).toWellFormed().trim();
    const { notes, tasks } = this.#sortTexts(size);
    const board = { name, size, squares: [...this.#squares.keys()], ...(Object.keys(notes).length > 0 && { notes }) };
    for (const fault of checkCourse({ ...play, board })) this.#fault(fault);
    if (this.#problems.length === 0) return { design: { board, tasks }, remarks: [...this.#remarks.values()] };
    return { problems: this.#problems.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0)) };
  }

  /** A fault belongs to the last of the lines that are to blame. */
  #fault(fault: BoardFault): void {
    const lines = [...new Set(fault.blame.map((square) => this.#squares.get(square) as number))].sort((a, b) => a - b);
    const line = lines.at(-1) ?? null;
    if (lines.length > 1) this.problem(line, { cause: 'fault-across-lines', fault, earlierLines: lines.slice(0, -1) });
    else if (fault.cause === 'off-board' && !this.#size) this.problem(line, { cause: 'off-assumed-board', fault });
    else this.problem(line, { cause: 'fault', fault });
  }

  #sortTexts(size: number) {
    const notes: Record<number, string> = {};
    const tasks: Record<number, Task> = {};
    const FIELDS = { task: 'title', 'task-text': 'text', 'task-picture': 'picture' } as const;
    for (const { kind, square, text, line } of this.#texts.values()) {
      if (!Number.isInteger(square) || square < 1 || square > size)
        this.problem(line, { cause: 'text-off-board', kind, square, size });
      else if (kind === 'note') notes[square] = text;
      else tasks[square] = { title: defaultTaskTitle(square), ...tasks[square], [FIELDS[kind]]: text };
    }
    for (const [square, { line, ...extras }] of this.#extras) {
      if (!Number.isInteger(square) || square < 1 || square > size)
        this.problem(line, { cause: 'text-off-board', kind: 'task', square, size });
      else tasks[square] = { title: defaultTaskTitle(square), ...tasks[square], ...extras };
    }
    return { notes, tasks };
  }
}

/** A text as every format can hold it. A quoted one could otherwise bring what a spreadsheet's cell loses. */
const portable = (text: string): string =>
  text
    .replace(/\r+\n?|[\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\t\n]/gu, ' ')
    .toWellFormed()
    .trim();

function wrongCount(kind: SquareKind | undefined, numbers: readonly number[]): ProblemDetail {
  const found = excerpt(numbers.join(' '));
  if (!kind) return { cause: 'jump-needs-two-numbers', found };
  return { cause: fieldsOf(kind).length === 1 ? 'needs-one-number' : 'needs-two-numbers', kind, found };
}
