import type { Design } from '../../../boards/design.js';
import { makeDefaultTitle } from '../../../boards/design.js';
import { getSquaresAt, listStops } from '../../../engine/board.js';
import type { Setup } from '../../../engine/game.js';
import { isAllowed } from '../../../engine/items.js';
import type { SingleTask, Task, TaskSet } from '../../../engine/tasks.js';
import { mapTasks } from '../../../engine/tasks.js';
import type { RaceOptions } from '../../../store/model/game.js';

// From a board's tasks to a race's, by its settings: one task for every square, shuffling, how many are drawn, and
// which rewards are allowed.

/** The pool of a race with shuffled tasks. No sheet can give a pool this name. */
const SHUFFLED = '';

export function layOutTasks(
  design: Design,
  { commonTask, shuffled, draws }: RaceOptions,
  mode: Setup['mode'],
): TaskSet {
  const { board } = design;
  const { tasks: given, pools = [] } = mapTasks(design, (task) =>
    task.reward && !isAllowed({ mode }, task.reward) ? { ...task, reward: undefined } : task,
  );
  const tasks: Record<number, Task> = { ...given };
  const leadsAway = (square: number) =>
    getSquaresAt(board, square).some(({ kind }) => kind === 'ladder' || kind === 'snake' || kind === 'spring');
  for (let square = 1; commonTask && square <= board.size; square++)
    if (!leadsAway(square)) tasks[square] ??= { title: commonTask };

  const pooled: SingleTask[] = [];
  for (const [key, task] of Object.entries(tasks)) {
    const square = Number(key);
    if (shuffled && !task.draw && !task.options && !listStops(board).includes(square)) {
      pooled.push(task);
      tasks[square] = { title: makeDefaultTitle(square), draw: { pool: SHUFFLED, amount: 1 } };
    }
    const { draw } = tasks[square] as Task;
    if (draw && draws)
      tasks[square] = { ...(tasks[square] as Task), draw: { ...draw, amount: draws.amount }, choose: draws.choose };
  }
  return { tasks, pools: pooled.length > 0 ? [...pools, { name: SHUFFLED, tasks: pooled }] : pools };
}
