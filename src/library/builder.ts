import type { Board } from '../engine/board.js';
import { DICE, type Weights } from '../engine/die.js';
import { checkCourse, checkPath, checkSquare } from '../engine/faults.js';
import type { Course } from '../engine/move.js';
import { toTargets } from '../engine/paths.js';
import { chooseRules, fitRules, PRESET_NAMES, type Preset, RULE_OPTIONS, type Rules } from '../engine/rules.js';
import { SQUARE_KINDS, type Square } from '../engine/square.js';
import { type Dice, requireWeights } from './dice.js';
import { IllegalArgumentError, requireWhole, throwIfFaulty } from './errors.js';

function validate<S extends Square>(square: S): S {
  throwIfFaulty(checkSquare(square));
  return Object.freeze(square);
}

export const ladder = (bottom: number, top: number) => validate({ kind: 'ladder', at: bottom, to: top });
export const snake = (head: number, tail: number) => validate({ kind: 'snake', at: head, to: tail });
export const teleport = (one: number, other: number) => validate({ kind: 'teleport', at: one, to: other });
export const spring = (at: number) => validate({ kind: 'spring', at });
export const freeze = (at: number, turns = 1) => validate({ kind: 'freeze', at, turns });
export const stop = (at: number) => validate({ kind: 'stop', at });
export const gift = (at: number) => validate({ kind: 'gift', at });

/** Each call checks its own square; `build` checks them together and lists every fault. */
export class BoardBuilder {
  readonly #size: number;
  readonly #squares: Square[] = [];
  readonly #paths: Record<number, readonly number[]> = {};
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

  gift(at: number): this {
    return this.add(gift(at));
  }

  /** From `at` the way leads on to any of `targets`. Several make a fork, and one joins a branch to the main way. */
  path(at: number, ...targets: number[]): this {
    throwIfFaulty(checkPath({ at, targets }, this.#size));
    if (this.#paths[at])
      throw new IllegalArgumentError(`Square ${at} has a path already. Give all its targets in one call.`);
    this.#paths[at] = Object.freeze(toTargets(targets));
    return this;
  }

  /** Whether the finish can always be reached depends on the rules and the die: by default `classic` and a fair one. */
  build({ rules, dice }: { rules?: RulesArgument; dice?: Dice } = {}): Board {
    const paths = Object.keys(this.#paths).length > 0 && { paths: Object.freeze({ ...this.#paths }) };
    const board = Object.freeze({
      name: this.#name,
      size: this.#size,
      squares: Object.freeze([...this.#squares]),
      ...paths,
    });
    return validateCourse(board, rules, dice?.weights).board;
  }
}

/** A preset's name, or options that differ from `classic`. */
export type RulesArgument = Preset | Partial<Rules>;

/** Validates a caller's board, rules and die, each alone and then together. */
export function validateCourse(board: Board, rules: RulesArgument = 'classic', die: Weights = DICE.standard): Course {
  if (!Array.isArray(board?.squares)) throw new IllegalArgumentError('Give a board from BoardBuilder or BOARDS.');
  for (const square of board.squares) requireOneOf("A square's kind", square?.kind, SQUARE_KINDS);
  if (!Object.values(board.paths ?? {}).every(Array.isArray))
    throw new IllegalArgumentError("Each of a board's paths must be an array of squares.");
  requireWeights(die);
  const course = { board, rules: fitRules(validateRules(rules), die, typeof rules === 'string' ? {} : rules), die };
  throwIfFaulty(checkCourse(course));
  return course;
}

function validateRules(rules: RulesArgument): Rules {
  if (typeof rules !== 'object' || rules === null) {
    requireOneOf('The preset', rules, PRESET_NAMES);
    return chooseRules({ rules });
  }
  for (const [option, value] of Object.entries(rules)) {
    requireOneOf('A rule option', option, Object.keys(RULE_OPTIONS));
    if (value !== undefined) requireOneOf(option, value, RULE_OPTIONS[option as keyof Rules]);
  }
  return chooseRules(rules);
}

function requireOneOf(name: string, value: string, allowed: readonly string[]): void {
  if (!allowed.includes(value))
    throw new IllegalArgumentError(`${name} must be one of ${allowed.join(', ')}, not ${value}.`);
}
