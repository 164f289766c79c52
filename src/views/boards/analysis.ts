import type { Analysis, Busiest } from '../../analysis/analyze.js';
import { ranges } from '../ranges.js';
import { count, duration, figure, percent } from '../text.js';

/** A brisk table, with everyone watching. */
const SECONDS_PER_ROLL = 6;
/** Beyond this, a game drags. */
const DRAGS_SECONDS = 45 * 60;

/** How a board plays, in plain sentences with no markup. */
export function analysisInWords(analysis: Analysis): string[] {
  const { expectedTurns, expectedRolls, expectedRounds, players, winChanceBySeat: chances, unreachable } = analysis;
  const seconds = expectedRounds * players * (expectedRolls / expectedTurns) * SECONDS_PER_ROLL;
  const time = seconds > 3e7 ? 'over a year' : `about ${duration(Math.max(1, Math.round(seconds / 60)) * 60_000)}`;
  const jump = (what: string, busiest: Busiest | null) =>
    busiest && `${what}: ${busiest.from}→${busiest.to}, ${figure(busiest.times, 2)} times per player.`;
  return [
    `One player needs ${figure(expectedTurns, 1)} turns on average: ${figure(analysis.shortestTurns)} at the least, half within ${figure(analysis.medianTurns)}, and 95% within ${figure(analysis.percentile95Turns)}.`,
    `A table of ${count(players, 'player')} takes ${figure(expectedRounds, 1)} rounds: ${time} at ${SECONDS_PER_ROLL} seconds a roll.`,
    chances.length > 1 && `Chance of winning by seat: ${chances.map(percent).join(', ')}.`,
    jump('The snake that bites most', analysis.worstSnake),
    jump('The ladder most climbed', analysis.bestLadder),
    unreachable.length > 0 && `Nobody can reach ${ranges(unreachable)}.`,
    !analysis.exact && 'This board is so slow that only the average and the least are exact.',
    seconds > DRAGS_SECONDS &&
      '⚠️ This game would drag. Shorten the snakes near the finish, add ladders, or use a smaller board.',
  ].filter((line) => typeof line === 'string');
}

export function reachInWords({
  size,
  shortest,
  longest,
  nearest,
}: {
  size: number;
  shortest: number;
  longest: number;
  nearest: number;
}): string {
  if (!Number.isFinite(nearest))
    return `No board of ${size} squares was found that can be finished with these rules and this die. Change one of them.`;
  const most = longest > 1e6 ? 'over a million' : figure(longest, 1);
  return `On ${size} squares, well-spread boards run from about ${figure(shortest, 1)} to ${most} turns, and the nearest found took ${figure(nearest, 1)}. Ask for a length well inside that range, or change the size or the seed.`;
}
