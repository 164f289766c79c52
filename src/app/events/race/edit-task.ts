import * as z from 'zod';
import { parseCount } from '../../../boards/cells.js';
import { isLink, LIMITS, makeDefaultTitle } from '../../../boards/design.js';
import { formatReward, parseReward } from '../../../boards/rewards.js';
import type { Setup } from '../../../engine/game.js';
import { isAllowed } from '../../../engine/items.js';
import { isRefusal } from '../../../engine/refusal.js';
import type { Task } from '../../../engine/tasks.js';
import { hashSecret } from '../../../records/seal.js';
import type { Attachment } from '../../actor.js';
import type { App } from '../../app.js';
import { uploadPicture } from '../../boards/uploads.js';
import { findDraft, storeDraft } from '../../drafts.js';
import type { Report } from '../../play/transaction.js';
import type { Refusal } from '../../refusal.js';
import { type Moderator, restrictToModerators } from '../../rights.js';
import { changeEventAndReport, readEffects } from '../change.js';
import { findOpenEvent } from '../find.js';
import type { EventCommand } from '../moderate.js';
import { findUnusedTaskId } from './assignments.js';
import { requireRace, restrictToRace } from './find.js';
import type { SavedTask, TaskView } from './model.js';
import { loadTaskView, refuseSquare } from './tasks.js';

// Editing one square's task in an open race, through its forms.

export const readTaskToEdit = restrictToModerators(
  async (
    { store: { read } },
    moderator,
    { event, square }: EventCommand & { square: number },
  ): Promise<TaskView | Refusal> => {
    const game = requireRace(await findOpenEvent(read, moderator, { event }));
    const view = isRefusal(game) ? game : await loadTaskView(read, game, square);
    return isRefusal(view) ? view : { ...view, marks: hashFields(view.task), reward: getField(view.task, 'reward') };
  },
);

const isSameTask = (a?: Task, b?: Task) =>
  a?.file === b?.file && FORM_FIELDS.every((name) => getField(a, name) === getField(b, name));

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

/** A reward that cannot be read, or that this race does not allow, leaves the old one. */
function parseTaskReward(typed: string | undefined, before: Task | undefined, setup: Setup): Task['reward'] {
  if (typed?.trim() === '') return undefined;
  const reward = parseReward(typed ?? '');
  return reward && isAllowed(setup, reward) ? reward : before?.reward;
}

const isEmptied = ({ title, text, picture, file }: Fields) =>
  ![title, text, picture, file].some((field) => field?.trim());

/** `file` is the stored name of an uploaded picture, or empty to remove the task's. */
function parseTaskForm(fields: Fields, square: number, before: Task | undefined, setup: Setup): Task | undefined {
  const [title, text, link] = [fields.title, fields.text, fields.picture].map((field) => field?.trim() || undefined);
  const picture = link && isLink(link) ? link : undefined;
  if (!title && !text && !picture && !fields.file) return undefined;
  // The form has no field for further tasks. A task of the square's own replaces a draw.
  const { draw, choose } = before ?? {};
  const endsDraw = draw && (title !== before?.title || text || picture || fields.file);
  return {
    ...before,
    draw: endsDraw ? undefined : draw,
    choose: endsDraw ? undefined : choose,
    title: title ?? makeDefaultTitle(square),
    text,
    picture,
    file: (fields.file ?? before?.file) || undefined,
    reward: parseTaskReward(fields.reward, before, setup),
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
 * that finishes the team, so it asks first. An invalid link or picture is dropped, and the rest is saved.
 */
export const saveTask = restrictToModerators(
  async (
    app,
    moderator,
    gameId: string,
    square: number,
    typed: Fields,
    { marks, upload }: { marks?: string; upload?: Attachment } = {},
  ): Promise<SavedTask | Refusal> => {
    const picture = upload && (await uploadPicture(app, moderator, upload, 'thumbnail'));
    // A link would win over the upload.
    const form = picture && !isRefusal(picture) ? { ...typed, file: picture.name, picture: '' } : typed;
    // A form with nothing but a bad picture must not remove the task.
    if (isRefusal(picture) && isEmptied(form)) return picture;
    const saved = await applyEdit(app, moderator, { kind: 'task', gameId, square, form, marks });
    return isRefusal(picture) && !isRefusal(saved) ? { ...saved, badPicture: picture } : saved;
  },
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
    task = parseTaskForm(fields, square, before, change.game.setup);
    const refusal = refuseSquare(change.game, square);
    if (refusal || isSameTask(before, task)) return refusal;
    const id = before?.draw && task && !task.draw && (await findUnusedTaskId(change.queries, gameId));
    await change.queries.races.putTask(gameId, square, task && id ? { ...task, id } : task);
    return change.act({ type: 'noted', what: 'task-set', square }, { by: moderator });
  });
  const report: Report<SavedTask> = async (_queries, game, _context, change) => ({
    gameId,
    square,
    task,
    replaced: isSameTask(before, task) ? undefined : before,
    badLink: (fields.picture?.trim() || undefined) !== task?.picture,
    badCount: task !== undefined && !!fields.count?.trim() && parseCount(fields.count.trim()) !== (task.count ?? 1),
    badPoints:
      task !== undefined && !!fields.points?.trim() && (parseCount(fields.points.trim()) ?? -1) !== task.points,
    badReward: task !== undefined && !!fields.reward?.trim() && !parseTaskReward(fields.reward, undefined, game.setup),
    effects: change && (await readEffects(change)),
  });
  const removes = isEmptied(form) && (marks === undefined || 'title' in form);
  const act = { kind: 'task', draftId: moderator.interactionId, removes, ends } as const;
  const saved = await changeEventAndReport(app, moderator, { id: gameId }, work, report, { act, winner });
  if (isRefusal(saved) && saved.refused === 'confirm-end')
    await storeDraft<TaskEdit>(app, moderator, { ...edit, form: { ...form }, ends: saved.ends });
  return saved;
}

type Fields = Record<string, string>;

const FORM_FIELDS = ['title', 'text', 'picture', 'count', 'points', 'reward'] as const;

/** A part of a task as its field shows it. */
const getField = (task: Task | undefined, name: (typeof FORM_FIELDS)[number]): string =>
  name === 'reward' ? (task?.reward ? formatReward(task.reward) : '') : String(task?.[name] ?? '');

const hashField = (value = '') => hashSecret(value.trim()).slice(0, 6);

/**
 * A task can be edited while its form is open. The form's id has no room for the values that it showed, so it carries a
 * short hash of each, which reveals the fields that were left untouched.
 */
const hashFields = (task: Task | undefined): string =>
  FORM_FIELDS.map((name) => hashField(getField(task, name))).join('.');

/**
 * Merges a submitted form with edits made while it was open: untouched and absent fields take the task's current value. An emptied
 * form stays empty.
 */
function withNewerEdits(typed: Fields, marks: string | undefined, present: Task | undefined): Fields {
  const wasEmptied = marks !== hashFields(undefined) && 'title' in typed && isEmptied(typed);
  if (marks === undefined || wasEmptied) return typed;
  const shown = marks.split('.');
  const untouched = FORM_FIELDS.filter((name, index) => !(name in typed) || hashField(typed[name]) === shown[index]);
  return { ...typed, ...Object.fromEntries(untouched.map((name) => [name, getField(present, name)])) };
}
