import { createHash } from 'node:crypto';
import type { Design } from '../../../boards/design.js';
import type { Board } from '../../../engine/board.js';
import type { Square } from '../../../engine/square.js';
import type { Source } from '../../../store/model/game.js';
import type { Task } from '../../../store/model/race.js';
import type { GameChange } from '../../change/game-change.js';
import type { BoardChange, TaskChange } from '../../community/panel-model.js';

// How a sheet differs from a race.

/** Keeps which sheet and columns the race's tasks came from, so that a corrected file is read the same way. */
export async function rememberSource(change: GameChange<'race'>, source: Source | undefined): Promise<void> {
  const { options } = change.game;
  if (source) await change.setOptions({ ...options, event: { ...options.event, source } });
}

/** The same for equal values, in whatever order their keys are. */
const spelled = (value: object = {}) =>
  JSON.stringify(
    Object.entries(value)
      .filter(([, part]) => part !== undefined)
      .sort(([a], [b]) => (a < b ? -1 : 1)),
  );

export function versionOfTasks(tasks: ReadonlyMap<number, Task>): string {
  const rows = [...tasks].sort(([a], [b]) => a - b).map(([square, task]) => square + spelled(task));
  return createHash('sha256').update(rows.join('\n')).digest('hex');
}

/** The sheet's tasks count only as far as square `size`. */
export function taskChanges(current: ReadonlyMap<number, Task>, { tasks }: Design, size: number): TaskChange[] {
  return [...new Set([...current.keys(), ...Object.keys(tasks).map(Number)])]
    .sort((a, b) => a - b)
    .map((square) => ({ square, before: current.get(square), after: square <= size ? tasks[square] : undefined }))
    .filter(({ before, after }) => spelled(before) !== spelled(after));
}

function without(squares: readonly Square[], others: readonly Square[]): Square[] {
  const known = new Set(others.map((square) => spelled(square)));
  return squares.filter((square) => !known.has(spelled(square)));
}

export function boardChange(before: Board, after: Board): BoardChange | undefined {
  const [added, removed] = [without(after.squares, before.squares), without(before.squares, after.squares)];
  const notesDiffer = spelled(before.notes) !== spelled(after.notes);
  const differs = before.size !== after.size || added.length + removed.length > 0 || notesDiffer;
  return differs ? { size: after.size, added, removed, notesDiffer } : undefined;
}

/** A sheet that comes without its pictures takes none from a task that keeps its title. */
export const withKeptPictures = (tasks: Design['tasks'], current: ReadonlyMap<number, Task>): Design['tasks'] =>
  Object.fromEntries(
    Object.entries(tasks).map(([square, task]) => {
      const { title, file } = current.get(Number(square)) ?? {};
      return [square, file && title === task.title ? { ...task, file: task.file ?? file } : task];
    }),
  );
