import { BOARDS, isBuiltIn } from '../../boards/builtin.js';
import type { Design } from '../../boards/design.js';
import { makeTemplateRows, type TemplateWords } from '../../boards/files/template.js';
import { listPictures } from '../../boards/pictures.js';
import type { Format } from '../../boards/write.js';
import { isRefusal } from '../../engine/refusal.js';
import { toNameKey } from '../../store/queries/boards.js';
import type { Queries } from '../../store/store.js';
import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import { paginate } from '../paging.js';
import type { Refusal } from '../refusal.js';
import { restrictToModerators } from '../rights.js';
import { analyzeCourse, type CourseChoice, chooseCourse, findDesign, getDefaultBoard } from './course.js';
import type { BoardAnalysis, BoardFile, BoardList, Deleted, PackedBoard, Template } from './model.js';
import { readPictures, retainPictures } from './pictures.js';

// Use cases for a server's saved boards: listing, analysing, exporting and deleting them.

/** Not restricted to moderators, since any member may pick a board. */
export async function suggestBoards(app: App, { guildId }: Actor, typed: string): Promise<string[]> {
  const saved = guildId === null ? [] : await app.store.read.boards.list(guildId);
  const names = new Map([...Object.values(BOARDS), ...saved].map(({ name }) => [toNameKey(name), name]));
  return [...names].flatMap(([key, name]) => (key.includes(toNameKey(typed)) ? name : []));
}

export const listBoards = restrictToModerators(
  async ({ store: { read }, publicUrl }, { guildId }, wanted?: number): Promise<BoardList> => {
    const saved = await read.boards.list(guildId);
    const all = [...saved, ...Object.values(BOARDS).map(({ name, size }) => ({ name, size, builtIn: true }))];
    const { page, pages, offset, size } = paginate(all.length, 20, wanted);
    const usual = getDefaultBoard(await read.servers.getSettings(guildId));
    return { page, pages, items: all.slice(offset, offset + size), usual, ...(publicUrl && { hasEditor: true }) };
  },
);

export const analyzeSavedBoard = restrictToModerators(
  async (app, moderator, choice: CourseChoice & { players?: number }): Promise<BoardAnalysis | Refusal> => {
    const settings = await app.store.read.servers.getSettings(moderator.guildId);
    const chosen = await chooseCourse(app, moderator, choice, settings);
    return isRefusal(chosen) ? chosen : analyzeCourse(app, moderator, chosen.course, chosen, settings, choice.players);
  },
);

export const exportBoard = restrictToModerators(
  async (app, moderator, name: string, format: Format): Promise<BoardFile | Refusal> => {
    const design = await findDesign(app.store.read, moderator, name);
    if (isRefusal(design)) return design;
    return { name: design.board.name, format, text: await app.compute(moderator, 'writeDesign', design, format) };
  },
);

/** Does not use a worker, so it can be called before opening a form or inside a transaction. */
export async function toTextFile(design: Design): Promise<BoardFile> {
  const { writeDesign } = await import('../../boards/write.js');
  return { name: design.board.name, format: 'text', text: writeDesign(design) };
}

/** Returns the board as a file, so that a mistake loses nothing. Running games keep their own copy. */
export const deleteBoard = restrictToModerators((app, moderator, name: string) =>
  app.store.write(moderator.guildId, async (queries): Promise<Deleted | Refusal> => {
    const { guildId, canAttach } = moderator;
    const design = await findDesign(queries, moderator, name);
    if (isRefusal(design)) return design;
    if (isBuiltIn(design.board)) return { refused: 'built-in-board' };
    if (!canAttach) return { refused: 'cannot-return-board' };
    const before = getDefaultBoard(await queries.servers.getSettings(guildId));
    await removeBoard(queries, guildId, name, undefined);
    await retainPictures(queries, guildId, [design], app.now());
    const after = getDefaultBoard(await queries.servers.getSettings(guildId));
    return { file: await toTextFile(design), newDefault: after === before ? undefined : after };
  }),
);

/** If it was the server's default, `successor` becomes the default. */
export async function removeBoard(
  queries: Queries,
  guildId: string,
  name: string,
  successor: string | undefined,
): Promise<void> {
  await queries.boards.remove(guildId, name);
  const settings = await queries.servers.getSettings(guildId);
  if (toNameKey(settings.board ?? '') === toNameKey(name))
    await queries.servers.saveSettings(guildId, { ...settings, board: successor });
}

export const exportPacked = restrictToModerators(
  async (app, moderator, name: string, format: PackedBoard['format']): Promise<PackedBoard | Refusal> => {
    const { read } = app.store;
    const design = await findDesign(read, moderator, name);
    if (isRefusal(design)) return design;
    const data =
      format === 'zip'
        ? app.compute(moderator, 'writeZip', design, await readPictures(read, moderator.guildId, listPictures(design)))
        : app.compute(moderator, 'writeWorkbook', (await import('../../boards/write.js')).toSheetRows(design));
    return { name: design.board.name, format, data: await data };
  },
);

export const getTemplate = restrictToModerators(async (app, moderator, words: TemplateWords): Promise<Template> => {
  const rows = makeTemplateRows(words);
  return {
    workbook: await app.compute(moderator, 'writeWorkbook', rows),
    csv: await app.compute(moderator, 'toCsv', rows),
  };
});
