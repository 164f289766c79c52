import type { Board } from '../engine/board.js';
import { type BoardFault, checkBoard, checkCourse } from '../engine/faults.js';
import { findCrowdedSquare } from '../engine/grid.js';
import type { Course } from '../engine/move.js';
import { toTargets } from '../engine/paths.js';
import { getFieldNames, makeSquare, type Square, type SquareKind } from '../engine/square.js';
import { ArtBuilder } from './art.js';
import { DEFAULT_NAME, DEFAULT_SIZE, LIMITS } from './design.js';
import {
  type BoardProblem,
  type Column,
  type LineRemarkCause,
  type ProblemDetail,
  type Reading,
  type ReadOptions,
  type Remark,
  type SquaresRemarkCause,
  toExcerpt,
} from './reading.js';
import { TextBuilder } from './texts.js';
import { toLatinDigits, translateSize } from './translate.js';

interface OnLine<Value> {
  readonly line: number;
  readonly value: Value;
}

/** Collects what a parser finds, with the line of each thing, and at the end checks the board as a whole. */
export class DesignBuilder {
  /** Set if the file is a table. */
  columns: readonly Column[] | undefined;
  /** As `Table.isExport`. */
  isExport = false;

  readonly texts: TextBuilder;
  readonly art: ArtBuilder;
  readonly #squares = new Map<Square, number>();
  readonly #paths = new Map<number, OnLine<readonly number[]>>();
  readonly #problems: BoardProblem[] = [];
  readonly #remarks: Remark[] = [];
  readonly #remarkedSquares = new Map<SquaresRemarkCause, Set<number>>();
  /** The squares that have a row of their own, which give the size of a board that states none. */
  readonly #listed = new Set<number>();
  readonly #sides: { rows?: OnLine<string>; columns?: OnLine<string> } = {};
  #name: OnLine<string> | undefined;
  #banner: OnLine<string> | undefined;
  #size: OnLine<number> | undefined;

  constructor(readonly options: ReadOptions) {
    this.texts = new TextBuilder(this);
    this.art = new ArtBuilder(this);
  }

  get isEmpty(): boolean {
    return this.#squares.size + this.#paths.size === 0 && this.texts.isEmpty && this.art.isEmpty;
  }

