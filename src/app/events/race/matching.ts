import {
  findPool,
  listAllTasks,
  listOptions,
  mapTasks,
  type Pool,
  type SingleTask,
  type TaskSet,
  withIds,
} from '../../../engine/tasks.js';

// Matches the tasks of a corrected sheet with those that a race has, so that teams keep what they have drawn and done.

/**
 * Gives each item the id of the old one with its name, so that what teams have drawn and done still means the same
 * tasks. A new name keeps an id only if the list was edited in place, since otherwise nothing says what it replaces.
 */
function keepIds<Item extends { readonly id?: number }>(
  before: readonly Item[],
  after: readonly Item[],
  getName: (item: Item) => string,
  firstUnused = 0,
): Item[] {
  const old = withIds(before);
  const free = new Set(old);
  const matches = after.map((item) => old.find((one) => getName(one) === getName(item) && free.delete(one)));
  const isInPlace = old.length === after.length && matches.every((match, index) => !match || match === old[index]);
  let next = old.length > 0 ? Math.max(firstUnused, ...old.map(({ id }) => id + 1)) : 0;
  return after.map((item, index) => {
    const id = (isInPlace ? old[index] : matches[index])?.id ?? next++;
    return id === index ? item : { ...item, id };
  });
}

const getTitle = ({ title }: SingleTask) => title;

/**
 * Matches a corrected sheet's tasks with the race's. One whose title is unchanged also keeps its stored picture. New
 * ids begin at `firstUnused` or above, so that none revives the proof for a task that was dropped earlier.
 */
export function matchTasks(before: TaskSet, given: TaskSet, firstUnused: number): TaskSet {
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
    const [first, ...options] = keepIds<SingleTask>(
      listOptions(old),
      [task, ...(task.options ?? [])],
      getTitle,
      firstUnused,
    );
    return [square, { ...first, ...(options.length > 0 && { options }) }];
  });
  const pools = withIds(keepIds<Pool>(before.pools ?? [], after.pools ?? [], ({ name }) => name)).map((pool) => {
    const old = withIds(before.pools ?? []).find(({ id }) => id === pool.id);
    return { ...pool, tasks: keepIds(old?.tasks ?? [], pool.tasks, getTitle, firstUnused) };
  });
  return { tasks: Object.fromEntries(tasks), pools };
}

/**
 * A list of pooled tasks with no numbers gets a square for each row. In a race that has begun, a row more or less must
 * change only its pool, so this gives the squares their old draws, if the sheet still has those pools.
 */
export function keepDraws(current: TaskSet, next: TaskSet): TaskSet {
  const canDraw = ({ tasks }: TaskSet) => Object.values(tasks).every((task) => findPool(task, next.pools));
  return next.pools?.length && canDraw(current) && canDraw(next) ? { ...next, tasks: current.tasks } : next;
}
