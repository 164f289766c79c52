import type { Reward } from './items.js';
// The tasks of a race. They are kept apart from the board, since a game's public record includes the board. The log
// knows a task only by its id.

/** The most tasks that a team chooses among on one square. */
export const MAX_OPTIONS = 10;

export interface SingleTask {
  readonly title: string;
  readonly text?: string;
  /** An https link. */
  readonly picture?: string;
  /** The file name of a picture that came with the sheet. */
  readonly file?: string;
  /** How many times it must be done, if more than once. */
  readonly count?: number;
  readonly points?: number;
  readonly reward?: Reward;
  /** Identifies it among the tasks of its square or pool, also after an edit. By default that is its index. */
  readonly id?: number;
}

/** What a team must do on a square: this task, a choice among it and its `options`, or tasks drawn from a pool. */
export interface Task extends SingleTask {
  readonly options?: readonly SingleTask[];
  /** How many of the square's tasks must be done, if more than one. */
  readonly choose?: number;
  /** The square then has no task of its own. Its `points` and `reward` are for a drawn task that states none. */
  readonly draw?: { readonly pool: string; readonly amount: number };
  /** The options that a corrected sheet removed. They still count for a team that has done them. */
  readonly retired?: readonly Option[];
}

export interface Pool {
  readonly name: string;
  readonly tasks: readonly SingleTask[];
  /** Identifies it also after an edit. By default that is its index. */
  readonly id?: number;
  /** The tasks that a corrected sheet removed. They still count for a team that has done them. */
  readonly retired?: readonly Option[];
}

export interface TaskSet {
  /** By square. */
  readonly tasks: Readonly<Record<number, Task>>;
  readonly pools?: readonly Pool[];
}

/** One of the tasks that a team can send proof for. */
export type Option = SingleTask & { readonly id: number };

/** How far a seat is with the tasks on its square. */
export interface Progress {
  /** How many are approved of the count of the task with id 0. */
  readonly done?: number;
  /** The same for the other tasks, by id. */
  readonly tallies?: Readonly<Record<number, number>>;
  /** The ids of the pool and the tasks that it drew here. */
  readonly drawn?: { readonly pool: number; readonly tasks: readonly number[] };
}

export const withIds = <Item extends { readonly id?: number }>(items: readonly Item[]): (Item & { id: number })[] =>
  items.map((item, index) => ({ ...item, id: item.id ?? index }));

/** A square's own tasks. One that draws has none. */
export const listOptions = ({ options = [], choose: _, retired: __, draw, ...first }: Task): Option[] =>
  draw ? [] : withIds([first, ...options]);

export const joinTitles = (task: Task | undefined): string | null =>
  (task &&
    listOptions(task)
      .map(({ title }) => title)
      .join(' / ')) ||
  null;

export const findPool = ({ draw }: Task, pools: readonly Pool[] = []) =>
  withIds(pools).find(({ name }) => name === draw?.pool);

/** Every task that a team on this square could get. */
export function listPossible(task: Task, pools?: readonly Pool[]): Option[] {
  if (!task.draw) return listOptions(task);
  return withIds(findPool(task, pools)?.tasks ?? []).map((one) => ({
    ...(task.reward && { reward: task.reward }),
    ...one,
    points: one.points ?? task.points,
  }));
}

/** The square's task as this seat has it: with what it drew in place of the draw, and the removed tasks that it has done. */
export function assignTask(task: Task, pools: readonly Pool[] | undefined, progress: Progress): Task {
  const pool = findPool(task, pools);
  const done = ((pool ?? task).retired ?? []).filter((option) => isDone(option, progress));
  if (!task.draw) return done.length > 0 ? { ...task, options: [...(task.options ?? []), ...done] } : task;
  if (!pool || pool.id !== progress.drawn?.pool) return task;
  const possible = listPossible(task, [{ ...pool, tasks: [...withIds(pool.tasks), ...done] }]);
  const [first, ...options] = progress.drawn.tasks.flatMap((id) => possible.find((one) => one.id === id) ?? []);
  if (!first) return task;
  return options.length > 0 ? { ...first, options, choose: task.choose } : first;
}

/** How many of a square's tasks must be done. */
export const countNeeded = ({ choose = 1, options = [], draw }: Task): number =>
  Math.min(choose, draw?.amount ?? options.length + 1);

export const getTally = ({ done = 0, tallies }: Progress, id = 0): number => (id === 0 ? done : (tallies?.[id] ?? 0));

export const withTally = <Of extends Progress>(seat: Of, id = 0, tally: number): Of =>
  id === 0 ? { ...seat, done: tally } : { ...seat, tallies: { ...seat.tallies, [id]: tally } };

/** How many proofs have counted on this square. */
export const sumTallies = ({ done = 0, tallies = {} }: Progress): number =>
  Object.values(tallies).reduce((sum, tally) => sum + tally, done);

const isDone = ({ id, count = 1 }: Option, progress: Progress) => getTally(progress, id) >= count;

export const listDone = (task: Task, progress: Progress): Option[] =>
  listOptions(task).filter((option) => isDone(option, progress));

/** The points for what is done of a square's tasks. `usual` is what one gives that states none. */
export const countPoints = (task: Task, progress: Progress, usual: number): number =>
  listDone(task, progress)
    .map(({ points = usual }) => points)
    .sort((a, b) => b - a)
    .slice(0, countNeeded(task))
    .reduce((sum, points) => sum + points, 0);

/** Changes every task of a set. `square` is undefined for one in a pool. */
export function mapTasks<Set extends TaskSet>(
  set: Set,
  change: <One extends SingleTask>(task: One, square?: number) => One,
): Set {
  const tasks = Object.entries(set.tasks).map(([square, task]) => {
    const options = task.options?.map((option) => change(option, Number(square)));
    return [square, { ...change(task, Number(square)), ...(options && { options }) }];
  });
  const pools = set.pools?.map((pool) => ({ ...pool, tasks: pool.tasks.map((task) => change(task)) }));
  return { ...set, tasks: Object.fromEntries(tasks), ...(pools && { pools }) };
}

export const listAllTasks = ({ tasks, pools = [] }: TaskSet): SingleTask[] => [
  ...Object.values(tasks).flatMap(listOptions),
  ...pools.flatMap((pool) => pool.tasks),
];

/** Every task of these pools, with its pool's name, by the ids of both, as in "0.3". */
export const indexPooled = (pools: readonly Pool[] = []): Map<string, Option & { pool: string }> =>
  new Map(
    withIds(pools).flatMap(({ id, name, tasks }) =>
      withIds(tasks).map((task) => [`${id}.${task.id}`, { ...task, pool: name }]),
    ),
  );

export const hasRewards = (set: TaskSet): boolean =>
  [...Object.values(set.tasks), ...listAllTasks(set)].some(({ reward }) => reward);
