import { parseCount } from '../../../boards/cells.js';
import { defaultTaskTitle, isLink, LIMITS } from '../../../boards/design.js';
import { isRefusal } from '../../../engine/refusal.js';
import type { StoredGame } from '../../../store/model/game.js';
import type { Task } from '../../../store/model/race.js';
import type { Queries } from '../../../store/store.js';
import type { Actor } from '../../actor.js';
import type { App } from '../../app.js';
import { readPictures } from '../../boards/pictures.js';
import { changeEventFor } from '../../community/change.js';
import { findOpenEvent } from '../../community/find.js';
import type { Agreement } from '../../community/model.js';
import type { Order } from '../../community/moderate.js';
import { viewOf } from '../../play/view.js';
import type { Refusal } from '../../refusal.js';
import { forModerators } from '../../rights.js';
import { followEditedTasks } from './edited-tasks.js';
import { asRace, inRace, playersRace } from './find.js';
import type { SavedTask, TaskView } from './model.js';
import { marksOf, withNewerEdits } from './task-form.js';
import { teamOf } from './teams.js';

// Reading and editing a race's tasks.

const refuseSquare = ({ setup: { board } }: StoredGame, square: number): Refusal | undefined =>
  square >= 1 && square <= board.size ? undefined : { refused: 'off-board', most: board.size };

async function taskOn({ races }: Queries, game: StoredGame<'race'>, square: number): Promise<TaskView | Refusal> {
  return refuseSquare(game, square) ?? { game: viewOf(game), square, task: await races.task(game.id, square) };
}

/** For players: their team's task, or any square's unless tasks are hidden. A link takes a stored picture's place. */
export async function readTask(app: App, actor: Actor, wanted?: number, gameId?: string): Promise<TaskView | Refusal> {
  const found = await visibleTask(app.store.read, actor, wanted, gameId);
  if (isRefusal(found)) return found;
  const view = { ...found, now: app.now() };
  if (!view.task?.file || view.task.picture) return view;
  const name = view.task.file;
  const data = (await readPictures(app.store.read, actor.guildId, [name])).get(name);
  return { ...view, picture: data && { name, data } };
}

async function visibleTask(read: Queries, actor: Actor, wanted?: number, gameId?: string): Promise<TaskView | Refusal> {
  const game = await playersRace(read, actor, gameId);
  if (isRefusal(game)) return game;
  const team = await teamOf(read, game, actor);
  const ownSquare = isRefusal(team) || (team.task ?? 'none') === 'none' ? undefined : team.position;
  if (wanted !== undefined && wanted !== ownSquare)
    return (
      refuseSquare(game, wanted) ??
      (game.options.event.hidden ? { refused: 'task-hidden' } : taskOn(read, game, wanted))
    );
  if (isRefusal(team)) return team;
  if (game.endedAt !== null) return { refused: 'event-is-over', title: game.options.event.title };
  if (game.state.phase === 'lobby') return { refused: 'event-not-started' };
  if (ownSquare === undefined) return { refused: team.status === 'finished' ? 'finished' : 'no-task' };
  const last = (await read.submissions.ofSeats(game.id, [team.seat])).at(-1);
  const rejection = last?.square === ownSquare ? last.reason : null;
  return { game: viewOf(game), square: ownSquare, team, task: await read.races.task(game.id, ownSquare), rejection };
}

export const taskToEdit = forModerators(
  async (
    { store: { read } },
    moderator,
    { event, square }: Order & { square: number },
  ): Promise<TaskView | Refusal> => {
    const game = asRace(await findOpenEvent(read, moderator, { event }));
    const view = isRefusal(game) ? game : await taskOn(read, game, square);
    return isRefusal(view) ? view : { ...view, marks: marksOf(view.task) };
  },
);

const isSameTask = (a?: Task, b?: Task) =>
  a?.title === b?.title && a?.text === b?.text && a?.picture === b?.picture && a?.count === b?.count;

/** A form that has no such field, or no number in it, leaves the count as it is. */
function countFrom(typed: string | undefined, before: Task | undefined): number | undefined {
  const count = typed === undefined ? undefined : parseCount(typed.trim() || '1');
  if (count === undefined || count < 1 || count > LIMITS.count) return before?.count;
  return count > 1 ? count : undefined;
}

function taskFrom(fields: Readonly<Record<string, string>>, square: number, before?: Task): Task | undefined {
  const [title, text, link] = [fields.title, fields.text, fields.picture].map((field) => field?.trim() || undefined);
  const picture = link && isLink(link) ? link : undefined;
  if (!title && !text && !picture) return undefined;
  // The form has no field for a stored picture.
  return { ...before, title: title ?? defaultTaskTitle(square), text, picture, count: countFrom(fields.count, before) };
}

/**
 * An empty form takes the task away, which frees any team that is on it. On the last square that finishes the team, and
 * so may end the race. A wrong link loses nothing else.
 */
export const saveTask = forModerators(
  (
    app,
    moderator,
    gameId: string,
    square: number,
    form: Readonly<Record<string, string>>,
    { winner, marks }: { marks?: string } & Agreement = {},
  ) => {
    let fields = form;
    let before: Task | undefined;
    let task: Task | undefined;
    const work = inRace(async (change) => {
      before = await change.queries.races.task(gameId, square);
      fields = withNewerEdits(form, marks, before);
      task = taskFrom(fields, square, before);
      const refusal = refuseSquare(change.game, square);
      if (refusal || isSameTask(before, task)) return refusal;
      await change.queries.races.putTask(gameId, square, task);
      const noted = await change.act({ type: 'noted', what: 'task-set', square }, { by: moderator });
      return noted ?? followEditedTasks(change, [square]);
    });
    const report = async (): Promise<SavedTask> => ({
      square,
      task,
      replaced: isSameTask(before, task) ? undefined : before,
      badLink: (fields.picture?.trim() || undefined) !== task?.picture,
      badCount: task !== undefined && !!fields.count?.trim() && parseCount(fields.count.trim()) !== (task.count ?? 1),
    });
    return changeEventFor(app, moderator, { id: gameId }, work, report, {
      act: { kind: 'task-removal', square },
      winner,
    });
  },
);
