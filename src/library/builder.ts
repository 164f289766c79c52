import type { Board } from '../engine/board.js';
import { checkSquare } from '../engine/faults.js';
import type { Square } from '../engine/square.js';
import { type RulesArgument, soundCourse } from './course.js';
import type { Dice } from './dice.js';
import { requireSound, requireWhole } from './errors.js';

function checked<S extends Square>(square: S): S {
  requireSound(checkSquare(square));
  return Object.freeze(square);
}

export const ladder = (bottom: number, top: number) => checked({ kind: 'ladder', at: bottom, to: top });
export const snake = (head: number, tail: number) => checked({ kind: 'snake', at: head, to: tail });
export const teleport = (one: number, other: number) => checked({ kind: 'teleport', at: one, to: other });
export const spring = (at: number) => checked({ kind: 'spring', at });
export const freeze = (at: number, turns = 1) => checked({ kind: 'freeze', at, turns });
export const stop = (at: number) => checked({ kind: 'stop', at });

/** Each call checks its own square; `build` checks them together and lists every fault. */
export class BoardBuilder {
  readonly #size: number;
  readonly #squares: Square[] = [];
  #name = 'Board';

  constructor(size = 100) {
    requireWhole('size', size, 2);
    this.#size = size;
  }

  name(name: string): this {
    this.#name = String(name);
    return this;
  }

  add(...squares: Square[]): this {
    this.#squares.push(...squares);
    return this;
  }

  ladder(bottom: number, top: number): this {
    return this.add(ladder(bottom, top));
  }

  snake(head: number, tail: number): this {
    return this.add(snake(head, tail));
  }

  teleport(one: number, other: number): this {
    return this.add(teleport(one, other));
  }

  spring(at: number): this {
    return this.add(spring(at));
  }

  freeze(at: number, turns = 1): this {
    return this.add(freeze(at, turns));
  }

  stop(at: number): this {
    return this.add(stop(at));
  }

  /** Whether the finish can always be reached depends on the rules and the die: by default `classic` and a fair one. */
  build({ rules, dice }: { rules?: RulesArgument; dice?: Dice } = {}): Board {
    const board = Object.freeze({ name: this.#name, size: this.#size, squares: Object.freeze([...this.#squares]) });
    return soundCourse(board, rules, dice?.weights).board;
  }
}
