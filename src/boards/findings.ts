import { checkCourse } from '../engine/faults.js';
import type { Course } from '../engine/move.js';
import { fieldsOf, makeSquare, type Square, type SquareKind } from '../engine/square.js';
import { type Design, isLink, LIMITS, type Task, TEXTS, type TextKind } from './design.js';

/** Plain text that may quote the file. */
export type Reading =
  { readonly design: Design; readonly remarks: readonly string[] } | { readonly problems: readonly string[] };

export const quoted = (text: string): string => `“${text.length > 40 ? `${text.slice(0, 39).toWellFormed()}…` : text}”`;

/** Gathers what any of the readers finds, line by line, and judges it all at the end. */
export class Findings {
  readonly #squares = new Map<Square, number>();
  readonly #texts = new Map<string, { kind: TextKind; square: number; text: string; line: number }>();
  readonly #problems: { line: number; message: string }[] = [];
  readonly #remarks = new Set<string>();
  #name: { value: string; line: number } | undefined;
  #title: { value: string; line: number } | undefined;
  #size: { value: number; line: number } | undefined;

  get empty(): boolean {
    return this.#squares.size + this.#texts.size === 0;
  }

  problem(line: number, message: string): undefined {
    this.#problems.push({ line, message });
  }

  /** Something that was assumed or left out. */
  remark(message: string): void {
    this.#remarks.add(message);
  }

  name(line: number, value: string): void {
    if (this.#name && this.#name.value !== value)
      this.problem(line, `Line ${this.#name.line} gave another name. Keep one.`);
    else if (value.length > LIMITS.name) this.problem(line, `The name is over ${LIMITS.name} characters. Shorten it.`);
    else if (value !== '') this.#name = { value, line };
  }

  /** Words above the board proper. The first such line names a board that has no name. */
  title(line: number, value: string): void {
    if (this.#title) this.remark(`Line ${line}, ${quoted(value)}, is taken as a heading and left out.`);
    this.#title ??= { value, line };
  }

  size(line: number, text: string): void {
    const [, one = '', other = '1'] =
      text.replace(/(?<=\d),(?=\d{3}\b)/, '').match(/^(\d+)(?:\.0+)?(?: *[x×] *(\d+))?(?: squares)?$/i) ?? [];
    const value = Number(one) * Number(other);
    if (value < 2 || value > LIMITS.size)
      this.problem(line, `The size is ${quoted(text)}. Use a whole number from 2 to 1,000.`);
    else if (this.#size && this.#size.value !== value)
      this.problem(line, `Line ${this.#size.line} gave another size. Keep one.`);
    else this.#size = { value, line };
  }

  /** With no kind, the direction decides. A freeze costs one turn unless it says otherwise. */
  square(line: number, given: SquareKind | undefined, found: readonly number[]): void {
    const numbers = given === 'freeze' && found.length === 1 ? [...found, 1] : found;
    const [from = 0, to = 0] = numbers;
    const kind = given ?? (to > from ? 'ladder' : 'snake');
    const wanted = fieldsOf(kind).length;
    if (numbers.length !== wanted) {
      const example = given
        ? `${kind} ${[kind === 'snake' ? 17 : 4, kind === 'freeze' ? 2 : 14].slice(0, wanted).join(' ')}`
        : '4 -> 14';
      this.problem(
        line,
        `A ${given ?? 'ladder or snake'} takes ${wanted === 1 ? 'one number' : 'two numbers'}, but this has ${quoted(found.join(' '))}. Write each like “${example}”.`,
      );
    } else if (!given && from === to) this.problem(line, `${from}→${to} goes neither up nor down. Move one end.`);
    else if (kind === 'freeze' && to > LIMITS.freeze)
      this.problem(line, `The freeze on ${from} costs ${to} turns. Use ${LIMITS.freeze} or fewer.`);
    else this.#squares.set(makeSquare(kind, numbers), line);
  }

  text(line: number, kind: TextKind, square: number, text: string): void {
    const earlier = this.#texts.get(`${kind} ${square}`);
    if (earlier) this.problem(line, `Square ${square} already has a ${kind}, on line ${earlier.line}. Keep one.`);
    else if (text.trim() === '' || text.length > TEXTS[kind])
      this.problem(line, `The ${kind} of square ${square} has ${text.length} characters. Give it 1 to ${TEXTS[kind]}.`);
    else if (kind === 'task-picture' && !isLink(text))
      this.problem(line, `The picture of square ${square} is not an https:// link. Give its address.`);
    else this.#texts.set(`${kind} ${square}`, { kind, square, text, line });
  }

  finish(play: Omit<Course, 'board'>, fallbackName: string): Reading {
    if (this.empty && !this.#size && this.#problems.length === 0)
      return { problems: ['This holds no board. Write a line for each ladder or snake, such as “4 -> 14”.'] };
    const size = this.#size?.value ?? 100;
    if (!this.#size) this.remark('No size is given, so it is 100. A line such as “size: 60” changes that.');
    if (this.#title)
      this.remark(
        `Line ${this.#title.line}, ${quoted(this.#title.value)}, is taken as ${this.#name ? 'a heading and left out' : 'the name'}.`,
      );
    const name = this.#name?.value ?? (this.#title?.value ?? fallbackName).slice(0, LIMITS.name).toWellFormed().trim();
    const { notes, tasks } = this.#sortTexts(size);
    const board = { name, size, squares: [...this.#squares.keys()], ...(Object.keys(notes).length > 0 && { notes }) };
    for (const { blame, message, cause } of checkCourse({ ...play, board })) {
      const lines = [...new Set(blame.map((square) => this.#squares.get(square) as number))].sort((a, b) => a - b);
      const also = lines.length > 1 ? ` See also line ${lines.slice(0, -1).slice(0, 12).join(', ')}.` : '';
      this.problem(
        lines.at(-1) ?? 0,
        message + also + (cause === 'off-board' && !this.#size ? ' For more, add a line such as “size: 200”.' : ''),
      );
    }
    if (this.#problems.length === 0) return { design: { board, tasks }, remarks: [...this.#remarks] };
    return {
      problems: this.#problems
        .sort((a, b) => a.line - b.line)
        .map(({ line, message }) => (line > 0 ? `Line ${line}: ${message}` : message)),
    };
  }

  #sortTexts(size: number) {
    const notes: Record<number, string> = {};
    const tasks: Record<number, Task> = {};
    const FIELDS = { task: 'title', 'task-text': 'text', 'task-picture': 'picture' } as const;
    for (const { kind, square, text, line } of this.#texts.values()) {
      if (!Number.isInteger(square) || square < 1 || square > size)
        this.problem(line, `The ${kind} on ${square} is off the board. The squares are 1 to ${size}.`);
      else if (kind === 'note') notes[square] = text;
      else tasks[square] = { title: `Square ${square}`, ...tasks[square], [FIELDS[kind]]: text };
    }
    return { notes, tasks };
  }
}
