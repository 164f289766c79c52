import * as z from 'zod';
import { findBuiltInBoard, isBuiltIn } from '../../boards/builtin.js';
import { DEFAULT_NAME, type Design } from '../../boards/design.js';
import type { BoardProblem } from '../../boards/reading.js';
import { isRefusal } from '../../engine/refusal.js';
import { PRESET_NAMES, type Preset } from '../../engine/rules.js';
import { listAllTasks } from '../../engine/tasks.js';
import type { Settings } from '../../store/model/settings.js';
import { toNameKey } from '../../store/queries/boards.js';
import { savedBoardShape } from '../../store/shapes/rows.js';
import type { Queries } from '../../store/store.js';
import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import { findDraft, storeDraft } from '../drafts.js';
import type { Refusal } from '../refusal.js';
import { type Moderator, restrictToModerators } from '../rights.js';
import { analyzeCourse, checkDefaults, chooseRulesAndDie, courseChoiceShape, findDesign } from './course.js';
import type { BoardPart, Editing, Preview, Rejection, Saved } from './model.js';
import { retainPictures } from './pictures.js';
import { removeBoard, toTextFile } from './saved.js';
import { listTableChoices, readUpload, toSavedSource, uploadShape } from './uploads.js';
import { differsFrom, findBoards, findVersion, getOrigin, toVersion } from './versions.js';

// A board on its way to being saved: typed, imported or generated, then previewed.

const MAX_BOARDS = 100;

/** What a form's field holds. */
const MAX_FORM_LENGTH = 4000;

export type Drafted = Promise<Preview | Rejection | Refusal>;

const isEditable = ({ text }: BoardDraft) => text.length <= MAX_FORM_LENGTH;

const lacksRoom = async ({ boards }: Queries, guildId: string, leaving: number) =>
  (await boards.list(guildId)).length - leaving >= MAX_BOARDS;

/** Begins with a saved or built-in board, or with nothing. */
export async function draftFromBoard(app: App, moderator: Moderator, name?: string): Promise<BoardDraft | Refusal> {
  const design = name === undefined ? undefined : await findDesign(app.store.read, moderator, name);
  if (isRefusal(design)) return design;
  const saved = design && !isBuiltIn(design.board) ? toVersion(design) : undefined;
  const text = design ? (await toTextFile(design)).text : '';
  return {
    kind: 'board',
    text,
    editing: saved?.name,
    firstSeen: saved && [saved],
    source: design?.source,
  };
}

export const beginEditing = restrictToModerators(async (app, moderator, name?: string): Promise<Editing | Refusal> => {
  const draft = await draftFromBoard(app, moderator, name);
  if (isRefusal(draft)) return draft;
  if (!isEditable(draft)) return { refused: 'too-long-to-edit', forEditor: app.publicUrl ? name : undefined };
  await storeDraft(app, moderator, draft);
  return { draftId: moderator.interactionId, text: draft.text };
});

export const resumeEditing = restrictToModerators(
  async (app, moderator, draftId: string): Promise<Editing | Refusal> => {
    const draft = await findDraft(app.store.read, moderator, draftId, boardDraftShape);
    if (isRefusal(draft)) return draft;
    return isEditable(draft) ? { draftId, text: draft.text, name: draft.givenName } : { refused: 'too-long-to-edit' };
  },
);

/** Typed text counts even if the draft that it began from is gone. */
export const submitText = restrictToModerators(
  async (app, moderator, draftId: string, text: string, typedName?: string): Drafted => {
    const { drafts } = app.store.read;
    const draft = await drafts.get(draftId, moderator.guildId, boardDraftShape);
    const { source } = draft ?? (await drafts.get(draftId, moderator.guildId, savedDraftShape)) ?? {};
    const givenName = await resolveGivenName(app, moderator, draft, text, typedName);
    return previewDraft(app, moderator, {
      ...draft,
      kind: 'board',
      text,
      givenName,
      source,
      laidOver: undefined,
      addedSquares: undefined,
    });
  },
);

