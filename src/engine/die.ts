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

/** A named die, or a fair one with so many sides. */
export interface DieChoice {
  readonly dice?: DieName;
  readonly sides?: number;
}

/** Returns undefined for a weighted die that is asked to have other than six sides. */
export function chooseDie({ dice = 'standard', sides = 6 }: DieChoice): Weights | undefined {
  if (sides === 6) return DICE[dice];
  return dice === 'standard' ? new Array<number>(sides).fill(1) : undefined;
}

export const sumWeights = (die: Weights): number => die.reduce((sum, weight) => sum + weight, 0);

export const isFair = (die: Weights): boolean => die.every((weight) => weight === die[0]);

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
