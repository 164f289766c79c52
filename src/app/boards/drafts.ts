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
import { type BoardDraft, boardDraftShape, savedDraftShape } from './draft-shape.js';
import type { Editing, Preview, Rejection, Saved } from './model.js';
import { givenNameAfter, givenNameOf, savableName } from './naming.js';
import { keepPicturesOf } from './pictures.js';
import { removeBoard, textFileOf } from './saved.js';
import { inheritColumns, listTableChoices, openUpload, readUpload, switchSheet } from './uploads.js';
import { differsFrom, findBoards, findVersion, getOrigin, versionOf } from './versions.js';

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
  const draft: BoardDraft = {
    kind: 'board',
    text,
    editing: saved?.name,
    firstSeen: saved && [saved],
    source: design?.source,
  };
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
    const { drafts } = app.store.read;
    const draft = await drafts.get(draftId, moderator.guildId, boardDraftShape);
    const { source } = draft ?? (await drafts.get(draftId, moderator.guildId, savedDraftShape)) ?? {};
    const givenName = await givenNameAfter(app, moderator, draft, text, typedName);
    return preview(app, moderator, { ...draft, kind: 'board', text, givenName, source, laidOver: undefined });
  },
);

export const importBoard = forModerators(async (app, moderator, file: Attachment, givenName?: string): Drafted => {
  const { servers, boards } = app.store.read;
  const { guildId } = moderator;
  const opened = await openUpload(app, moderator, file, playOf({}, await servers.settings(guildId)));
  if (isRefusal(opened)) return opened;
  const name = file.name.replace(/\.\w+$/, '').replaceAll('_', ' ');
  // A new version of a saved board's file is read as that board was.
  const { source } =
    (await boards.get(guildId, givenName ?? (await app.compute(moderator, 'readName', opened.text)) ?? name)) ?? {};
  const sheet = opened.contents?.sheets.findIndex((one) => one.name === source?.sheet) ?? -1;
  const upload = await inheritColumns(app, moderator, switchSheet(opened, sheet) ?? opened, source);
  return preview(app, moderator, { kind: 'board', ...upload, name, givenName });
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
  const reading = await readUpload(app, moderator, draft, play, draft.editing ?? (draft.name || undefined));
  const common = {
    draftId,
    editable: isEditable(draft),
    remarks: reading.remarks,
    ...listTableChoices(draft, reading),
  };
  if ('problems' in reading) {
    const playableUnder = reading.problems.every(isTrap) ? await findSuitableRules(app, moderator, draft) : undefined;
    await keepDraft<BoardDraft>(app, moderator, { ...draft, design: undefined, playableUnder });
    return { ...common, problems: reading.problems, playableUnder };
  }
  const name = savableName(draft.givenName ?? reading.design.board.name);
  const design = { ...reading.design, board: { ...reading.design.board, name } };
  const known = draft.firstSeen ?? [];
  const edited = known.filter((version) => version.name === draft.editing);
  const versions = (await findBoards(read, guildId, [draft.editing ?? name, name], edited)).map(versionOf);
  const replaces = versions.map((version) => version.name);
  const firstSeen = [...known, ...versions.filter((version) => !findVersion(known, version))];
  await keepDraft<BoardDraft>(app, moderator, { ...draft, design, replaces, versions, firstSeen });
  return {
    ...common,
    replaces,
    newer: versions.filter((version) => differsFrom(known, version)).map((version) => version.name),
    full: await lacksRoom(read, guildId, replaces.length),
    laidOver: draft.laidOver,
    ...(await analyzeCourse(app, moderator, { board: design.board, ...play }, design, settings)),
  };
}

const isTrap = (problem: BoardProblem) =>
  'fault' in problem && (problem.fault.cause === 'trapped-by-squares' || problem.fault.cause === 'trapped-by-rules');

async function findSuitableRules(app: App, moderator: Moderator, draft: BoardDraft): Promise<Preset | undefined> {
  for (const rules of PRESET_NAMES)
    if ('design' in (await readUpload(app, moderator, draft, playOf({ rules }, {})))) return rules;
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
  if (!draft?.design) {
    const saved = await queries.drafts.get(draftId, guildId, savedDraftShape);
    return saved ? { refused: 'already-saved', name: saved.name } : { refused: 'draft-gone' };
  }
  const { design, source, replaces = [], versions = [] } = draft;
  const { name } = design.board;
  const editable = isEditable(draft);
  const old = await findBoards(queries, guildId, [...replaces, name], versions);
  for (const version of old.map(versionOf)) {
    if (differsFrom(versions, version)) return { refused: 'board-changed', name: version.name, editable };
    if (!replaces.map(keyOf).includes(keyOf(version.name))) return { refused: 'name-taken', name, editable };
  }
  if (await lacksRoom(queries, guildId, old.length)) return { refused: 'too-many-boards' };
  if (old.length > 0 && !canAttach) return { refused: 'cannot-return-board' };
  for (const { board } of old) await removeBoard(queries, guildId, board.name, name);
  await keepPicturesOf(queries, guildId, old, now);
  await queries.boards.add(guildId, { ...design, source, origin: old[0] && getOrigin(versionOf(old[0])) });
  await queries.drafts.put(draftId, guildId, now, { kind: 'saved', name, source });
  return {
    name,
    hasTasks: Object.keys(design.tasks).length > 0,
    replaced: await Promise.all(old.map(textFileOf)),
    settings: await queries.servers.settings(guildId),
  };
}