/** A file does not say which rules its board was made for, and the server's may since have changed. */
export const previewUnderOtherRules = restrictToModerators(async (app, moderator, draftId: string): Drafted => {
  const draft = await findDraft(app.store.read, moderator, draftId, boardDraftShape);
  if (isRefusal(draft)) return draft;
  const { playableUnder: rules, ...rest } = draft;
  return rules ? previewDraft(app, moderator, { ...rest, choice: { rules } }) : { refused: 'draft-gone' };
});

export async function previewDraft(app: App, moderator: Moderator, draft: BoardDraft): Drafted {
  const { read } = app.store;
  const { guildId, interactionId: draftId } = moderator;
  const settings = await read.servers.getSettings(guildId);
  const play = chooseRulesAndDie(draft.choice ?? {}, settings);
  const reading = await readUpload(app, moderator, draft, play, draft.editing ?? (draft.name || undefined));
  const common = {
    draftId,
    editable: isEditable(draft),
    hasEditor: app.publicUrl !== undefined,
    remarks: reading.remarks.filter(({ cause }) => cause !== 'title-taken-as-name' || draft.givenName === undefined),
    ...listTableChoices(draft, reading),
  };
  if ('problems' in reading) {
    const playableUnder = reading.problems.every(isTrap) ? await findSuitableRules(app, moderator, draft) : undefined;
    await storeDraft<BoardDraft>(app, moderator, { ...draft, design: undefined, playableUnder });
    return { ...common, problems: reading.problems, playableUnder };
  }
  const name = toSavableName(draft.givenName ?? reading.design.board.name);
  const design = { ...reading.design, board: { ...reading.design.board, name } };
  const known = draft.firstSeen ?? [];
  const edited = known.filter((version) => version.name === draft.editing);
  const saved = await findBoards(read, guildId, [draft.editing ?? name, name], edited);
  const versions = saved.map(toVersion);
  const replaces = versions.map((version) => version.name);
  const firstSeen = [...known, ...versions.filter((version) => !findVersion(known, version))];
  await storeDraft<BoardDraft>(app, moderator, { ...draft, design, replaces, versions, firstSeen });
  return {
    ...common,
    replaces,
    newer: versions.filter((version) => differsFrom(known, version)).map((version) => version.name),
    loses: [...new Set(saved.flatMap(listParts))].filter((part) => !listParts(design).includes(part)),
    full: await lacksRoom(read, guildId, replaces.length),
    laidOver: draft.laidOver,
    addedSquares: draft.addedSquares,
    ...(await analyzeCourse(app, moderator, { board: design.board, ...play }, design, settings)),
  };
}

/** The parts of a board that are often added outside its sheet, and that a new version of the sheet would drop. */
function listParts(design: Design): BoardPart[] {
  const { paths, squares } = design.board;
  const parts = {
    forks: paths,
    jumps: squares.some(({ kind }) => kind === 'ladder' || kind === 'snake'),
    pictures: listAllTasks(design).some(({ file, picture }) => file ?? picture),
  };
  return (Object.keys(parts) as BoardPart[]).filter((part) => parts[part]);
}

const isTrap = (problem: BoardProblem) =>
  'fault' in problem && (problem.fault.cause === 'trapped-by-squares' || problem.fault.cause === 'trapped-by-rules');

async function findSuitableRules(app: App, moderator: Moderator, draft: BoardDraft): Promise<Preset | undefined> {
  for (const rules of PRESET_NAMES)
    if ('design' in (await readUpload(app, moderator, draft, chooseRulesAndDie({ rules }, {})))) return rules;
  return undefined;
}

/** It replaces only what its preview said it would, as that was then, and returns it as files. */
export const saveDraft = restrictToModerators(async (app, moderator, draftId: string): Promise<Saved | Refusal> => {
  const stored = await app.store.write(moderator.guildId, (queries) =>
    saveAsBoard(queries, moderator, draftId, app.now()),
  );
  if (isRefusal(stored)) return stored;
  const { settings, ...saved } = stored;
  const isDefault = toNameKey(settings.board ?? '') === toNameKey(saved.name);
  return {
    ...saved,
    isDefault,
    unplayable: isDefault ? await checkDefaults(app, moderator, settings) : undefined,
  };
});

