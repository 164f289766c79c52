import type { PlanPreview } from '../../../app/model.js';
import { isSkippable } from '../../../engine/race.js';
import { countNeeded, listPossible, type Option, type Task } from '../../../engine/tasks.js';
import { joinWords, say } from '../../language.js';
import { formatFigure, formatRanges } from '../../numbers.js';

/** About how much the winner of a planned race will have to do. */
export function describeForecast({ setup, analysis, tasks, pools }: PlanPreview<'race'>): string {
  const { solo, byPoints, earned } = setup.mode;
  const racer = solo ? 'player' : 'team';
  const taskSquares = Object.keys(tasks).map(Number);
  if (taskSquares.length === 0) return say('race-forecast-no-tasks', { racer });
  const { turnEnds, expectedRounds, expectedTurns, players } = analysis;
  // The first to finish needs fewer turns than average, but still meets every stop and the last square.
  const luck = byPoints ? 1 : (expectedRounds ?? expectedTurns) / expectedTurns;
  const expectVisits = (square: number) => {
    const visits = turnEnds[square] ?? 0;
    return isSkippable(setup, square) ? visits * luck : Math.max(Math.min(1, visits), visits * luck);
  };
  const sumOverSquares = (weigh: (task: Task, square: number) => number) =>
    taskSquares.reduce((sum, square) => sum + expectVisits(square) * weigh(tasks[square] as Task, square), 0);
  /** Nobody knows which of a square's tasks will be drawn or chosen, so each counts as their average. */
  const sumOverTasks = (weigh: (option: Option) => number) =>
    sumOverSquares((task) => {
      const possible = listPossible(task, pools);
      return (
        (countNeeded(task) * possible.reduce((sum, option) => sum + weigh(option), 0)) / Math.max(1, possible.length)
      );
    });

  const stops = sumOverSquares((task, square) =>
    square < setup.board.size && !isSkippable(setup, square) ? countNeeded(task) : 0,
  );
  const [tasksMet, items] = [sumOverTasks(() => 1), sumOverTasks(({ count = 1 }) => count)];
  const points = Math.round(sumOverTasks((option) => option.points ?? Number(byPoints ?? false)));
  const free = [...turnEnds.keys()].filter(
    (square) =>
      square > 0 && square < setup.board.size && !analysis.passed.includes(square) && !taskSquares.includes(square),
  );
  const needs = { players, tasks: formatFigure(tasksMet, 1), amount: Math.round(tasksMet * 10) / 10 };
  const toWin =
    stops > 0
      ? say(`race-forecast-${racer}s-and-stops`, { ...needs, stops: formatFigure(stops, 1) })
      : say(`race-forecast-${racer}s`, needs);
  return joinWords(
    byPoints ? say('race-forecast-whole-way', { tasks: needs.tasks }) : toWin,
    items > tasksMet && say('race-forecast-counts', { total: formatFigure(items) }),
    points > 0 && say('race-forecast-points', { points }),
    earned && say('race-forecast-earned', { most: setup.die.length }),
    free.length > 0 && say('race-forecast-gaps', { racer, squares: formatRanges(free) }),
  );
}
