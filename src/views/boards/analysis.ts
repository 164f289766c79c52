import type { Analysis, Busiest } from '../../analysis/analyze.js';
import { SECONDS_PER_ROLL, secondsAtTable } from '../../analysis/duration.js';
import type { OutOfReach } from '../../analysis/generate.js';
import { say } from '../language.js';
import { duration, figure, percent, roughPercent } from '../numbers.js';
import { ranges } from '../ranges.js';
import { rounded } from '../sentences.js';

/** Beyond this, a game drags. */
const DRAGS_SECONDS = 45 * 60;

/** How a board plays, in plain sentences with no markup. */
export function analysisInWords(analysis: Analysis): string[] {
  const { unreachable } = analysis;
  const jump = (id: 'analysis-worst-snake' | 'analysis-best-ladder', busiest: Busiest | null) =>
    busiest && say(id, { from: String(busiest.from), to: String(busiest.to), times: figure(busiest.times, 2) });
  return [
    turnsInWords(analysis),
    analysis.bestPlay && say('analysis-best-play'),
    ...tableInWords(analysis),
    jump('analysis-worst-snake', analysis.worstSnake),
    jump('analysis-best-ladder', analysis.bestLadder),
    unreachable.length > 0 && say('analysis-unreachable', { squares: ranges(unreachable) }),
    !analysis.settled && say('analysis-unsettled'),
    secondsAtTable(analysis) > DRAGS_SECONDS && `⚠️ ${say('analysis-drags')}`,
  ].filter((line) => typeof line === 'string');
}

export const turnsInWords = (analysis: Analysis): string =>
  say(analysis.sampledGames === undefined ? 'analysis-turns' : 'analysis-turns-alone', {
    average: figure(analysis.expectedTurns, 1),
    amount: rounded(analysis.expectedTurns, 1),
    least: figure(analysis.shortestTurns),
    median: figure(analysis.medianTurns),
    most: figure(analysis.percentile95Turns),
  });

function tableInWords(analysis: Analysis): (string | false)[] {
  const { expectedRounds, players, winChanceBySeat: chances, sampledGames } = analysis;
  if (expectedRounds === null) return [say('analysis-too-long-to-simulate', { players })];
  const seconds = secondsAtTable(analysis);
  const id = sampledGames ? 'analysis-table-estimated' : 'analysis-table';
  const digits = sampledGames ? 0 : 1;
  const table = { players, rounds: figure(expectedRounds, digits), seconds: SECONDS_PER_ROLL };
  return [
    seconds > 3e7
      ? say(`${id}-over-a-year`, table)
      : say(id, {
          ...table,
          amount: rounded(expectedRounds, digits),
          time: duration(Math.max(1, Math.round(seconds / 60)) * 60_000),
        }),
    chances.length > 1 &&
      say('analysis-seats', { chances: chances.map(sampledGames ? roughPercent : percent).join(', ') }),
    sampledGames !== undefined && say('analysis-estimated', { games: sampledGames }),
  ];
}

/** Why no board could be generated. It speaks of a size only if one was asked for. */
export function reachInWords({ size, shortest, longest, nearest }: OutOfReach & { size?: number }): string {
  if (size === undefined)
    return Number.isFinite(nearest)
      ? say('analysis-nearest', { nearest: figure(nearest, 1) })
      : say('analysis-none-playable-at-all');
  if (!Number.isFinite(nearest)) return say('analysis-none-playable', { size });
  const reach = { size, shortest: figure(shortest, 1), nearest: figure(nearest, 1) };
  return longest > 1e6
    ? say('analysis-reach-over-a-million', reach)
    : say('analysis-reach', { ...reach, longest: figure(longest, 1) });
}
