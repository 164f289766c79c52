import { defaultTaskTitle, isLink } from '../../../boards/design.js';
import { isRefusal } from '../../../engine/refusal.js';
import type { StoredGame, Task } from '../../../store/model.js';
import type { Queries } from '../../../store/store.js';
import type { Actor } from '../../actor.js';
import type { App } from '../../app.js';
import { readPictures } from '../../boards/pictures.js';
import type { Changed } from '../../change/run.js';
import { changeGame } from '../../change/run.js';
import { changeEventFor } from '../../community/change.js';
import { findOpenEvent } from '../../community/find.js';
import { rollInEvent } from '../../community/mode.js';
import type { Order } from '../../community/moderate.js';
import { refuseOutsideHours } from '../../community/schedule.js';
import { viewOf } from '../../play/view.js';
import type { Refusal } from '../../refusal.js';
import { forModerators } from '../../rights.js';
import { asRace, inRace, playersRace } from './find.js';
import type { SavedTask, TaskView } from './model.js';
import { actingTeam, teamOf } from './teams.js';

// Reading, swapping and editing a race's tasks.

const refuseSquare = ({ setup: { board } }: StoredGame, square: number): Refusal | undefined =>
  square >= 1 && square <= board.size ? undefined : { refused: 'off-board', most: board.size };

async function taskOn({ races }: Queries, game: StoredGame<'race'>, square: number): Promise<TaskView | Refusal> {
  return refuseSquare(game, square) ?? { game: viewOf(game), square, task: await races.task(game.id, square) };
}

/** For players: their team's task, or any square's unless tasks are hidden. A link takes a stored picture's place. */
export async function readTask(app: App, actor: Actor, wanted?: number, gameId?: string): Promise<TaskView | Refusal> {
  const view = await visibleTask(app.store.read, actor, wanted, gameId);
  if (isRefusal(view) || !view.task?.file || view.task.picture) return view;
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
  if (game.endedAt !== null) return { refused: 'event-ended', title: game.options.event.title };
  if (ownSquare === undefined) return { refused: team.status === 'finished' ? 'finished' : 'no-task' };
  const last = (await read.submissions.ofGame(game.id)).findLast(({ seat }) => seat === team.seat);
  const rejection = last?.square === ownSquare ? last.reason : null;
  return { game: viewOf(game), square: ownSquare, team, task: await read.races.task(game.id, ownSquare), rejection };
}

/** The button names the moment at which the team got its task, so a second press spends no second reroll. */
export const reroll = (app: App, actor: Actor, gameId: string, seat: number, moment: number): Changed =>
  changeGame(
    app,
    actor,
    gameId,
    inRace(async (change) => {
      const team = await actingTeam(change, actor);
      if (isRefusal(team)) return team;
      if (team.seat !== seat || team.since !== moment) return { refused: 'stale' };
      return refuseOutsideHours(change) ?? rollInEvent(change, seat, true, { by: actor });
    }),
  );

export const taskToEdit = forModerators(
  async (
    { store: { read } },
    moderator,
    { event, square }: Order & { square: number },
  ): Promise<TaskView | Refusal> => {
    const game = asRace(await findOpenEvent(read, moderator, { event }));
    return isRefusal(game) ? game : taskOn(read, game, square);
  },
);

const isSameTask = (a?: Task, b?: Task) => a?.title === b?.title && a?.text === b?.text && a?.picture === b?.picture;

/**
 * An empty form takes the task away, which frees any team that is on it. On the last square that finishes the team, and
 * so `mayEnd` the race. A wrong link loses nothing else.
 */
export const saveTask = forModerators(
  (
    app,
    moderator,
    gameId: string,
    square: number,
    fields: Readonly<Record<string, string>>,
    mayEnd: boolean = false,
  ) => {
    const [title, text, link] = [fields.title, fields.text, fields.picture].map((field) => field?.trim() || undefined);
    const picture = link && isLink(link) ? link : undefined;
    const typed = title || text || picture ? { title: title ?? defaultTaskTitle(square), text, picture } : undefined;
    let before: Task | undefined;
    let task: Task | undefined;
    const work = inRace(async (change) => {
      before = await change.queries.races.task(gameId, square);
      // The form has no fields for a stored picture or a count.
      task = typed && { ...before, ...typed };
      const refusal = refuseSquare(change.game, square);
      if (refusal || isSameTask(before, task)) return refusal;
      await change.queries.races.putTask(gameId, square, task);
      return change.act({ type: 'noted', what: 'task-set', square }, { by: moderator });
    });
    const report = async (): Promise<SavedTask> => ({
      square,
      task,
      replaced: isSameTask(before, task) ? undefined : before,
      badLink: link !== picture,
    });
    return changeEventFor(app, moderator, { id: gameId }, work, report, {
      act: { kind: 'task-removal', square },
      agreed: () => mayEnd,
    });
  },
);
