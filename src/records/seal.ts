import { createHash, createHmac, randomBytes } from 'node:crypto';
import { faceAt, totalWeight, type Weights } from '../engine/die.js';
import type { TwoDice } from '../engine/events.js';

// docs/dice.md states this recipe for other checkers. A change here breaks every record.

export const newSecret = (): string => randomBytes(32).toString('hex');

export const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('hex');

/** The two dice of roll `number` under `throw: pick`. The first is the one that a single die would show. */
export const deriveDice = (secret: string, number: number, entropy: string, die: Weights): TwoDice => [
  deriveRoll(secret, number, entropy, die),
  deriveRoll(secret, number, `${entropy}:second`, die),
];

/** Roll `number` (from 1) of a game. Draws that would favour the low faces are thrown away. */
export function deriveRoll(secret: string, number: number, entropy: string, die: Weights): number {
  const total = totalWeight(die);
  const limit = 2 ** 32 - (2 ** 32 % total);
  for (let attempt = 0; ; attempt++) {
    const draw = createHmac('sha256', secret).update(`${number}:${entropy}:${attempt}`).digest().readUInt32BE(0);
    if (draw < limit) return faceAt(die, draw % total);
  }
}
