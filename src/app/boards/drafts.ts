import { builtInBoard } from '../../boards/builtin.js';
import { decodeText } from '../../boards/decode.js';
import { type Design, LIMITS } from '../../boards/design.js';
import { isRefusal } from '../../engine/refusal.js';
import { keyOf } from '../../store/boards.js';
import { type Actor, type App, serverOf } from '../app.js';
import type { Attachment, Refusal } from '../model.js';
import { DAY } from '../time.js';
import type { Editing, Preview, Rejection } from './model.js';
import { type CourseChoice, findDesign, playOf, removeBoard, study } from './saved.js';

// A board on its way to being saved: typed, imported or generated, then previewed.

const MAX_BOARDS = 100;
/** What a form's field holds. */
const FORM_ROOM = 4000;
const DRAFT_LIFE = 7 * DAY;

interface Draft {
  readonly kind: 'board';
  /** As the moderator gave it. */
  readonly text: string;
  /** The saved board that is being edited. */
  readonly editing?: string;
  readonly name?: string;
  readonly choice?: CourseChoice;
  readonly design?: Design;
  readonly replaces?: readonly string[];
}

type Drafted = Promise<Preview | Rejection | Refusal>;

/** Keeps something under the id of the interaction that made it. */
export function keepDraft(
  app: App,
  actor: Actor,
  draft: { readonly kind: string },
  id = actor.interactionId,
): Promise<void> {
  return app.store.write(serverOf(actor), async ({ boards }) => {
    await boards.dropDraftsBefore(app.now() - DRAFT_LIFE);
    await boards.putDraft(id, serverOf(actor), app.now(), draft);
  });
}

async function findDraft(app: App, actor: Actor, id: string): Promise<Draft | undefined> {
  const draft = await app.store.read.boards.draft<Draft>(id, serverOf(actor));
  return draft?.kind === 'board' ? draft : undefined;
}

const isFull = async (app: App, actor: Actor) =>
  (await app.store.read.boards.list(serverOf(actor))).length >= MAX_BOARDS;

/** Begins with a saved or built-in board, or with nothing. */
export async function beginEditing(app: App, actor: Actor, name?: string): Promise<Editing | Refusal> {
  const design = name === undefined ? undefined : await findDesign(app.store.read, actor, name);
  if (isRefusal(design)) return design;
  const editing = design && !builtInBoard(design.board.name) ? design.board.name : undefined;
  if (!editing && (await isFull(app, actor))) return { refused: 'too-many-boards' };
  // A form cannot be deferred, so this does not wait for a worker.
  const text = design ? (await import('../../boards/write.js')).writeDesign(design) : '';
  if (text.length > FORM_ROOM) return { refused: 'too-long-to-edit' };
  const draft: Draft = { kind: 'board', text, editing };
  await keepDraft(app, actor, draft);
  return { draftId: actor.interactionId, text };
}

export async function resumeEditing(app: App, actor: Actor, draftId: string): Promise<Editing | Refusal> {
  const draft = await findDraft(app, actor, draftId);
  if (!draft) return { refused: 'draft-gone' };
  return draft.text.length > FORM_ROOM ? { refused: 'too-long-to-edit' } : { draftId, text: draft.text };
}

/** Typed text counts even if the draft that it began from is gone. */
export async function submitText(app: App, actor: Actor, draftId: string, text: string): Drafted {
  const { editing, choice, name } = (await findDraft(app, actor, draftId)) ?? {};
  return preview(app, actor, { kind: 'board', text, editing, choice, name });
}

export async function importBoard(app: App, actor: Actor, file: Attachment, given?: string): Drafted {
  if (await isFull(app, actor)) return { refused: 'too-many-boards' };
  const bytes = await file.download(LIMITS.bytes);
  if (isRefusal(bytes)) return bytes;
  return preview(
    app,
    actor,
    { kind: 'board', text: decodeText(bytes), name: file.name.replace(/\.\w+$/, '').replaceAll('_', ' ') },
    given,
  );
}

export async function generateBoard(
  app: App,
  actor: Actor,
  wish: CourseChoice & { size: number; turns: number; seed?: string },
): Drafted {
  if (await isFull(app, actor)) return { refused: 'too-many-boards' };
  const { size, turns, seed = actor.interactionId.slice(-6), ...choice } = wish;
  const play = playOf(choice, await app.store.read.servers.settings(actor.guildId));
  const board = await app.compute('generate', { size, turns, seed, ...play });
  if ('nearest' in board) return { refused: 'out-of-reach', size, ...board };
  return preview(app, actor, { kind: 'board', text: await app.compute('writeDesign', { board, tasks: {} }), choice });
}

async function preview(app: App, actor: Actor, draft: Draft, givenName?: string): Drafted {
  const settings = await app.store.read.servers.settings(actor.guildId);
  const play = playOf(draft.choice ?? {}, settings);
  const reading = await app.compute('readDesign', draft.text, play, draft.editing ?? (draft.name || undefined));
  const common = { draftId: actor.interactionId, editable: draft.text.length <= FORM_ROOM };
  if ('problems' in reading) {
    await keepDraft(app, actor, draft);
    return { ...common, problems: reading.problems };
  }
  // One line, so that the name can be typed and suggested.
  const wanted = (givenName ?? reading.design.board.name).replace(/[\s\p{Cc}]+/gu, ' ').trim() || 'Untitled';
  const name = builtInBoard(wanted) ? `${wanted} 2` : wanted;
  const design = { ...reading.design, board: { ...reading.design.board, name } };
  const saved = await app.store.read.boards.list(serverOf(actor));
  const replaces = saved
    .map((board) => board.name)
    .filter((other) => [name, draft.editing ?? ''].map(keyOf).includes(keyOf(other)));
  await keepDraft(app, actor, { ...draft, design, replaces } as Draft);
  return {
    ...common,
    replaces,
    remarks: reading.remarks,
    ...(await study(app, { board: design.board, ...play }, design, settings)),
  };
}

/** It replaces only the boards that its preview said it would. */
export async function saveDraft(app: App, actor: Actor, draftId: string): Promise<{ name: string } | Refusal> {
  const guildId = serverOf(actor);
  const { design, replaces = [] } = (await findDraft(app, actor, draftId)) ?? {};
  if (!design) return { refused: 'draft-gone' };
  const { name } = design.board;
  return app.store.write(guildId, async (queries) => {
    if (!(await queries.boards.draft(draftId, guildId))) return { refused: 'draft-gone' };
    const staying = (await queries.boards.list(guildId)).filter((board) => !replaces.includes(board.name));
    if (staying.some((board) => keyOf(board.name) === keyOf(name))) return { refused: 'name-taken', name };
    if (staying.length >= MAX_BOARDS) return { refused: 'too-many-boards' };
    for (const old of replaces) await removeBoard(queries, guildId, old, name);
    await queries.boards.add(guildId, design.board, design);
    await queries.boards.dropDraft(draftId);
    return { name };
  });
}
