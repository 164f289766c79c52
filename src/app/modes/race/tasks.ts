import { isLink } from '../../../boards/design.js';
import { seatOf } from '../../../engine/game.js';
import { isRefusal } from '../../../engine/refusal.js';
import type { LoadedGame } from '../../../store/model.js';
import type { Actor, App } from '../../app.js';
import { changeEvent, findEvent } from '../../community/find.js';
import { afterMoving } from '../../community/mode.js';
import type { TaskSheet } from '../../community/model.js';
import type { Refusal } from '../../model.js';
import { visibleGame } from '../../play/look.js';
import { teamOf } from './teams.js';

function refuseSquare({ setup: { mode, board } }: LoadedGame, square: number): Refusal | undefined {
  if (mode.kind !== 'race') return { refused: 'no-race' };
  return square >= 1 && square <= board.size ? undefined : { refused: 'off-board', most: board.size };
}

/** For players: their team's task, or any square's unless tasks are hidden. */
export async function readTask(
  { store: { read } }: App,
  actor: Actor,
  wanted?: number,
  gameId?: string,
): Promise<TaskSheet | Refusal> {
  const game = await visibleGame(read, actor, gameId);
  if (isRefusal(game)) return game;
  const team = await teamOf(read, game, actor);
  const own = isRefusal(team) ? undefined : seatOf(game, team);
  if (wanted !== undefined && (wanted !== own?.position || own.task === 'none')) {
    const refusal = refuseSquare(game, wanted) ?? (game.options.event?.hidden ? { refused: 'task-hidden' } : undefined);
    return refusal ?? { game, square: wanted, task: await read.races.task(game.id, wanted) };
  }
  if (isRefusal(team)) return team;
  const { position: square, task = 'none' } = seatOf(game, team);
  if (task === 'none') return { refused: 'no-task' };
  const last = (await read.proofs.ofGame(game.id)).findLast(({ seat }) => seat === team);
  return {
    game,
    square,
    seat: team,
    task: await read.races.task(game.id, square),
    rejection: last?.square === square ? last.reason : null,
  };
}

/** For moderators. */
export async function taskToEdit({ store: { read } }: App, actor: Actor, square: number): Promise<TaskSheet | Refusal> {
  const game = await findEvent(read, actor);
  return isRefusal(game)
    ? game
    : (refuseSquare(game, square) ?? { game, square, task: await read.races.task(game.id, square) });
}

/** An empty form takes the task away, which frees any team that is waiting on it. A wrong link loses nothing else. */
export async function saveTask(
  app: App,
  actor: Actor,
  gameId: string,
  square: number,
  fields: Readonly<Record<string, string>>,
): Promise<(TaskSheet & { badLink: boolean }) | Refusal> {
  const [title, text, link] = [fields.title, fields.text, fields.picture].map((field) => field?.trim() || undefined);
  const picture = link && isLink(link) ? link : undefined;
  const task = title || text || picture ? { title: title ?? `Square ${square}`, text, picture } : undefined;
  const outcome = await changeEvent(app, actor, gameId, async (edit) => {
    const refusal =
      refuseSquare(edit.game, square) ?? edit.act({ type: 'noted', what: 'task-set', square }, actor.userId);
    if (refusal) return refusal;
    await edit.queries.races.putTask(gameId, square, task);
    for (const seat of edit.game.seats.keys()) await afterMoving(edit, seat);
    return undefined;
  });
  return isRefusal(outcome) ? outcome : { game: outcome.game, square, task, badLink: link !== picture };
}
