/** One weight per face, from face 1 upward. The last face is the one that the rules call "6". */
export type Weights = readonly number[];

export const DICE = {
  standard: [1, 1, 1, 1, 1, 1],
  lucky: [1, 1, 1, 1, 1, 3],
  sluggish: [3, 3, 2, 1, 1, 1],
  extreme: [3, 1, 1, 1, 1, 3],
  even: [0, 1, 0, 1, 0, 1],
} as const satisfies Record<string, Weights>;

export type DieName = keyof typeof DICE;
export const DIE_NAMES = Object.keys(DICE) as DieName[];

export const SIDES = { least: 2, most: 20 } as const;

/** The most dice in a sum, its highest result, and the highest weight of a face. */
export const DIE_LIMITS = { dice: 6, sum: 40, weight: 10_000 } as const;

/** A die as someone types it, or a fair one with so many sides. */
export interface DieChoice {
  readonly dice?: string;
  readonly sides?: number;
}

/** Playing without a die is playing with one that always shows 1. */
const NO_DIE: Weights = [1];
export const isNoDie = (die: Weights): boolean => die.length === 1;

/** Reads a die's name, `none`, a sum of fair dice such as `2d6`, or weights such as `19:19:19:3`. */
export function parseDie(typed: string): Weights | undefined {
  const text = typed.normalize('NFKC').trim().toLowerCase();
  if (/^(none|no di(e|ce))$/.test(text)) return NO_DIE;
  if (Object.hasOwn(DICE, text)) return DICE[text as DieName];
  const [, count, sides] = text.match(/^(\d{0,2}) ?d ?(\d{1,2})$/) ?? [];
  if (sides) return parseSum(Number(count || 1), Number(sides));
  if (!/^\d+( ?: ?\d+)+$/.test(text)) return undefined;
  const weights = text.split(':').map(Number);
  const die = weights.slice(0, weights.findLastIndex(Boolean) + 1);
  return die.length > 0 && die.length <= SIDES.most && Math.max(...die) <= DIE_LIMITS.weight ? die : undefined;
}

function parseSum(count: number, sides: number): Weights | undefined {
  const fits = count >= 1 && count <= DIE_LIMITS.dice && sides >= SIDES.least && sides <= SIDES.most;
  return fits && count * sides <= DIE_LIMITS.sum ? makeSumWeights({ count, sides }) : undefined;
}

/** The inverse of `parseDie`. */
export function formatDie(die: Weights): string {
  const sum = findSum(die) ?? (isFair(die) && { count: 1, sides: die.length });
  const name = DIE_NAMES.find((one) => String(DICE[one]) === String(die));
  return isNoDie(die) ? 'none' : (name ?? (sum ? `${sum.count}d${sum.sides}` : die.join(':')));
}

/** Only the standard die can be given other `sides`. */
export function chooseDie({ dice = 'standard', sides = 6 }: DieChoice): Weights | 'unknown-die' | 'crooked-sides' {
  const die = parseDie(dice);
  if (!die) return 'unknown-die';
  if (sides === 6) return die;
  return die === DICE.standard ? new Array<number>(sides).fill(1) : 'crooked-sides';
}

/** Several fair dice that are added up. */
export interface Sum {
  readonly count: number;
  readonly sides: number;
}

/** For each total from 1 up, in how many ways the dice can show it. */
export function makeSumWeights({ count, sides }: Sum): Weights {
  if (count === 1) return new Array<number>(sides).fill(1);
  const others = makeSumWeights({ count: count - 1, sides });
  return Array.from({ length: count * sides }, (_, index) =>
    sumWeights(others.slice(Math.max(0, index - sides), index)),
  );
}

/** The dice whose sum has these weights, if there are any. */
export function findSum(die: Weights): Sum | undefined {
  const count = die.findIndex(Boolean) + 1;
  const sum = { count, sides: die.length / count };
  const isPossible = count > 1 && count <= DIE_LIMITS.dice && Number.isInteger(sum.sides) && sum.sides > 1;
  return isPossible && String(makeSumWeights(sum)) === String(die) ? sum : undefined;
}

/**
 * The single dice of a sum, for the same point that `pickFace` takes. The ways to show each total are counted in
 * dictionary order.
 */
export function pickParts(die: Weights, point: number): number[] | undefined {
  const sum = findSum(die);
  if (!sum) return undefined;
  let total = pickFace(die, point);
  let way = point - sumWeights(die.slice(0, total - 1));
  const parts: number[] = [];
  for (let count = sum.count - 1; count > 0; count--) {
    const others = makeSumWeights({ count, sides: sum.sides });
    const ways = Array.from({ length: sum.sides }, (_, index) => others[total - index - 2] ?? 0);
    const face = pickFace(ways, way);
    way -= sumWeights(ways.slice(0, face - 1));
    total -= face;
    parts.push(face);
  }
  return [...parts, total];
}

/** Whether the dice of a sum can show these faces, and these add up to the roll. */
export function canShow(die: Weights, parts: readonly number[], roll: number): boolean {
  const { count, sides = 0 } = findSum(die) ?? {};
  const areFaces = Array.isArray(parts) && parts.every((face) => Number.isInteger(face) && face >= 1 && face <= sides);
  return areFaces && parts.length === count && sumWeights(parts) === roll;
}

export const sumWeights = (die: Weights): number => die.reduce((sum, weight) => sum + weight, 0);

/** Whether it is one die whose faces are equally likely. */
export const isFair = (die: Weights): boolean => !isNoDie(die) && die.every((weight) => weight === die[0]);

export const isCrooked = (die: Weights): boolean => !isFair(die) && !isNoDie(die) && !findSum(die);

/** The faces that can come up. */
export const listFaces = (die: Weights): number[] => die.flatMap((weight, index) => (weight > 0 ? [index + 1] : []));

/** Maps a point in `[0, totalWeight)` to a face, in proportion to the weights. */
export function pickFace(die: Weights, point: number): number {
  let edge = 0;
  for (const [index, weight] of die.entries()) {
    edge += weight;
    if (point < edge) return index + 1;
  }
  throw new RangeError(`${point} lies beyond the die's total weight of ${edge}`);
}
