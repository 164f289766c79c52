import { listStops } from '../../../engine/board.js';
import { toDrawn } from '../../../engine/draws.js';
import { isRefusal } from '../../../engine/refusal.js';
import { hasTask } from '../../../engine/task-state.js';
import { assignTask, listOptions, type Progress } from '../../../engine/tasks.js';
import type { StoredGame } from '../../../store/model/game.js';
import type { Queries } from '../../../store/store.js';
import type { Actor } from '../../actor.js';
import type { App } from '../../app.js';
import { readPictures } from '../../boards/pictures.js';
import { paginate } from '../../paging.js';
import type { Changed } from '../../play/transaction.js';
import { toGameView } from '../../play/view.js';
import type { Refusal } from '../../refusal.js';
import { restrictToModerators } from '../../rights.js';
import { changeEvent } from '../change.js';
import { findOpenEvent } from '../find.js';
import { readOpenChoice } from '../mode.js';
import { loadAssignedTask } from './assignments.js';
import { findPlayersRace, requireRace, restrictToRace } from './find.js';
import type { ListedTask, TaskList, TaskView } from './model.js';
import { findTeam } from './teams.js';

// Use cases for reading a race's tasks, and for setting its stops.

const MAX_REJECTIONS_SHOWN = 3;

export const refuseSquare = ({ setup: { board } }: StoredGame, square: number): Refusal | undefined =>
  square >= 1 && square <= board.size ? undefined : { refused: 'off-board', most: board.size };

export async function loadTaskView(
  { races }: Queries,
  game: StoredGame<'race'>,
  square: number,
): Promise<TaskView | Refusal> {
  return refuseSquare(game, square) ?? { game: toGameView(game), square, task: await races.getTask(game.id, square) };
}

/**
 * A player's view of their team's task, or of any square's unless tasks are hidden. With `optionId`, it is one task
 * of a choice. A picture link overrides a stored picture.
 */
export async function readTask(
  app: App,
  actor: Actor,
  wanted?: number,
  gameId?: string,
  optionId?: number,
): Promise<TaskView | Refusal> {
  const found = await findVisibleTask(app.store.read, actor, wanted, gameId);
  if (isRefusal(found)) return found;
  const option = found.task && listOptions(found.task).find(({ id }) => id === optionId);
  if (optionId !== undefined && !option) return { refused: 'stale' };
  const view: TaskView = option
    ? { game: found.game, square: found.square, task: option }
    : { ...found, now: app.now() };
  if (!view.task?.file || view.task.picture || view.task.options) return view;
  const name = view.task.file;
  const data = (await readPictures(app.store.read, actor.guildId, [name])).get(name);
  return { ...view, picture: data && { name, data } };
}

async function findVisibleTask(
  read: Queries,
  actor: Actor,
  wanted?: number,
  gameId?: string,
): Promise<TaskView | Refusal> {
  const game = await findPlayersRace(read, actor, gameId);
  if (isRefusal(game)) return game;
  const team = await findTeam(read, game, actor);
  const ownSquare = isRefusal(team) || !hasTask(team) ? undefined : team.position;
  if (wanted !== undefined && wanted !== ownSquare)
    return (
      refuseSquare(game, wanted) ??
      (game.options.event.hidden ? { refused: 'task-hidden' } : loadTaskView(read, game, wanted))
    );
  if (isRefusal(team)) return team;
  if (game.endedAt !== null) return { refused: 'event-is-over', title: game.options.event.title };
  if (game.state.phase === 'lobby') return { refused: 'event-not-started' };
  const choice = await readOpenChoice(read, game, team);
  if (choice) return { refused: 'way-first', choice };
  if (team.status === 'finished') return { refused: 'finished' };
  if (ownSquare === undefined) return { refused: 'between-tasks', game: toGameView(game), team };
  const rejections = (await read.submissions.listForSeats(game.id, [team.seat]))
    .filter(({ square, number }) => square === ownSquare && number > team.since)
    .flatMap(({ reason }) => reason ?? [])
    .slice(-MAX_REJECTIONS_SHOWN);
  return {
    game: toGameView(game),
    square: ownSquare,
    team,
    task: await loadAssignedTask(read, game, team),
    rejections,
  };
}

