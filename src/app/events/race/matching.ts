import {
  findPool,
  listAllTasks,
  listOptions,
  mapTasks,
  type Option,
  type Pool,
  type SingleTask,
  type TaskSet,
  withIds,
} from '../../../engine/tasks.js';

// Matches the tasks of a corrected sheet with those that a race has, so that teams keep what they have drawn and done.

/**
 * Gives each item the id of the old or retired one with its name, so that what teams have drawn and done still means the
 * same tasks. A new name keeps an id only if the list was edited in place, since otherwise nothing says what it replaces.
 */
function keepIds<Item extends { readonly id?: number }>(
  before: readonly Item[],
  after: readonly Item[],
  getName: (item: Item) => string,
  { retired = [], firstUnused = 0, mayBeRenamed = () => true }: Matching<Item> = {},
): Item[] {
  const old = withIds(before);
  const known = [...old, ...withIds(retired)];
  const free = new Set(known);
  const matches = after.map((item) => known.find((one) => getName(one) === getName(item) && free.delete(one)));
  const isInPlace = old.length === after.length && matches.every((match, index) => !match || match === old[index]);
  let next = Math.max(firstUnused, ...known.map(({ id }) => id + 1));
  return after.map((item, index) => {
    const former = old[index];
    const id = matches[index]?.id ?? (isInPlace && former && mayBeRenamed(former, item) ? former.id : next++);
    return id === index ? item : { ...item, id };
  });
}

interface Matching<Item> {
  readonly retired?: readonly Item[];
  readonly firstUnused?: number;
  mayBeRenamed?(before: Item, after: Item): boolean;
}

/** Matches the tasks of one square or pool, and retires those that are gone. */
function matchList(
  before: readonly SingleTask[],
  after: readonly SingleTask[],
  retired: readonly Option[] = [],
  firstUnused: number,
): { tasks: SingleTask[]; retired?: Option[] } {
  const isOnlyTask = before.length === 1 && after.length === 1;
  // Among several tasks, one with another title and another text is a new task, though it has the old one's row.
  const mayBeRenamed = (was: SingleTask, is: SingleTask) => isOnlyTask || was.text === is.text;
  const tasks = keepIds(before, after, ({ title }) => title, { retired, firstUnused, mayBeRenamed });
  const ids = new Set(withIds(tasks).map(({ id }) => id));
  const gone = [...retired, ...withIds(before)].flatMap(({ id, title, count, points }) =>
    ids.has(id) ? [] : { id, title, count, points },
  );
  return { tasks, ...(gone.length > 0 && { retired: gone }) };
}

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
    const { tasks: matched, ...rest } = matchList(
      listOptions(old),
      [task, ...(task.options ?? [])],
      old.retired,
      firstUnused,
    );
    const [first, ...options] = matched;
    return [square, { ...first, ...(options.length > 0 && { options }), ...rest }];
  });
  const pools = withIds(keepIds<Pool>(before.pools ?? [], after.pools ?? [], ({ name }) => name)).map((pool) => {
    const old = withIds(before.pools ?? []).find(({ id }) => id === pool.id);
    return { ...pool, ...matchList(old?.tasks ?? [], pool.tasks, old?.retired, old ? firstUnused : 0) };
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
