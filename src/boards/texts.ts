import { ITEM_SQUARES, type Reward } from '../engine/items.js';
import { MAX_OPTIONS, type Pool, type SingleTask, type Task, type TaskSet } from '../engine/tasks.js';
import type { DesignBuilder } from './builder.js';
import { isPictureFile, parseWholeNumber } from './cells.js';
import { isLink, LIMITS, makeDefaultTitle, TEXTS, type TextKind } from './design.js';
import { indexPictures } from './pictures.js';
import { type SquaresRemarkCause, toExcerpt } from './reading.js';
import { parseReward } from './rewards.js';

/** A task while it is read: the one with this index on a square, or in a pool. */
export interface Slot {
  /** For a pool's task, the square of its row, or else 0. */
  readonly square: number;
  readonly pool?: string;
  readonly index: number;
}

/** A square stands for its first task. */
export type Target = Slot | number;

/** One part of a task, or a note. */
interface Part {
  readonly line: number;
  readonly kind: TextKind;
  readonly slot: Slot;
  readonly field: keyof Task | 'note';
  readonly value: string | number | Reward | Task['draw'];
}

const TEXT_FIELDS = { note: 'note', task: 'title', 'task-text': 'text', 'task-picture': 'picture' } as const;

const toSlot = (target: Target): Slot => (typeof target === 'number' ? { square: target, index: 0 } : target);
const toKey = (field: Part['field'], { square, pool, index }: Slot) =>
  `${field} ${index} ${pool === undefined ? square : `:${pool}`}`;

/** Collects a file's notes, tasks and pools part by part, since a task's parts can be on any lines. */
export class TextBuilder {
  readonly #parts = new Map<string, Part>();
  /** The latest further task of each square, and the latest task of each pool by its name in lower case. */
  readonly #latest = new Map<number | string, Slot>();
  readonly #findPictures: (name: string) => readonly string[];
  #pooled = 0;

  constructor(private readonly builder: DesignBuilder) {
    this.#findPictures = indexPictures(builder.options.files ?? []);
  }

  get isEmpty(): boolean {
    return this.#parts.size === 0;
  }

  /** The square's latest further task, or the pool's latest task. */
  findLatest(owner: number | string): Slot | undefined {
    return this.#latest.get(typeof owner === 'string' ? toPoolName(owner).toLowerCase() : owner);
  }

  /** Begins a further task of a square. */
  addOption(line: number, square: number): Slot {
    const slot = { square, index: (this.findLatest(square)?.index ?? 0) + 1 };
    if (slot.index === MAX_OPTIONS)
      this.builder.addProblem(line, { cause: 'too-many-options', square, most: MAX_OPTIONS });
    this.#latest.set(square, slot);
    return slot;
  }

  /** Begins a task of a pool. A pool keeps the spelling of its first mention. */
  addToPool(line: number, name: string, square = 0): Slot {
    const { pool = toPoolName(name), index = -1 } = this.findLatest(name) ?? {};
    if (this.#pooled++ === LIMITS.pooled)
      this.builder.addProblem(line, { cause: 'too-many-pooled', most: LIMITS.pooled });
    if (index < 0 && (pool === '' || pool.length > LIMITS.poolName))
      this.builder.addProblem(line, { cause: 'bad-pool-name', most: LIMITS.poolName });
    const slot = { square, pool, index: index + 1 };
    this.#latest.set(pool.toLowerCase(), slot);
    return slot;
  }

  addText(line: number, kind: TextKind, target: Target, given: string): void {
    const [slot, text] = [toSlot(target), makePortable(given)];
    const { square } = slot;
    const earlier = this.#parts.get(toKey(TEXT_FIELDS[kind], slot));
    const length = { length: text.length, most: TEXTS[kind] };
    if (earlier && square === 0)
      this.builder.addProblem(line, { cause: 'second-pool-text', earlierLine: earlier.line });
    else if (earlier) this.builder.addProblem(line, { cause: 'second-text', kind, square, earlierLine: earlier.line });
    else if (kind === 'task-picture' && !(isLink(text) && text.length <= TEXTS[kind]))
      this.#addPictureFile(line, slot, text);
    else if (text === '' || text.length > TEXTS[kind])
      this.builder.addProblem(
        line,
        slot.pool === undefined
          ? { cause: 'text-length', kind, square, ...length }
          : { cause: 'pool-text-length', ...length },
      );
    else this.#addPart(line, slot, TEXT_FIELDS[kind], text, kind);
  }

  addCount(line: number, target: Target, text: string): void {
    const count = parseWholeNumber(text) ?? 0;
    if (count < 1 || count > LIMITS.count)
      this.builder.addProblem(line, { cause: 'bad-count', text: toExcerpt(text), most: LIMITS.count });
    else if (count > 1) this.#addPart(line, toSlot(target), 'count', count);
  }

  addPoints(line: number, target: Target, text: string): void {
    const points = parseWholeNumber(text) ?? Number.POSITIVE_INFINITY;
    if (points > LIMITS.points)
      this.builder.addProblem(line, { cause: 'bad-points', text: toExcerpt(text), most: LIMITS.points });
    else this.#addPart(line, toSlot(target), 'points', points);
  }

  addReward(line: number, target: Target, text: string): void {
    const reward = parseReward(text);
    if (reward) this.#addPart(line, toSlot(target), 'reward', reward);
    else this.builder.addProblem(line, { cause: 'bad-reward', text: toExcerpt(text), most: ITEM_SQUARES.most });
  }

  setChoose(line: number, square: number, text: string): void {
    const choose = this.#parseAmount(line, text);
    if (choose > 1) this.#addPart(line, toSlot(square), 'choose', choose);
  }

  setDraw(line: number, square: number, name: string, amountText = '1'): void {
    const draw = { pool: toPoolName(name), amount: this.#parseAmount(line, amountText) };
    const earlier = this.#parts.get(toKey('draw', toSlot(square)));
    const differs = earlier && (earlier.value as typeof draw).pool.toLowerCase() !== draw.pool.toLowerCase();
    if (differs) this.builder.addProblem(line, { cause: 'second-pool', square, earlierLine: earlier.line });
    else if (!earlier || draw.amount > 1) this.#addPart(line, toSlot(square), 'draw', draw);
  }

  /** A remark names the task's square, or quotes the line of one that has none. */
  remarkOnTask(cause: SquaresRemarkCause, line: number, target: Target, text: string): void {
    const { square } = toSlot(target);
    if (square > 0) this.builder.remarkOnSquare(cause, square);
    else this.builder.remarkOnLine('pool-task-changed', line, text);
  }

  #parseAmount(line: number, text: string): number {
    const amount = parseWholeNumber(text) ?? 0;
    if (amount >= 1 && amount <= MAX_OPTIONS) return amount;
    return this.builder.addProblem(line, { cause: 'bad-amount', text: toExcerpt(text), most: MAX_OPTIONS }) ?? 1;
  }

  /** A task can do without its picture, so one that is not found is only a remark. */
  #addPictureFile(line: number, slot: Slot, name: string): void {
    const [value, another] = this.#findPictures(name);
    if (another) this.remarkOnTask('pictures-ambiguous', line, slot, name);
    else if (value) this.#addPart(line, slot, 'file', value);
    else this.remarkOnTask(isPictureFile(name) ? 'pictures-missing' : 'pictures-unusable', line, slot, name);
  }

