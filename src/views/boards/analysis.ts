import { type Analysis, estimateSeconds, type JumpUse, SECONDS_PER_ROLL } from '../../analysis/analyze.js';
import type { ForkUse } from '../../analysis/forks.js';
import type { OutOfReach } from '../../analysis/generate.js';
import type { BoardAnalysis } from '../../app/model.js';
import { countNeeded, listAllTasks } from '../../engine/tasks.js';
import { joinWords, roundTo, say } from '../language.js';
import { formatChance, formatDuration, formatFigure, formatRanges, formatSampledChance } from '../numbers.js';
import { formatTaskFigures } from '../play/pictures.js';
import { clip, escapeText, fitItems, formatList } from '../text.js';
import { getTaskTitle } from '../titles.js';

/** A longer game gets a warning. */
const DRAGS_SECONDS = 45 * 60;

/** How a board plays, in sentences without markup. */
export function describeAnalysis(analysis: Analysis): string[] {
  const { unreachable } = analysis;
  const describeJump = (id: 'analysis-worst-snake' | 'analysis-best-ladder', busiest: JumpUse | null) =>
    busiest && say(id, { from: String(busiest.from), to: String(busiest.to), times: formatFigure(busiest.times, 2) });
  return [
    describeTurns(analysis),
    analysis.bestPlay && say('analysis-best-play'),
    ...describeTable(analysis),
    describeJump('analysis-worst-snake', analysis.worstSnake),
    describeJump('analysis-best-ladder', analysis.bestLadder),
    ...describeForks(analysis),
    unreachable.length > 0 && say('analysis-unreachable', { squares: formatRanges(unreachable) }),
    !analysis.settled && say('analysis-unsettled'),
    estimateSeconds(analysis) > DRAGS_SECONDS && `⚠️ ${say('analysis-drags')}`,
  ].filter((line) => typeof line === 'string');
}

const MAX_FORKS_TOLD = 4;

/** A forgotten end of a branch looks just like a shortcut that was meant. */
const describeShortcut = ({ first, last }: { first: number; last: number }) =>
  say('analysis-shortcut', {
    squares: first < last ? `${first}–${last}` : String(last),
    last: String(last),
    next: String(last + 1),
  });

/** How often each branch is the quicker one, and which never is. */
function describeForks({ forks }: Analysis): string[] {
  const isDecisive = ({ branches }: ForkUse) => branches.some(({ better }) => better > 0);
  const idle = forks.filter(isDecisive).flatMap(({ branches }) => branches.filter(({ better }) => better === 0));
  const lines = forks.slice(0, MAX_FORKS_TOLD).map((fork) => {
    const square = String(fork.at);
    if (!isDecisive(fork)) return say('analysis-fork-even', { square });
    const shares = fork.branches.map(({ via, better }) =>
      say('analysis-branch', { square: String(via), share: formatChance(better) }),
    );
    return say('analysis-fork', { square, branches: formatList(shares) });
  });
  const squares = clip(formatRanges([...new Set(idle.map(({ via }) => via))].sort((a, b) => a - b)), 100);
  return [
    ...lines,
    ...forks.slice(0, MAX_FORKS_TOLD).flatMap(({ shortcut }) => (shortcut ? describeShortcut(shortcut) : [])),
    ...(forks.length > MAX_FORKS_TOLD ? [say('analysis-more-forks', { forks: forks.length - MAX_FORKS_TOLD })] : []),
    ...(idle.length > 0 ? [say('analysis-branch-never', { squares })] : []),
  ];
}

export const describeTurns = (analysis: Analysis): string =>
  say(analysis.sampledGames === undefined ? 'analysis-turns' : 'analysis-turns-alone', {
    average: formatFigure(analysis.expectedTurns, 1),
    amount: roundTo(analysis.expectedTurns, 1),
    least: formatFigure(analysis.shortestTurns),
    median: formatFigure(analysis.medianTurns),
    most: formatFigure(analysis.percentile95Turns),
  });

