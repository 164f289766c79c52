import * as z from 'zod';
import { parseCount } from '../../../boards/cells.js';
import { isLink, LIMITS, makeDefaultTitle } from '../../../boards/design.js';
import { listStops } from '../../../engine/board.js';
import { isRefusal } from '../../../engine/refusal.js';
import { assignTask, listOptions, type Progress, type Task } from '../../../engine/tasks.js';
import { hashSecret } from '../../../records/seal.js';
import type { StoredGame } from '../../../store/model/game.js';
import type { Queries } from '../../../store/store.js';
import type { Actor } from '../../actor.js';
import type { App } from '../../app.js';
import { readPictures } from '../../boards/pictures.js';
import { findDraft, storeDraft } from '../../drafts.js';
import { paginate } from '../../paging.js';
import type { Changed, Report } from '../../play/transaction.js';
import { toGameView } from '../../play/view.js';
import type { Refusal } from '../../refusal.js';
import { type Moderator, restrictToModerators } from '../../rights.js';
import { changeEvent, changeEventAndReport, readEffects } from '../change.js';
import { findOpenEvent } from '../find.js';
import { readOpenChoice } from '../mode.js';
import type { EventCommand } from '../moderate.js';
import { loadAssignedTask } from './assignments.js';
import { findPlayersRace, requireRace, restrictToRace } from './find.js';
import type { ListedTask, SavedTask, TaskList, TaskView } from './model.js';
import { findTeam } from './teams.js';

// Use cases for reading and editing a race's tasks and stops.

const MAX_REJECTIONS_SHOWN = 3;

const refuseSquare = ({ setup: { board } }: StoredGame, square: number): Refusal | undefined =>
  square >= 1 && square <= board.size ? undefined : { refused: 'off-board', most: board.size };

