import type { Design } from '../../../boards/design.js';
import { makeDefaultTitle } from '../../../boards/design.js';
import { getSquaresAt, listStops } from '../../../engine/board.js';
import type { SingleTask, Task, TaskSet } from '../../../engine/tasks.js';
import type { RaceOptions } from '../../../store/model/game.js';

// From a board's tasks to a race's, by its settings: one task for every square, shuffling, and how many are drawn.

/** The pool of a race with shuffled tasks. No sheet can give a pool this name. */
const SHUFFLED = '';

export function layOutTasks(
  { board, tasks: given, pools = [] }: Design,
  { commonTask, shuffled, draws }: RaceOptions,
): TaskSet {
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