function describeTable(analysis: Analysis): (string | false)[] {
  const { expectedRounds, players, winChanceBySeat: chances, sampledGames } = analysis;
  if (expectedRounds === null)
    return [
      analysis.hasItems ? say('analysis-too-long-with-items') : say('analysis-too-long-to-simulate', { players }),
    ];
  const seconds = estimateSeconds(analysis);
  const id = sampledGames ? 'analysis-table-estimated' : 'analysis-table';
  const digits = sampledGames ? 0 : 1;
  const table = { players, rounds: formatFigure(expectedRounds, digits), seconds: SECONDS_PER_ROLL };
  return [
    seconds > 3e7
      ? say(`${id}-over-a-year`, table)
      : say(id, {
          ...table,
          amount: roundTo(expectedRounds, digits),
          time: formatDuration(Math.max(1, Math.round(seconds / 60)) * 60_000),
        }),
    chances.length > 1 &&
      say('analysis-seats', { chances: chances.map(sampledGames ? formatSampledChance : formatChance).join(', ') }),
    sampledGames !== undefined &&
      say(analysis.hasItems ? 'analysis-estimated-items' : 'analysis-estimated', { games: sampledGames }),
  ];
}

/** Why no board could be generated. It mentions a size only if one was asked for. */
export function describeReach({ size, shortest, longest, nearest }: OutOfReach & { size?: number }): string {
  if (size === undefined)
    return Number.isFinite(nearest)
      ? say('analysis-nearest', { nearest: formatFigure(nearest, 1) })
      : say('analysis-none-playable-at-all');
  if (!Number.isFinite(nearest)) return say('analysis-none-playable', { size });
  const reach = { size, shortest: formatFigure(shortest, 1), nearest: formatFigure(nearest, 1) };
  return longest > 1e6
    ? say('analysis-reach-over-a-million', reach)
    : say('analysis-reach', { ...reach, longest: formatFigure(longest, 1) });
}

const SAMPLES = 3;

/** Summarises a board of tasks, one fact to a line. */
export function describeTasks({ course: { board }, tasks, pools = [], analysis }: BoardAnalysis): string[] {
  const all = Object.entries(tasks).map(([square, task]) => ({ square: Number(square), ...task }));
  const countKind = (kind: string) => board.squares.filter((square) => square.kind === kind).length;
  const singles = listAllTasks({ tasks, pools });
  const several = singles.filter((task) => task.count).length;
  const pictured = singles.filter(({ picture, file }) => picture ?? file).length;
  const canStopOn = (square: number) => !analysis.passed.includes(square);
  const bare = Array.from({ length: board.size }, (_, index) => index + 1).filter((at) => !tasks[at] && canStopOn(at));
  const passed = all.map(({ square }) => square).filter((square) => !canStopOn(square));
  const met = all.reduce((sum, task) => sum + (analysis.turnEnds[task.square] ?? 0) * countNeeded(task), 0);
  return [
    ...all
      .slice(0, SAMPLES)
      .map((task) =>
        joinWords(
          say('analysis-task', { square: String(task.square), title: escapeText(getTaskTitle(task), 60, 3) }),
          formatTaskFigures(task),
        ),
      ),
    Math.round(met) > 0 && say('analysis-tasks-met', { tasks: Math.round(met) }),
    pools.length > 0 &&
      say('analysis-pools', {
        pools: fitItems(
          pools.map((pool) => `${escapeText(pool.name, 20, 1)} (${pool.tasks.length})`),
          200,
        ),
      }),
    several > 0 && say('analysis-tasks-counted', { tasks: several }),
    pictured > 0 && say('analysis-tasks-pictured', { tasks: pictured }),
    analysis.stops.length > 0 && say('analysis-stops', { squares: formatRanges(analysis.stops) }),
    ...describeForks(analysis),
    say('analysis-jumps', { ladders: countKind('ladder'), snakes: countKind('snake') }),
    bare.length > 0 && say('analysis-no-task', { squares: formatRanges(bare) }),
    board.paths &&
      analysis.unreachable.length > 0 &&
      say('analysis-unreachable', { squares: formatRanges(analysis.unreachable) }),
    passed.length > 0 && say('analysis-tasks-passed', { squares: formatRanges(passed) }),
  ].filter((line) => typeof line === 'string');
}
