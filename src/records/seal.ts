import { createHash, createHmac, randomBytes } from 'node:crypto';
import { pickFace, sumWeights, type Weights } from '../engine/die.js';
import type { TwoDice } from '../engine/events.js';

// Derives dice from a game's secret. docs/dice.md publishes this recipe, and changing it would break every record.

export const createSecret = (): string => randomBytes(32).toString('hex');

export const hashSecret = (secret: string): string => createHash('sha256').update(secret).digest('hex');

/** The two dice of roll `number` under `throw: pick`. The first is the one that a single die would show. */
export const deriveDice = (secret: string, number: number, entropy: string, die: Weights): TwoDice => [
  deriveRoll(secret, number, entropy, die),
  deriveRoll(secret, number, `${entropy}:second`, die),
];

/** The face of roll `number` (from 1). Rejection sampling avoids a bias towards low faces. */
export function deriveRoll(secret: string, number: number, entropy: string, die: Weights): number {
  const total = sumWeights(die);
  const limit = 2 ** 32 - (2 ** 32 % total);
  for (let attempt = 0; ; attempt++) {
    const draw = createHmac('sha256', secret).update(`${number}:${entropy}:${attempt}`).digest().readUInt32BE(0);
    if (draw < limit) return pickFace(die, draw % total);
  }
}

/**
 * A reroll, which must show one of `faces`. After any other face it is derived again with `+1`, `+2` and so on added to
 * the entropy. It returns the entropy that gave the face, so the roll checks like any other.
 */
export function deriveReroll(
  secret: string,
  number: number,
  cause: string,
  die: Weights,
  faces: readonly number[],
): { roll: number; entropy: string } {
  for (let retry = 0; ; retry++) {
    const entropy = retry === 0 ? cause : `${cause}+${retry}`;
    const roll = deriveRoll(secret, number, entropy, die);
    // With no face to wait for, the engine refuses the reroll.
    if (faces.length === 0 || faces.includes(roll)) return { roll, entropy };
  }
}