async function saveAsBoard(
  queries: Queries,
  { guildId, canAttach }: Moderator,
  draftId: string,
  now: number,
): Promise<(Omit<Saved, 'isDefault'> & { settings: Settings }) | Refusal> {
  const draft = await queries.drafts.get(draftId, guildId, boardDraftShape);
  if (!draft?.design) {
    const saved = await queries.drafts.get(draftId, guildId, savedDraftShape);
    return saved ? { refused: 'already-saved', name: saved.name } : { refused: 'draft-gone' };
  }
  const { design, replaces = [], versions = [] } = draft;
  const source = toSavedSource(draft.source);
  const { name } = design.board;
  const editable = isEditable(draft);
  const old = await findBoards(queries, guildId, [...replaces, name], versions);
  for (const version of old.map(toVersion)) {
    if (differsFrom(versions, version)) return { refused: 'board-changed', name: version.name, editable };
    if (!replaces.map(toNameKey).includes(toNameKey(version.name))) return { refused: 'name-taken', name, editable };
  }
  if (await lacksRoom(queries, guildId, old.length)) return { refused: 'too-many-boards' };
  if (old.length > 0 && !canAttach) return { refused: 'cannot-return-board' };
  for (const { board } of old) await removeBoard(queries, guildId, board.name, name);
  await retainPictures(queries, guildId, old, now);
  await queries.boards.add(guildId, { ...design, source, origin: old[0] && getOrigin(toVersion(old[0])) });
  await queries.drafts.put(draftId, guildId, now, { kind: 'saved', name, source });
  return {
    name,
    hasTasks: Object.keys(design.tasks).length > 0,
    ...(Object.values(design.tasks).some(({ file }) => file) && { hasTaskPictures: true }),
    replaced: await Promise.all(old.map(toTextFile)),
    settings: await queries.servers.getSettings(guildId),
  };
}

const versionsShape = z.array(z.object({ name: z.string(), hash: z.string(), origin: z.string().optional() }));

export const boardDraftShape = uploadShape.extend({
  kind: z.literal('board'),
  /** Its ladders and snakes were generated, over a list of tasks. */
  laidOver: z.boolean().optional(),
  addedSquares: z.number().optional(),
  /** The saved board that is being edited. */
  editing: z.string().optional(),
  /** The file's, for a text that names no board. */
  name: z.string().optional(),
  /** The moderator's, which wins over the text's. */
  givenName: z.string().optional(),
  choice: courseChoiceShape.optional(),
  /** Rules under which a refused text would do. */
  playableUnder: z.enum(PRESET_NAMES).optional(),
  design: savedBoardShape.optional(),
  replaces: z.array(z.string()).optional(),
  /** The boards in `replaces`, as they were at the preview. */
  versions: versionsShape.optional(),
  /** Each saved board as it was when this work first bore on it. */
  firstSeen: versionsShape.optional(),
});

export type BoardDraft = z.infer<typeof boardDraftShape>;

/** What takes a draft's place once it is saved, for a second press of Save or a form that was still open. */
const savedDraftShape = z.object({
  kind: z.literal('saved'),
  name: z.string(),
  source: uploadShape.shape.source,
});

/** Makes a name one line, so that it can be typed and suggested, and distinct from the built-in boards'. */
function toSavableName(wanted: string): string {
  const name =
    wanted
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .toWellFormed()
      .trim() || DEFAULT_NAME;
  return findBuiltInBoard(name) ? `${name} 2` : name;
}

/** A name given as an option holds until the moderator changes it, in its own field or in the text. */
async function resolveGivenName(
  app: App,
  actor: Actor,
  draft: BoardDraft | undefined,
  text: string,
  typedName: string | undefined,
): Promise<string | undefined> {
  const given = draft?.givenName;
  if (typedName !== undefined && typedName !== given) return typedName.trim() || undefined;
  if (!draft || given === undefined) return undefined;
  const [before, now] = await Promise.all([
    app.compute(actor, 'readName', draft.text),
    app.compute(actor, 'readName', text),
  ]);
  // A name that was there before but could not be read, because of a fault, is not a new one.
  const renamed = now !== undefined && (before === undefined ? !draft.text.includes(now) : now !== before);
  return renamed ? undefined : given;
}