async function loadTaskView({ races }: Queries, game: StoredGame<'race'>, square: number): Promise<TaskView | Refusal> {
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
  const ownSquare = isRefusal(team) || (team.task ?? 'none') === 'none' ? undefined : team.position;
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
  if (ownSquare === undefined) return { refused: team.status === 'finished' ? 'finished' : 'no-task' };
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

export const readTaskToEdit = restrictToModerators(
  async (
    { store: { read } },
    moderator,
    { event, square }: EventCommand & { square: number },
  ): Promise<TaskView | Refusal> => {
    const game = requireRace(await findOpenEvent(read, moderator, { event }));
    const view = isRefusal(game) ? game : await loadTaskView(read, game, square);
    return isRefusal(view) ? view : { ...view, marks: hashFields(view.task) };
  },
);

const isSameTask = (a?: Task, b?: Task) =>
  a?.title === b?.title &&
  a?.text === b?.text &&
  a?.picture === b?.picture &&
  a?.count === b?.count &&
  a?.points === b?.points;

/** An invalid count leaves the old one. */
function parseTaskCount(typed: string | undefined, before: Task | undefined): number | undefined {
  const count = parseCount(typed?.trim() || '1') ?? 0;
  if (count < 1 || count > LIMITS.count) return before?.count;
  return count > 1 ? count : undefined;
}

/** Invalid points leave the old ones. */
function parseTaskPoints(typed = '', before: Task | undefined): number | undefined {
  const points = parseCount(typed.trim()) ?? Number.NaN;
  return typed.trim() === '' ? undefined : points <= LIMITS.points ? points : before?.points;
}

function parseTaskForm(fields: Readonly<Record<string, string>>, square: number, before?: Task): Task | undefined {
  const [title, text, link] = [fields.title, fields.text, fields.picture].map((field) => field?.trim() || undefined);
  const picture = link && isLink(link) ? link : undefined;
  if (!title && !text && !picture) return undefined;
  // The form has no field for a stored picture or for further tasks. A task of the square's own replaces a draw.
  const { draw, choose } = before ?? {};
  const endsDraw = draw && (title !== before?.title || text || picture);
  return {
    ...before,
    draw: endsDraw ? undefined : draw,
    choose: endsDraw ? undefined : choose,
    title: title ?? makeDefaultTitle(square),
    text,
    picture,
    count: parseTaskCount(fields.count, before),
    points: parseTaskPoints(fields.points, before),
  };
}

const editShape = z.object({
  kind: z.literal('task'),
  gameId: z.string(),
  square: z.number(),
  form: z.record(z.string(), z.string()),
  marks: z.string().optional(),
  ends: z.boolean().optional(),
});

type TaskEdit = z.infer<typeof editShape>;

/**
 * An empty form removes the task, which frees any team on it, as does a count that the team has met. On the last square
 * that finishes the team, so it asks first. An invalid link is dropped, and the rest is saved.
 */
export const saveTask = restrictToModerators(
  (app, moderator, gameId: string, square: number, form: Fields, { marks }: { marks?: string } = {}) =>
    applyEdit(app, moderator, { kind: 'task', gameId, square, form, marks }),
);

/** Saves the form that a question was about. */
export const confirmTask = restrictToModerators(async (app, moderator, draftId: string, winner: number) => {
  const edit = await findDraft(app.store.read, moderator, draftId, editShape);
  return isRefusal(edit) ? edit : applyEdit(app, moderator, edit, winner);
});

async function applyEdit(
  app: App,
  moderator: Moderator,
  edit: TaskEdit,
  winner?: number,
): Promise<SavedTask | Refusal> {
  const { gameId, square, form, marks, ends } = edit;
  let fields = form;
  let before: Task | undefined;
  let task: Task | undefined;
  const work = restrictToRace(async (change) => {
    before = await change.queries.races.getTask(gameId, square);
    fields = withNewerEdits(form, marks, before);
    task = parseTaskForm(fields, square, before);
    const refusal = refuseSquare(change.game, square);
    if (refusal || isSameTask(before, task)) return refusal;
    await change.queries.races.putTask(gameId, square, task);
    return change.act({ type: 'noted', what: 'task-set', square }, { by: moderator });
  });
  const report: Report<SavedTask> = async (_queries, _game, _context, change) => ({
    square,
    task,
    replaced: isSameTask(before, task) ? undefined : before,
    badLink: (fields.picture?.trim() || undefined) !== task?.picture,
    badCount: task !== undefined && !!fields.count?.trim() && parseCount(fields.count.trim()) !== (task.count ?? 1),
    badPoints:
      task !== undefined && !!fields.points?.trim() && (parseCount(fields.points.trim()) ?? -1) !== task.points,
    effects: change && (await readEffects(change)),
  });
  const removes = !parseTaskForm(form, square);
  const act = { kind: 'task', draftId: moderator.interactionId, removes, ends } as const;
  const saved = await changeEventAndReport(app, moderator, { id: gameId }, work, report, { act, winner });
  if (isRefusal(saved) && saved.refused === 'confirm-end')
    await storeDraft<TaskEdit>(app, moderator, { ...edit, form: { ...form }, ends: saved.ends });
  return saved;
}

type Fields = Record<string, string>;

const FORM_FIELDS = ['title', 'text', 'picture', 'count', 'points'] as const;

const hashField = (value: string | number = '') => hashSecret(String(value).trim()).slice(0, 6);

/**
 * A task can be edited while its form is open. The form's id has no room for the values that it showed, so it carries a
 * short hash of each, which reveals the fields that were left untouched.
 */
const hashFields = (task: Task | undefined): string => FORM_FIELDS.map((name) => hashField(task?.[name])).join('.');

/**
 * Merges a submitted form with edits made while it was open: untouched fields take the task's current value. An emptied
 * form stays empty.
 */
function withNewerEdits(typed: Fields, marks: string | undefined, present: Task | undefined): Fields {
  const wasEmptied = marks !== hashFields(undefined) && !(typed.title || typed.text || typed.picture);
  if (marks === undefined || wasEmptied) return typed;
  const shown = marks.split('.');
  const untouched = FORM_FIELDS.filter((name, index) => hashField(typed[name]) === shown[index]);
  return { ...typed, ...Object.fromEntries(untouched.map((name) => [name, String(present?.[name] ?? '')])) };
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
    if (event.type === 'corrected' && (event.outcome.task ?? 'none') !== 'none') squares.set(square, event.outcome);
    if (event.type === 'drew') squares.set(square, { drawn: event });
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
