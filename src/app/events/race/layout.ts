import type { Design } from '../../../boards/design.js';
import { makeDefaultTitle } from '../../../boards/design.js';
import { getSquaresAt, listStops } from '../../../engine/board.js';
import {
  listAllTasks,
  listOptions,
  mapTasks,
  type Pool,
  type SingleTask,
  type Task,
  type TaskSet,
  withIds,
} from '../../../engine/tasks.js';
import type { RaceOptions } from '../../../store/model/game.js';

// From a board's tasks to a race's: laid out by the race's settings, and matched with those that it had before.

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

/**
 * Gives each item the id of the old one with its name, or else of the one that stood in its place and is gone. So what
 * teams have drawn and done still means the same tasks.
 */
function keepIds<Item extends { readonly id?: number }>(
  before: readonly Item[],
  after: readonly Item[],
  getName: (item: Item) => string,
): Item[] {
  const old = withIds(before);
  const free = new Set(old);
  const take = (found: (typeof old)[number] | undefined) => (found && free.delete(found) ? found.id : undefined);
  const ids = after.map((item) => take(old.find((one) => free.has(one) && getName(one) === getName(item))));
  let next = Math.max(-1, ...old.map(({ id }) => id)) + 1;
  return after.map((item, index) => {
    const id = ids[index] ?? take(old[index]) ?? next++;
    return id === index ? item : { ...item, id };
  });
}

const getTitle = ({ title }: SingleTask) => title;

/** Matches a corrected sheet's tasks with the race's. One whose title is unchanged also keeps its stored picture. */
export function matchTasks(before: TaskSet, given: TaskSet): TaskSet {
  const pooled = listAllTasks({ tasks: {}, pools: before.pools });
  const after = mapTasks(given, (task, square) => {
    const here = square === undefined ? undefined : before.tasks[square];
    const { file } =
      (here ? listOptions(here) : square === undefined ? pooled : []).find(({ title }) => title === task.title) ?? {};
    return file && !task.file ? { ...task, file } : task;
  });

  const tasks = Object.entries(after.tasks).map(([square, task]) => {
    const old = before.tasks[Number(square)];
    if (!old || task.draw) return [square, task];
    const [first, ...options] = keepIds<SingleTask>(listOptions(old), [task, ...(task.options ?? [])], getTitle);
    return [square, { ...first, ...(options.length > 0 && { options }) }];
  });
  const pools = withIds(keepIds<Pool>(before.pools ?? [], after.pools ?? [], ({ name }) => name)).map((pool) => {
    const old = withIds(before.pools ?? []).find(({ id }) => id === pool.id);
    return { ...pool, tasks: keepIds(old?.tasks ?? [], pool.tasks, getTitle) };
  });
  return { tasks: Object.fromEntries(tasks), pools };
}
