import { builtInBoard } from '../../boards/builtin.js';
import type { BoardProblem } from '../../boards/reading.js';
import { isRefusal } from '../../engine/refusal.js';
import { PRESET_NAMES, type Preset } from '../../engine/rules.js';
import { keyOf } from '../../store/boards.js';
import type { Settings } from '../../store/model/settings.js';
import type { Queries } from '../../store/store.js';
import type { Attachment } from '../actor.js';
import type { App } from '../app.js';
import { findDraft, keepDraft } from '../drafts.js';
import type { Refusal } from '../refusal.js';
import type { Moderator } from '../rights.js';
import { forModerators } from '../rights.js';
import { analyzeCourse, checkDefaults, findDesign, playOf } from './course.js';
import { type BoardDraft, boardDraftShape } from './draft-shape.js';
import { fileRemarksOf, importFile, sheetChoiceOf, sheetOf } from './imported.js';
import type { Editing, Preview, Rejection, Saved } from './model.js';
import { givenNameAfter, givenNameOf, savableName } from './naming.js';
import { keepPicturesOf } from './picture-room.js';
import { picturesFor, withStoredNames } from './pictures.js';
import { removeBoard, textFileOf } from './saved.js';
import { boardsNamed, differsFrom, findVersion, versionOf } from './versions.js';

// A board on its way to being saved: typed, imported or generated, then previewed.

const MAX_BOARDS = 100;

/** What a form's field holds. */
const FORM_ROOM = 4000;

export type Drafted = Promise<Preview | Rejection | Refusal>;

const isEditable = ({ text }: BoardDraft) => text.length <= FORM_ROOM;

const lacksRoom = async ({ boards }: Queries, guildId: string, leaving: number) =>
  (await boards.list(guildId)).length - leaving >= MAX_BOARDS;

/** Begins with a saved or built-in board, or with nothing. */
export const beginEditing = forModerators(async (app, moderator, name?: string): Promise<Editing | Refusal> => {
  const design = name === undefined ? undefined : await findDesign(app.store.read, moderator, name);
  if (isRefusal(design)) return design;
  const saved = design && !builtInBoard(design.board.name) ? versionOf(design) : undefined;
  const text = design ? (await textFileOf(design)).text : '';
  const draft: BoardDraft = { kind: 'board', text, editing: saved?.name, firstSeen: saved && [saved] };
  if (!isEditable(draft)) return { refused: 'too-long-to-edit' };
  await keepDraft(app, moderator, draft);
  return { draftId: moderator.interactionId, text };
});

export const resumeEditing = forModerators(async (app, moderator, draftId: string): Promise<Editing | Refusal> => {
  const draft = await findDraft(app.store.read, moderator, draftId, boardDraftShape);
  if (isRefusal(draft)) return draft;
  return isEditable(draft) ? { draftId, text: draft.text, name: givenNameOf(draft) } : { refused: 'too-long-to-edit' };
});

/** Typed text counts even if the draft that it began from is gone. */
export const submitText = forModerators(
  async (app, moderator, draftId: string, text: string, typedName?: string): Drafted => {
    const draft = await app.store.read.drafts.get(draftId, moderator.guildId, boardDraftShape);
    const givenName = await givenNameAfter(app, moderator, draft, text, typedName);
    const { editing, choice, name, firstSeen, pictures } = draft ?? {};
    return preview(app, moderator, { kind: 'board', text, editing, choice, name, givenName, firstSeen, pictures });
  },
);

export const importBoard = forModerators(async (app, moderator, file: Attachment, givenName?: string): Drafted => {
  const imported = await importFile(app, moderator, file);
  if (isRefusal(imported)) return imported;
  const name = file.name.replace(/\.\w+$/, '').replaceAll('_', ' ');
  return preview(app, moderator, { kind: 'board', ...imported, name, givenName });
});

export const chooseSheet = forModerators(async (app, moderator, draftId: string, place: number): Drafted => {
  const draft = await findDraft(app.store.read, moderator, draftId, boardDraftShape);
  if (isRefusal(draft)) return draft;
  const sheet = sheetOf(draft.contents, place);
  const { name, givenName, pictures } = draft;
  return sheet
    ? preview(app, moderator, { kind: 'board', ...sheet, name, givenName, pictures })
    : { refused: 'draft-gone' };
});

/** A file does not say which rules its board was made for, and the server's may since have changed. */
export const previewUnderOtherRules = forModerators(async (app, moderator, draftId: string): Drafted => {
  const draft = await findDraft(app.store.read, moderator, draftId, boardDraftShape);
  if (isRefusal(draft)) return draft;
  const { playableUnder: rules, ...rest } = draft;
  return rules ? preview(app, moderator, { ...rest, choice: { rules } }) : { refused: 'draft-gone' };
});