const TASKS_PER_PAGE = 10;

/** Lists a race's tasks for a private reply. If they are hidden, only those that the member's team has reached. */
export async function listTasks(
  { store: { read } }: App,
  actor: Actor,
  gameId: string,
  wanted?: number,
): Promise<TaskList | Refusal> {
  const game = await findPlayersRace(read, actor, gameId);
  if (isRefusal(game)) return game;
  const team = await findTeam(read, game, actor);
  const [tasks, pools] = [await read.races.listTasks(game.id), await read.races.listPools(game.id)];
  let all: ListedTask[] = [...tasks].sort(([a], [b]) => a - b).map(([place, task]) => ({ place, task }));
  if (game.options.event.hidden) {
    if (isRefusal(team)) return team;
    const reached = await listReachedSquares(read, game, team.seat);
    if (hasTask(team)) reached.set(team.position, team);
    all = all.flatMap(({ place, task }) => {
      const progress = reached.get(place as number);
      return progress ? { place, task: assignTask(task, pools, progress) } : [];
    });
  } else all.push(...pools.flatMap(({ name, tasks }) => tasks.map((task) => ({ place: name, task }))));
  const { page, pages, offset, size } = paginate(all.length, TASKS_PER_PAGE, wanted);
  const ownSquare = isRefusal(team) ? undefined : team.position;
  return { game: toGameView(game), page, pages, items: all.slice(offset, offset + size), ownSquare };
}

/** The squares on which the team was given the task, with what it last drew there. Squares that it passed do not count. */
async function listReachedSquares(
  { log }: Queries,
  game: StoredGame<'race'>,
  seat: number,
): Promise<Map<number, Progress>> {
  const squares = new Map<number, Progress>();
  let square = 0;
  for (const { event } of await log.listForSeat(game, seat)) {
    if (event.type === 'rolled') square = event.to;
    if (event.type === 'corrected') square = event.outcome.position;
    if (event.type === 'rolled' && event.owes) squares.set(square, {});
    if (event.type === 'corrected' && hasTask(event.outcome)) squares.set(square, event.outcome);
    if (event.type === 'drew') squares.set(square, { drawn: toDrawn(event) });
  }
  return squares;
}

/** Adds or removes a stop. Allowed only before the start, since the board is then fixed in the record. */
export const setStop = restrictToModerators(
  async (app, moderator, id: string, square: number, on: boolean): Changed => {
    const game = requireRace(await findOpenEvent(app.store.read, moderator, { id }));
    if (isRefusal(game)) return game;
    if (game.state.phase !== 'lobby') return { refused: 'board-fixed' };
    const { board: before, rules, die } = game.setup;
    if (square < 1 || square > before.size) return { refused: 'off-board', most: before.size };
    const others = before.squares.filter(({ kind, at }) => kind !== 'stop' || at !== square);
    const board = { ...before, squares: on ? [...others, { kind: 'stop', at: square } as const] : others };
    const faults = await app.compute(moderator, 'checkCourse', { board, rules, die });
    if (faults.length > 0) return { refused: 'stop-unplayable', faults };

    const work = restrictToRace(async (change) => {
      const { queries, game: lobby } = change;
      if (lobby.state.phase !== 'lobby') return { refused: 'board-fixed' };
      if (listStops(lobby.setup.board).includes(square) === on) return undefined;
      if (lobby.setupHash !== game.setupHash) return { refused: 'stale' };
      await queries.games.replaceSetup(lobby, { ...lobby.setup, board });
      return change.act({ type: 'noted', what: on ? 'stop-set' : 'stop-cleared', square }, { by: moderator });
    });
    return changeEvent(app, moderator, { id }, work);
  },
);
