import type { Analysis, Busiest } from '../../analysis/analyze.js';
import { SECONDS_PER_ROLL, secondsAtTable } from '../../analysis/duration.js';
import { ranges } from '../ranges.js';
import { count, duration, figure, percent, roughPercent } from '../text.js';

/** Beyond this, a game drags. */
const DRAGS_SECONDS = 45 * 60;

/** How a board plays, in plain sentences with no markup. */
export function analysisInWords(analysis: Analysis): string[] {
  const { expectedTurns, sampledGames, unreachable } = analysis;
  const jump = (what: string, busiest: Busiest | null) =>
    busiest && `${what}: ${busiest.from}→${busiest.to}, ${figure(busiest.times, 2)} times per player.`;
  return [
    `One player${sampledGames === undefined ? '' : ' alone'} needs ${figure(expectedTurns, 1)} turns on average: ${figure(analysis.shortestTurns)} at the least, half within ${figure(analysis.medianTurns)}, and 95% within ${figure(analysis.percentile95Turns)}.`,
    analysis.bestPlay && 'These figures assume best play: always the die that leaves the fewest turns.',
    ...tableInWords(analysis),
    jump('The snake that bites most', analysis.worstSnake),
    jump('The ladder most climbed', analysis.bestLadder),
    unreachable.length > 0 && `Nobody can reach ${ranges(unreachable)}.`,
    !analysis.settled && 'This board is so slow that only the average and the least are exact.',
    secondsAtTable(analysis) > DRAGS_SECONDS &&
      '⚠️ This game would drag. Shorten the snakes near the finish, add ladders, or use a smaller board.',
  ].filter((line) => typeof line === 'string');
}

function tableInWords(analysis: Analysis): (string | false)[] {
  const { expectedRounds, players, winChanceBySeat: chances, sampledGames } = analysis;
  if (expectedRounds === null)
    return [`Bumps rule out exact figures for ${count(players, 'player')}, and such games are too long to simulate.`];
  const seconds = secondsAtTable(analysis);
  const time = seconds > 3e7 ? 'over a year' : `about ${duration(Math.max(1, Math.round(seconds / 60)) * 60_000)}`;
  const rounds = sampledGames ? `about ${figure(expectedRounds)}` : figure(expectedRounds, 1);
  return [
    `A table of ${count(players, 'player')} takes ${rounds} rounds: ${time} at ${SECONDS_PER_ROLL} seconds a roll.`,
    chances.length > 1 &&
      `Chance of winning by seat: ${chances.map(sampledGames ? roughPercent : percent).join(', ')}.`,
    sampledGames !== undefined &&
      `Bumps make players affect each other, so the table's figures are estimates from ${count(sampledGames, 'simulated game')}. The others are for a player alone.`,
  ];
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