export async function preview(app: App, moderator: Moderator, draft: BoardDraft): Drafted {
  const { read } = app.store;
  const { guildId, interactionId: draftId } = moderator;
  const settings = await read.servers.settings(guildId);
  const play = playOf(draft.choice ?? {}, settings);
  const pictures = await picturesFor(read, guildId, draft.text, draft.pictures);
  const reading = await app.compute(
    moderator,
    'readDesign',
    draft.text,
    play,
    draft.editing ?? (draft.name || undefined),
    { ...draft.hints, files: pictures.map(({ path }) => path) },
  );
  const { columns } = reading;
  const common = { draftId, editable: isEditable(draft), columns, sheets: sheetChoiceOf(draft) };
  if ('problems' in reading) {
    const playableUnder = reading.problems.every(isTrap) ? await rulesThatSuit(app, moderator, draft.text) : undefined;
    await keepDraft<BoardDraft>(app, moderator, { ...draft, columns, playableUnder });
    return { ...common, problems: reading.problems, playableUnder };
  }
  const name = savableName(draft.givenName ?? reading.design.board.name);
  const stored = withStoredNames(reading.design, pictures);
  const design = { ...stored.design, board: { ...reading.design.board, name } };
  const versions = (await boardsNamed(read, guildId, [draft.editing ?? name, name])).map(versionOf);
  const replaces = versions.map((version) => version.name);
  const known = draft.firstSeen ?? [];
  const firstSeen = [...known, ...versions.filter((version) => !findVersion(known, version.name))];
  await keepDraft<BoardDraft>(app, moderator, { ...draft, columns, design, replaces, versions, firstSeen });
  return {
    ...common,
    replaces,
    newer: versions.filter((version) => differsFrom(known, version)).map((version) => version.name),
    full: await lacksRoom(read, guildId, replaces.length),
    remarks: [...fileRemarksOf(draft), ...stored.remarks, ...reading.remarks],
    laidOver: draft.laidOver,
    ...(await analyzeCourse(app, moderator, { board: design.board, ...play }, design, settings)),
  };
}

const isTrap = (problem: BoardProblem) =>
  'fault' in problem && (problem.fault.cause === 'trapped-by-squares' || problem.fault.cause === 'trapped-by-rules');

async function rulesThatSuit(app: App, moderator: Moderator, text: string): Promise<Preset | undefined> {
  for (const rules of PRESET_NAMES)
    if ('design' in (await app.compute(moderator, 'readDesign', text, playOf({ rules }, {})))) return rules;
  return undefined;
}

/** It replaces only what its preview said it would, as that was then, and returns it as files. */
export const saveDraft = forModerators(async (app, moderator, draftId: string): Promise<Saved | Refusal> => {
  const stored = await app.store.write(moderator.guildId, (queries) =>
    storeDraft(queries, moderator, draftId, app.now()),
  );
  if (isRefusal(stored)) return stored;
  const { name, replaced, hasTasks, settings } = stored;
  const isDefault = keyOf(settings.board ?? '') === keyOf(name);
  return {
    name,
    replaced,
    hasTasks,
    isDefault,
    unplayable: isDefault ? await checkDefaults(app, moderator, settings) : undefined,
  };
});

async function storeDraft(
  queries: Queries,
  { guildId, canAttach }: Moderator,
  draftId: string,
  now: number,
): Promise<(Pick<Saved, 'name' | 'replaced' | 'hasTasks'> & { settings: Settings }) | Refusal> {
  const draft = await queries.drafts.get(draftId, guildId, boardDraftShape);
  if (!draft?.design) return { refused: 'draft-gone' };
  const { design, replaces = [], versions = [] } = draft;
  const { name } = design.board;
  const editable = isEditable(draft);
  const old = await boardsNamed(queries, guildId, [...replaces, name]);
  for (const version of old.map(versionOf)) {
    if (!replaces.map(keyOf).includes(keyOf(version.name))) return { refused: 'name-taken', name, editable };
    if (differsFrom(versions, version)) return { refused: 'board-changed', name: version.name, editable };
  }
  if (await lacksRoom(queries, guildId, old.length)) return { refused: 'too-many-boards' };
  if (old.length > 0 && !canAttach) return { refused: 'cannot-return-board' };
  for (const { board } of old) await removeBoard(queries, guildId, board.name, name);
  await keepPicturesOf(queries, guildId, old, now);
  await queries.boards.add(guildId, design);
  await queries.drafts.remove(draftId);
  return {
    name,
    hasTasks: Object.keys(design.tasks).length > 0,
    replaced: await Promise.all(old.map(textFileOf)),
    settings: await queries.servers.settings(guildId),
  };
}
