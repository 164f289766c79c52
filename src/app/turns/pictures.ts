import type { Design } from '../../boards/design.js';
import type { Board } from '../../engine/board.js';
import { listAllTasks } from '../../engine/tasks.js';
import { skipUnreadable } from '../../store/errors.js';
import { isKind } from '../../store/model/game.js';
import type { Queries } from '../../store/store.js';
import type { Actor } from '../actor.js';
import { listOpenEvents } from '../play/find.js';

/**
 * The board for a game in turns, which has no tasks but shows their pictures. Any member can open such a game, so it
 * shows none while a race hides one of them.
 */
export async function withTaskPictures(queries: Queries, actor: Actor, { board, tasks }: Design): Promise<Board> {
  const pictures = Object.entries(tasks).flatMap(([square, { file }]) => (file ? [[square, file] as const] : []));
  if (pictures.length === 0) return board;
  const hidden = await listHiddenPictures(queries, actor);
  return pictures.some(([, file]) => hidden.has(file)) ? board : { ...board, pictures: Object.fromEntries(pictures) };
}

async function listHiddenPictures(queries: Queries, actor: Actor): Promise<Set<string | undefined>> {
  const { games, races } = queries;
  const hidden = new Set<string | undefined>();
  for (const { id } of await listOpenEvents(queries, actor)) {
    const game = await games.get(id).catch(skipUnreadable);
    if (!game || !isKind(game, 'race') || !game.options.event.hidden) continue;
    for (const { file } of listAllTasks(await races.getTaskSet(id))) hidden.add(file);
  }
  return hidden;
}
