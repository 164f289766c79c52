import * as z from 'zod';
import { builtInBoard } from '../../boards/builtin.js';
import { decodeText } from '../../boards/decode.js';
import { DEFAULT_NAME, LIMITS } from '../../boards/design.js';
import { isRefusal } from '../../engine/refusal.js';
import { keyOf } from '../../store/boards.js';
import { savedBoardShape } from '../../store/shapes/rows.js';
import type { Attachment } from '../actor.js';
import type { App } from '../app.js';
import { findDraft, keepDraft } from '../drafts.js';
import type { Refusal } from '../refusal.js';
import type { Moderator } from '../rights.js';
import { forModerators } from '../rights.js';
import type { CourseChoice } from './course.js';
import { analyzeCourse, courseChoiceShape, findDesign, playOf } from './course.js';
import type { Editing, Preview, Rejection } from './model.js';
import { removeBoard } from './saved.js';

// A board on its way to being saved: typed, imported or generated, then previewed.

const MAX_BOARDS = 100;

/** What a form's field holds. */
const FORM_ROOM = 4000;

const boardDraftShape = z.object({
  kind: z.literal('board'),
  /** As the moderator gave it. */
  text: z.string(),
  /** The saved board that is being edited. */
  editing: z.string().optional(),
  name: z.string().optional(),
  choice: courseChoiceShape.optional(),
  design: savedBoardShape.optional(),
  replaces: z.array(z.string()).optional(),
});

type BoardDraft = z.infer<typeof boardDraftShape>;
type Drafted = Promise<Preview | Rejection | Refusal>;

const isFull = async (app: App, { guildId }: Moderator) =>
  (await app.store.read.boards.list(guildId)).length >= MAX_BOARDS;

/** Begins with a saved or built-in board, or with nothing. */
export const beginEditing = forModerators(async (app, moderator, name?: string): Promise<Editing | Refusal> => {
  const design = name === undefined ? undefined : await findDesign(app.store.read, moderator, name);
  if (isRefusal(design)) return design;
  const editing = design && !builtInBoard(design.board.name) ? design.board.name : undefined;
  if (!editing && (await isFull(app, moderator))) return { refused: 'too-many-boards' };
  // A form cannot be deferred, so this does not wait for a worker.
  const text = design ? (await import('../../boards/write.js')).writeDesign(design) : '';
  if (text.length > FORM_ROOM) return { refused: 'too-long-to-edit' };
  await keepDraft<BoardDraft>(app, moderator, { kind: 'board', text, editing });
  return { draftId: moderator.interactionId, text };
});

export const resumeEditing = forModerators(async (app, moderator, draftId: string): Promise<Editing | Refusal> => {
  const draft = await findDraft(app.store.read, moderator, draftId, boardDraftShape);
  if (isRefusal(draft)) return draft;
  return draft.text.length > FORM_ROOM ? { refused: 'too-long-to-edit' } : { draftId, text: draft.text };
});

/** Typed text counts even if the draft that it began from is gone. */
export const submitText = forModerators(async (app, moderator, draftId: string, text: string): Drafted => {
  const { editing, choice, name } =
    (await app.store.read.drafts.get(draftId, moderator.guildId, boardDraftShape)) ?? {};
  return preview(app, moderator, { kind: 'board', text, editing, choice, name });
});

export const importBoard = forModerators(async (app, moderator, file: Attachment, given?: string): Drafted => {
  if (await isFull(app, moderator)) return { refused: 'too-many-boards' };
  const bytes = await file.download(LIMITS.bytes);
  if (isRefusal(bytes)) return bytes;
  const name = file.name.replace(/\.\w+$/, '').replaceAll('_', ' ');
  return preview(app, moderator, { kind: 'board', text: decodeText(bytes), name }, given);
});

export const generateBoard = forModerators(
  async (app, moderator, wish: CourseChoice & { size: number; turns: number; seed?: string }): Drafted => {
    if (await isFull(app, moderator)) return { refused: 'too-many-boards' };
    const { size, turns, seed = moderator.interactionId.slice(-6), ...choice } = wish;
    const play = playOf(choice, await app.store.read.servers.settings(moderator.guildId));
    const board = await app.compute('generate', { size, turns, seed, ...play });
    if ('nearest' in board) return { refused: 'out-of-reach', size, ...board };
    return preview(app, moderator, {
      kind: 'board',
      text: await app.compute('writeDesign', { board, tasks: {} }),
      choice,
    });
  },
);

async function preview(app: App, moderator: Moderator, draft: BoardDraft, givenName?: string): Drafted {
  const settings = await app.store.read.servers.settings(moderator.guildId);
  const play = playOf(draft.choice ?? {}, settings);
  const reading = await app.compute('readDesign', draft.text, play, draft.editing ?? (draft.name || undefined));
  const common = { draftId: moderator.interactionId, editable: draft.text.length <= FORM_ROOM };
  if ('problems' in reading) {
    await keepDraft(app, moderator, draft);
    return { ...common, problems: reading.problems };
  }
  // One line, so that the name can be typed and suggested.
  const wanted = (givenName ?? reading.design.board.name).replace(/[\s\p{Cc}]+/gu, ' ').trim() || DEFAULT_NAME;
  const name = builtInBoard(wanted) ? `${wanted} 2` : wanted;
  const design = { ...reading.design, board: { ...reading.design.board, name } };
  const saved = await app.store.read.boards.list(moderator.guildId);
  const replaces = saved
    .map((board) => board.name)
    .filter((other) => [name, draft.editing ?? ''].map(keyOf).includes(keyOf(other)));
  await keepDraft<BoardDraft>(app, moderator, { ...draft, design, replaces });
  return {
    ...common,
    replaces,
    remarks: reading.remarks,
    ...(await analyzeCourse(app, { board: design.board, ...play }, design, settings)),
  };
}

/** It replaces only the boards that its preview said it would. */
export const saveDraft = forModerators((app, { guildId }, draftId: string) =>
  app.store.write(guildId, async (queries): Promise<{ name: string } | Refusal> => {
    const { design, replaces = [] } = (await queries.drafts.get(draftId, guildId, boardDraftShape)) ?? {};
    if (!design) return { refused: 'draft-gone' };
    const { name } = design.board;
    const staying = (await queries.boards.list(guildId)).filter((board) => !replaces.includes(board.name));
    if (staying.some((board) => keyOf(board.name) === keyOf(name))) return { refused: 'name-taken', name };
    if (staying.length >= MAX_BOARDS) return { refused: 'too-many-boards' };
    for (const old of replaces) await removeBoard(queries, guildId, old, name);
    await queries.boards.add(guildId, design);
    await queries.drafts.remove(draftId);
    return { name };
  }),
);
