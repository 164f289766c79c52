import type { Analysis } from './analyze.js';

/** A brisk table, with everyone watching. */
export const SECONDS_PER_ROLL = 6;

/** Where a table's rounds are unknown, one player's turns stand in for them. */
export const secondsAtTable = ({ expectedRounds, expectedRolls, expectedTurns, players }: Analysis): number =>
  (expectedRounds ?? expectedTurns) * players * (expectedRolls / expectedTurns) * SECONDS_PER_ROLL;
