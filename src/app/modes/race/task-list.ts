import { isRefusal } from '../../../engine/refusal.js';
import type { StoredGame } from '../../../store/model/game.js';
import type { Queries } from '../../../store/store.js';
import type { Actor } from '../../actor.js';
import type { App } from '../../app.js';
import { paging } from '../../paging.js';
import { viewOf } from '../../play/view.js';
import type { Refusal } from '../../refusal.js';
import { playersRace } from './find.js';
import type { TaskList } from './model.js';
import { teamOf } from './teams.js';

const TASKS_PER_PAGE = 10;

/** For a private reply: a race's tasks or, if they are hidden, those that the member's team has reached. */
export async function listTasks(
  { store: { read } }: App,
  actor: Actor,
  gameId: string,
  wanted?: number,
): Promise<TaskList | Refusal> {
  const game = await playersRace(read, actor, gameId);
  if (isRefusal(game)) return game;
  const team = await teamOf(read, game, actor);
  let reached: Set<number> | undefined;
  if (game.options.event.hidden) {
    if (isRefusal(team)) return team;
    reached = await squaresReached(read, game, team.seat);
  }
  const all = [...(await read.races.tasks(game.id))]
    .filter(([square]) => reached?.has(square) ?? true)
    .map(([square, task]) => ({ square, task }))
    .sort((a, b) => a.square - b.square);
  const { page, pages, offset, size } = paging(all.length, TASKS_PER_PAGE, wanted);
  const ownSquare = isRefusal(team) ? undefined : team.position;
  return { game: viewOf(game), page, pages, items: all.slice(offset, offset + size), ownSquare };
}

/** Those on which it was given the task. A square that it passed over is not one. */
async function squaresReached({ log }: Queries, game: StoredGame<'race'>, seat: number): Promise<Set<number>> {
  const squares = new Set<number>();
  for (const { event } of await log.ofSeat(game, seat)) {
    if (event.type === 'rolled' && event.seat === seat && event.owes) squares.add(event.to);
    if (event.type === 'corrected' && event.seat === seat && (event.outcome.task ?? 'none') !== 'none')
      squares.add(event.outcome.position);
  }
  return squares;
}