  get statedName(): string | undefined {
    return (this.#name ?? this.#banner)?.value;
  }

  get statedSize(): number | undefined {
    return this.#size?.value;
  }

  addProblem(line: number | null, detail: ProblemDetail): undefined {
    this.#problems.push({ line, ...detail });
  }

  addRemark(remark: Remark): undefined {
    this.#remarks.push(remark);
  }

  remarkOnLine(cause: LineRemarkCause, line: number, text: string): undefined {
    this.addRemark({ cause, line, text: toExcerpt(text) });
  }

  remarkOnSquare(cause: SquaresRemarkCause, square: number): undefined {
    this.#remarkedSquares.set(cause, (this.#remarkedSquares.get(cause) ?? new Set<number>()).add(square));
  }

  setName(line: number, value: string): void {
    if (this.#name && this.#name.value !== value)
      this.addProblem(line, { cause: 'second-name', earlierLine: this.#name.line });
    // Discord counts an emoji in the `name` option as one character.
    else if ([...value].length > LIMITS.name) this.addProblem(line, { cause: 'long-name', most: LIMITS.name });
    else if (value !== '') this.#name = { value, line };
  }

  /** A line of words above the board proper. The first one names a board that has no name. */
  addBanner(line: number, value: string): void {
    if (this.#banner) this.remarkOnLine('title-left-out', line, value);
    this.#banner ??= { value, line };
  }

  setSize(line: number, text: string): void {
    const [, one = '', other = '1'] =
      translateSize(text)
        .replace(/(?<=\d),(?=\d{3}\b)|(?<=^1)[.\s](?=000\b)/, '')
        .match(/^(\d+)(?:\.0+)?(?: *[x×] *(\d+))?(?: squares)?$/i) ?? [];
    const value = Number(one) * Number(other);
    if (value < 2 || value > LIMITS.size)
      this.addProblem(line, { cause: 'bad-size', text: toExcerpt(text), most: LIMITS.size });
    else if (this.#size && this.#size.value !== value)
      this.addProblem(line, { cause: 'second-size', earlierLine: this.#size.line });
    else this.#size = { value, line };
  }

  /** Rows and columns together give a size. */
  setSide(line: number, side: 'rows' | 'columns', text: string): void {
    this.#sides[side] = { line, value: toLatinDigits(text) };
  }

  /** Notes that a square has a row. One that `isPlain` holds nothing else. */
  listSquare(square: number, isPlain = false): void {
    this.#listed.add(square);
    if (isPlain) this.remarkOnSquare('plain-squares', square);
  }

  /** With no kind, the direction decides, and an end of 0 means no jump. A freeze costs one turn by default. */
  addSquare(line: number, given: SquareKind | undefined, found: readonly number[]): void {
    const numbers = given === 'freeze' && found.length === 1 ? [...found, 1] : found;
    const [from = 0, to = 0] = numbers;
    const kind = given ?? (to > from ? 'ladder' : 'snake');
    if (numbers.length !== getFieldNames(kind).length) this.addProblem(line, describeWrongCount(given, found));
    else if (!given && to === 0) this.listSquare(from, true);
    else if (!given && from === to) this.addProblem(line, { cause: 'jump-goes-nowhere', square: from });
    else if (kind === 'freeze' && to > LIMITS.freeze)
      this.addProblem(line, { cause: 'long-freeze', square: from, turns: to, most: LIMITS.freeze });
    else this.#squares.set(makeSquare(kind, numbers), line);
  }

  addPath(line: number, at: number, squares: readonly number[]): void {
    const [value, earlier] = [toTargets(squares), this.#paths.get(at)];
    if (earlier && String(earlier.value) !== String(value))
      this.addProblem(line, { cause: 'second-path', square: at, earlierLine: earlier.line });
    else this.#paths.set(at, earlier ?? { line, value });
  }

  /** Checks the board for these rules and this die. */
  build(play: Omit<Course, 'board'>): Reading {
    const design = this.#buildDesign(play);
    const common = { remarks: this.#remarks, ...(this.columns && { columns: this.columns }) };
    return design && this.#problems.length === 0
      ? { design, ...common }
      : {
          problems: this.#problems.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0)),
          ...(this.options.keepsFaulty && { faulty: design }),
          ...common,
        };
  }

  #buildDesign(play: Omit<Course, 'board'>) {
    this.#applySides();
    if (this.isEmpty && !this.#size && this.#problems.length === 0) return this.addProblem(null, { cause: 'no-board' });
    // Among rows for plain squares or tasks, one that is only a jump is a row like the rest.
    if (this.#listed.size > 0) for (const { at } of this.#squares.keys()) this.#listed.add(at);
    const size = this.#size?.value ?? this.#inferSize();
    if (size > LIMITS.size) return this.addProblem(null, { cause: 'too-many-squares', most: LIMITS.size });
    this.#dropStopOnFinish(size);
    this.#remarkOnPassedStops();
    if (this.#listsAllUpTo(size)) this.#remarkedSquares.delete('plain-squares');
    for (const [cause, squares] of this.#remarkedSquares)
      this.addRemark({ cause, squares: [...squares].sort((a, b) => a - b) });
    if (this.#banner)
      this.remarkOnLine(this.#name ? 'title-left-out' : 'title-taken-as-name', this.#banner.line, this.#banner.value);

    const fallback = this.#banner?.value ?? this.options.name ?? DEFAULT_NAME;
    const name = this.#name?.value ?? fallback.slice(0, LIMITS.name).toWellFormed().trim();
    const { notes, ...tasks } = this.texts.assemble(size);
    // A path to the next number says nothing.
    const paths = [...this.#paths].flatMap(([at, { value }]) =>
      String(value) === String(at + 1) ? [] : [[at, value]],
    );
    const art = this.art.assemble(size);
    const board = {
      name,
      size,
      squares: [...this.#squares.keys()],
      ...(paths.length > 0 && { paths: Object.fromEntries(paths) }),
      ...(Object.keys(notes).length > 0 && { notes }),
      ...(art && { art }),
    };
    const isTangled = paths.length > 0 && checkBoard(board).length === 0 && this.#refuseTangle(board);
    if (!isTangled) for (const fault of checkCourse({ ...play, board })) this.#addFault(fault);
    return { board, ...tasks };
  }

  /** More branches side by side could not be drawn so that anyone can follow them. */
  #refuseTangle(board: Board): boolean {
    const square = findCrowdedSquare(board, LIMITS.lanes);
    if (square)
      this.addProblem(this.#paths.get(square)?.line ?? null, { cause: 'too-many-lanes', square, most: LIMITS.lanes });
    return square !== undefined;
  }

  #remarkOnPassedStops(): void {
    const squares = [...this.#squares.keys()];
    const stops = squares.filter(({ kind }) => kind === 'stop');
    for (const square of squares) {
      if (square.kind !== 'ladder' && square.kind !== 'teleport') continue;
      const [low, high] = [Math.min(square.at, square.to), Math.max(square.at, square.to)];
      if (stops.some(({ at }) => low < at && at < high)) this.remarkOnSquare('jumps-past-stops', low);
    }
  }

  #applySides(): void {
    const { rows, columns } = this.#sides;
    const line = (columns ?? rows)?.line;
    const text = `${rows?.value ?? '?'} x ${columns?.value ?? '?'}`;
    if (line === undefined) return;
    if (rows && columns && !this.#size) this.setSize(line, text);
    else if (this.#size?.value !== Number(rows?.value) * Number(columns?.value))
      this.remarkOnLine('unknown-key', line, text);
  }

  /** A row or two may be missing from a long list. */
  #listsAllUpTo(last: number): boolean {
    return last >= 2 && this.#listed.size + (this.options.hiddenRows ?? 0) >= 0.9 * last;
  }

  #inferSize(): number {
    const last = Math.max(0, ...this.#listed);
    const size = this.#listsAllUpTo(last) ? last : undefined;
    const assumed = this.art.size ?? DEFAULT_SIZE;
    this.addRemark(size ? { cause: 'size-from-rows', size } : { cause: 'size-assumed', size: assumed });
    return size ?? assumed;
  }

  /** Organisers mark the last row as one that must be done, which it is anyway. */
  #dropStopOnFinish(size: number): void {
    for (const square of this.#squares.keys()) {
      if (square.kind !== 'stop' || square.at !== size || !this.#listed.has(size)) continue;
      this.#squares.delete(square);
      this.addRemark({ cause: 'stop-on-finish', square: size });
    }
  }

  /** A fault belongs to the last of the lines that are to blame. */
  #addFault(fault: BoardFault): void {
    const lines = [...new Set(fault.blame.map((square) => this.#squares.get(square) as number))].sort((a, b) => a - b);
    const line = ('path' in fault ? this.#paths.get(fault.path.at)?.line : lines.at(-1)) ?? null;
    if (lines.length > 1)
      this.addProblem(line, { cause: 'fault-across-lines', fault, earlierLines: lines.slice(0, -1) });
    else
      this.addProblem(line, {
        cause: /^(path-)?off-board$/.test(fault.cause) && !this.#size ? 'off-assumed-board' : 'fault',
        fault,
      });
  }
}

function describeWrongCount(kind: SquareKind | undefined, numbers: readonly number[]): ProblemDetail {
  const found = toExcerpt(numbers.join(' '));
  if (!kind) return { cause: 'jump-needs-two-numbers', found };
  return { cause: getFieldNames(kind).length === 1 ? 'needs-one-number' : 'needs-two-numbers', kind, found };
}