  #addPart(line: number, slot: Slot, field: Part['field'], value: Part['value'], kind: TextKind = 'task'): void {
    this.#parts.set(toKey(field, slot), { line, kind, slot, field, value });
  }

  /** Puts the parts together, for a board of this size. */
  assemble(size: number): TaskSet & { notes: Record<number, string> } {
    const notes: Record<number, string> = {};
    const bySquare = new Map<number, Task[]>();
    const byPool = new Map<string, SingleTask[]>();
    for (const {
      line,
      kind,
      slot: { square, pool, index },
      field,
      value,
    } of this.#parts.values()) {
      if (pool === undefined && !(Number.isInteger(square) && square >= 1 && square <= size)) {
        this.builder.addProblem(line, { cause: 'text-off-board', kind, square, size });
      } else if (field === 'note') notes[square] = String(value);
      else {
        const list = (pool === undefined ? bySquare.get(square) : byPool.get(pool)) ?? [];
        list[index] = { title: pool ?? makeDefaultTitle(square), ...list[index], [field]: value };
        if (pool === undefined) bySquare.set(square, list);
        else byPool.set(pool, list);
      }
    }
    const pools = [...byPool].map(([name, tasks]): Pool => ({ name, tasks: tasks.filter(Boolean) }));
    const tasks = Object.fromEntries([...bySquare].map(([square, list]) => [square, this.#joinTasks(square, list)]));
    const drawn = new Set(Object.values(tasks).map(({ draw }) => draw?.pool));
    for (const { name } of pools) if (!drawn.has(name)) this.builder.addRemark({ cause: 'pool-unused', pool: name });
    return { notes, tasks, ...(pools.length > 0 && { pools }) };
  }

  /** Makes one task of all that a square has. The points of its first also go to those that state none. */
  #joinTasks(square: number, [own, ...further]: readonly Task[]): Task {
    const getLine = (field: Part['field']) => this.#parts.get(toKey(field, toSlot(square)))?.line ?? null;
    const { draw, choose, points } = own ?? {};
    const hasOwn = (['title', 'text', 'picture', 'file', 'count'] as const).some((field) => getLine(field) !== null);
    const listed = [...(own && hasOwn ? [own] : []), ...further.filter(Boolean)];
    const [first = own as Task, ...options] = listed.map((task) => ({
      ...(points !== undefined && { points }),
      ...task,
    }));

    const most = draw?.amount ?? Math.max(1, listed.length);
    if (choose && choose > most)
      this.builder.addProblem(getLine('choose'), { cause: 'choose-too-many', square, choose, most });
    if (!draw) return { ...first, ...(choose && { choose }), ...(options.length > 0 && { options }) };
    const pool = this.findLatest(draw.pool)?.pool;
    if (listed.length > 0) this.builder.addProblem(getLine('draw'), { cause: 'task-and-draw', square });
    if (pool === undefined)
      this.builder.addProblem(getLine('draw'), { cause: 'empty-pool', text: toExcerpt(draw.pool) });
    return { ...first, draw: { ...draw, pool: pool ?? draw.pool } };
  }
}

/** Small differences in typing a name must not make a second pool. */
const toPoolName = (text: string) =>
  makePortable(text.normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .replace(/(?<=\p{L})\.$/u, '');

/** Removes what one of the export formats could not hold. */
const makePortable = (text: string): string =>
  text
    .replace(/\r+\n?|[\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\t\n]/gu, ' ')
    .toWellFormed()
    .trim();
