import { randomBytes } from 'node:crypto';
import {
  DIE_LIMITS,
  DIE_NAMES,
  findSum,
  isCrooked,
  makeSumWeights,
  parseDie,
  pickFace,
  sumWeights,
  type Weights,
} from '../engine/die.js';
import { IllegalArgumentError, IllegalStateError, requireWhole } from './errors.js';

export interface Dice {
  roll(): number;
  /** One weight per face, for a die that is not fair and six-sided. The last face counts as the "6". */
  readonly weights?: Weights;
  /** For a sum of dice: the faces of the last roll. */
  readonly parts?: readonly number[];
}

/** Uniform in `[0, 1)`, like `Math.random`. Hand in a seeded one for repeatable games. */
export type Random = () => number;

export const drawSecureRandom: Random = () => randomBytes(6).readUIntBE(0, 6) / 2 ** 48;

function makeFairWeights(sides: number): Weights {
  requireWhole('sides', sides, 1, 1_000_000);
  return Object.freeze(new Array<number>(sides).fill(1));
}

/** A fair die. */
export class StandardDice implements Dice {
  readonly weights: Weights;
  readonly #random: Random;

  constructor(sides = 6, random: Random = drawSecureRandom) {
    this.weights = makeFairWeights(sides);
    this.#random = random;
  }

  roll(): number {
    const sides = this.weights.length;
    for (;;) {
      // Draws beyond the last whole multiple of `sides` would favour some faces.
      const face = Math.floor(Math.floor(this.#random() * 2 ** 32) / Math.floor(2 ** 32 / sides)) + 1;
      if (face <= sides) return face;
    }
  }
}

/** Plays the given rolls in order, and throws when they run out. */
export class DeterministicDice implements Dice {
  readonly weights: Weights;
  readonly #rolls: readonly number[];
  #used = 0;

  constructor(rolls: readonly number[], sides = 6) {
    this.weights = makeFairWeights(sides);
    if (!Array.isArray(rolls)) throw new IllegalArgumentError('Give the rolls as an array of numbers.');
    for (const [index, roll] of rolls.entries()) requireWhole(`Roll ${index + 1}`, roll, 1, sides);
    this.#rolls = [...rolls];
  }

  get remaining(): number {
    return this.#rolls.length - this.#used;
  }

  roll(): number {
    if (this.remaining === 0)
      throw new IllegalStateError(`The die has run out: all ${this.#used} of its rolls are used.`);
    return this.#rolls[this.#used++] as number;
  }
}

/** A die with a weight per face: `[1, 1, 1, 1, 1, 5]` rolls a 6 half the time. */
export class CrookedDice implements Dice {
  readonly weights: Weights;
  readonly #random: Random;

  constructor(weights: Weights, random: Random = drawSecureRandom) {
    requireWeights(weights);
    this.weights = Object.freeze([...weights]);
    this.#random = random;
  }

  roll(): number {
    return pickFace(this.weights, this.#random() * sumWeights(this.weights));
  }
}

/** The sum of several fair dice. */
export class SummedDice implements Dice {
  readonly weights: Weights;
  readonly #die: Dice;
  #parts: readonly number[];

  constructor(count = 2, sides = 6, random: Random = drawSecureRandom) {
    requireWhole('count', count, 2, DIE_LIMITS.dice);
    requireWhole('sides', sides, 2, 100);
    this.weights = Object.freeze(makeSumWeights({ count, sides }));
    this.#die = new StandardDice(sides, random);
    this.#parts = new Array<number>(count).fill(1);
  }

  get parts(): readonly number[] {
    return this.#parts;
  }

  roll(): number {
    this.#parts = this.#parts.map(() => this.#die.roll());
    return sumWeights(this.#parts);
  }
}

/** Dice as `--dice` takes them: a name, `none`, a sum such as `2d6`, or weights such as `19:19:19:3`. */
export function createDice(text: string, random: Random = drawSecureRandom): Dice {
  const die = parseDie(String(text));
  if (!die)
    throw new IllegalArgumentError(
      `Give ${DIE_NAMES.join(', ')}, none, a sum such as 2d6, or weights such as 19:19:19:3, not ${text}.`,
    );
  const sum = findSum(die);
  if (sum) return new SummedDice(sum.count, sum.sides, random);
  return isCrooked(die) ? new CrookedDice(die, random) : new StandardDice(die.length, random);
}

export function requireWeights(weights: Weights): void {
  const numbers = Array.isArray(weights) && [...weights].every((weight) => Number.isFinite(weight) && weight >= 0);
  if (!numbers || !(sumWeights(weights) > 0 && Number.isFinite(sumWeights(weights)))) {
    throw new IllegalArgumentError(
      'Give one weight per face: finite numbers of 0 or more, at least one of them above 0.',
    );
  }
}
