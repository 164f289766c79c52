import { type BoardFault, checkCourse } from '../engine/faults.js';
import type { Course } from '../engine/move.js';
import { fieldsOf, makeSquare, type Square, type SquareKind } from '../engine/square.js';
import { DEFAULT_SIZE, defaultTaskTitle, isLink, LIMITS, type Task, TEXTS, type TextKind } from './design.js';
import { type BoardProblem, excerpt, type ProblemDetail, type Reading, type Remark } from './reading.js';

/** Gathers what any of the readers finds, line by line, and judges it all at the end. */
export class Findings {
  readonly #squares = new Map<Square, number>();
  readonly #texts = new Map<string, { kind: TextKind; square: number; text: string; line: number }>();
  readonly #problems: BoardProblem[] = [];
  readonly #remarks = new Map<string, Remark>();
  #name: { value: string; line: number } | undefined;
  #title: { value: string; line: number } | undefined;
  #size: { value: number; line: number } | undefined;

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
      text.replace(/(?<=\d),(?=\d{3}\b)/, '').match(/^(\d+)(?:\.0+)?(?: *[x×] *(\d+))?(?: squares)?$/i) ?? [];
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
    else if (text === '' || text.length > TEXTS[kind])
      this.problem(line, { cause: 'text-length', kind, square, length: text.length, most: TEXTS[kind] });
    else if (kind === 'task-picture' && !isLink(text)) this.problem(line, { cause: 'picture-not-link', square });
    else this.#texts.set(`${kind} ${square}`, { kind, square, text, line });
  }

  finish(play: Omit<Course, 'board'>, fallbackName: string): Reading {
    if (this.empty && !this.#size && this.#problems.length === 0)
      return { problems: [{ line: null, cause: 'no-board' }] };
    const size = this.#size?.value ?? DEFAULT_SIZE;
    if (!this.#size) this.remark({ cause: 'size-assumed', size });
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
