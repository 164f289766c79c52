import { findSum, pickFace, pickParts, sumWeights, type Weights } from '../engine/die.js';
import { type Draw, listDrawable } from '../engine/draws.js';
import type { TwoDice } from '../engine/events.js';
import type { Seat, Setup } from '../engine/game.js';
import { getGiftDie, type Item, toGift } from '../engine/items.js';
import { hmacUint32, sha256Hex } from './hashes.js';

// Derives dice from a game's secret. docs/dice.md publishes this recipe, and changing it would break every record.

export const createSecret = (): string => Buffer.from(crypto.getRandomValues(new Uint8Array(32))).toString('hex');

export const hashSecret = (secret: string): string => sha256Hex(secret);

/** The two dice of roll `number` under `throw: pick`. The first is the one that a single die would show. */
export const deriveDice = (secret: string, number: number, entropy: string, die: Weights): TwoDice => [
  deriveRoll(secret, number, entropy, die),
  deriveRoll(secret, number, `${entropy}:second`, die),
];

/** A whole number below `total`. Rejection sampling avoids a bias towards low ones. */
function derivePoint(secret: string, number: number, entropy: string, total: number): number {
  const limit = 2 ** 32 - (2 ** 32 % total);
  for (let attempt = 0; ; attempt++) {
    const draw = hmacUint32(secret, `${number}:${entropy}:${attempt}`);
    if (draw < limit) return draw % total;
  }
}

/** The face of roll `number` (from 1). */
export const deriveRoll = (secret: string, number: number, entropy: string, die: Weights): number =>
  pickFace(die, derivePoint(secret, number, entropy, sumWeights(die)));

/** With a sum of dice, the faces that add up to that roll. */
export const deriveParts = (secret: string, number: number, entropy: string, die: Weights): number[] | undefined =>
  findSum(die) && pickParts(die, derivePoint(secret, number, entropy, sumWeights(die)));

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

/**
 * Draws tasks for the event at log position `number`. Each is the roll of a fair die with a face for every task that can
 * come next.
 */
export function deriveDraw(
  secret: string,
  number: number,
  entropy: string,
  seat: Seat,
  draw: Draw,
  amount: number,
): number[] {
  const drawn: number[] = [];
  for (let nth = 1; nth <= amount; nth++) {
    const ids = listDrawable(seat, draw, drawn);
    if (ids.length > 0) drawn.push(ids[derivePoint(secret, number, `${entropy}:draw${nth}`, ids.length)] as number);
  }
  return drawn;
}

/** The gift for the move at log position `number`, should it end on a gift square. */
export const deriveGift = (secret: string, number: number, entropy: string, setup: Setup): Item =>
  toGift(deriveRoll(secret, number, `${entropy}:gift`, getGiftDie(setup)));
