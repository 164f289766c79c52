import type { StoredGame } from '../../../store/model/game.js';
import type { Queries } from '../../../store/store.js';
import type { TaskSigns } from '../../boards/model.js';

/** What everyone may see of a race's tasks, which is nothing if they are hidden. */
export async function publicTasks({ races }: Queries, game: StoredGame<'race'>): Promise<TaskSigns> {
  if (game.options.event.hidden) return {};
  const tasks = [...(await races.tasks(game.id))];
  return Object.fromEntries(tasks.map(([square, { title, count, file }]) => [square, { title, count, file }]));
}
