import { BOARDS, builtInBoard } from '../../boards/builtin.js';
import type { Design } from '../../boards/design.js';
import type { Format } from '../../boards/write.js';
import { isRefusal } from '../../engine/refusal.js';
import { keyOf } from '../../store/boards.js';
import type { Queries } from '../../store/store.js';
import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import { paging } from '../paging.js';
import type { Refusal } from '../refusal.js';
import { forModerators } from '../rights.js';
import type { CourseChoice } from './course.js';
import { analyzeCourse, chooseCourse, defaultBoardOf, findDesign } from './course.js';
import type { BoardAnalysis, BoardFile, BoardList, Deleted } from './model.js';
import { keepPicturesOf } from './pictures.js';

// The boards that a server has: listing, analysing, exporting and deleting them.

/** Any member may pick a board, so this is open to all. */
export async function suggestBoards(app: App, { guildId }: Actor, typed: string): Promise<string[]> {
  const saved = guildId === null ? [] : await app.store.read.boards.list(guildId);
  return [...Object.values(BOARDS), ...saved]
    .map(({ name }) => name)
    .filter((name) => keyOf(name).includes(keyOf(typed)));
}

export const listBoards = forModerators(
  async ({ store: { read } }, { guildId }, wanted?: number): Promise<BoardList> => {
    const saved = await read.boards.list(guildId);
    const all = [...saved, ...Object.values(BOARDS).map(({ name, size }) => ({ name, size, builtIn: true }))];
    const { page, pages, offset, size } = paging(all.length, 20, wanted);
    const usual = defaultBoardOf(await read.servers.settings(guildId));
    return { page, pages, items: all.slice(offset, offset + size), usual };
  },
);

export const analyzeSavedBoard = forModerators(
  async (app, moderator, choice: CourseChoice & { players?: number }): Promise<BoardAnalysis | Refusal> => {
    const settings = await app.store.read.servers.settings(moderator.guildId);
    const chosen = await chooseCourse(app, moderator, choice, settings);
    return isRefusal(chosen) ? chosen : analyzeCourse(app, moderator, chosen.course, chosen, settings, choice.players);
  },
);

export const exportBoard = forModerators(
  async (app, moderator, name: string, format: Format): Promise<BoardFile | Refusal> => {
    const design = await findDesign(app.store.read, moderator, name);
    if (isRefusal(design)) return design;
    return { name: design.board.name, format, text: await app.compute(moderator, 'writeDesign', design, format) };
  },
);

/** Waits for no worker, so that a form or a write can use it. */
export async function textFileOf(design: Design): Promise<BoardFile> {
  const { writeDesign } = await import('../../boards/write.js');
  return { name: design.board.name, format: 'text', text: writeDesign(design) };
}

/** Games keep their own copy of a board. Returns it as a file, so that a slip loses nothing. */
export const deleteBoard = forModerators((app, moderator, name: string) =>
  app.store.write(moderator.guildId, async (queries): Promise<Deleted | Refusal> => {
    const { guildId, canAttach } = moderator;
    if (builtInBoard(name)) return { refused: 'built-in-board' };
    const design = await findDesign(queries, moderator, name);
    if (isRefusal(design)) return design;
    if (!canAttach) return { refused: 'cannot-return-board' };
    const before = defaultBoardOf(await queries.servers.settings(guildId));
    await removeBoard(queries, guildId, name, undefined);
    await keepPicturesOf(queries, guildId, [design], app.now());
    const after = defaultBoardOf(await queries.servers.settings(guildId));
    return { file: await textFileOf(design), newDefault: after === before ? undefined : after };
  }),
);

/** If it was the server's default, its `successor` becomes that. */
export async function removeBoard(
  queries: Queries,
  guildId: string,
  name: string,
  successor: string | undefined,
): Promise<void> {
  await queries.boards.remove(guildId, name);
  const settings = await queries.servers.settings(guildId);
  if (keyOf(settings.board ?? '') === keyOf(name))
    await queries.servers.saveSettings(guildId, { ...settings, board: successor });
}
