import { BOARDS, builtInBoard } from '../../boards/builtin.js';
import type { Design } from '../../boards/design.js';
import type { Format } from '../../boards/write.js';
import { DICE, type DieName } from '../../engine/die.js';
import type { Course } from '../../engine/move.js';
import { isRefusal } from '../../engine/refusal.js';
import { chooseRules, PRESETS, type RuleChoice } from '../../engine/rules.js';
import { keyOf } from '../../store/boards.js';
import type { Settings } from '../../store/model.js';
import type { Queries } from '../../store/store.js';
import { type Actor, type App, serverOf } from '../app.js';
import type { Refusal } from '../model.js';
import { paging } from '../play/look.js';
import type { BoardAnalysis, BoardList } from './model.js';

// The boards that a server has: finding, listing, studying, exporting and deleting them.

export interface CourseChoice extends RuleChoice {
  readonly board?: string;
  readonly dice?: DieName;
}

/** What is not chosen comes from the server's settings. */
export const playOf = (choice: CourseChoice, settings: Settings): Omit<Course, 'board'> => ({
  rules: chooseRules(choice, PRESETS[settings.rules ?? 'classic']),
  die: DICE[choice.dice ?? 'standard'],
});

export async function findDesign(queries: Queries, { guildId }: Actor, name: string): Promise<Design | Refusal> {
  const board = builtInBoard(name);
  if (board) return { board, tasks: {} };
  return (guildId !== null && (await queries.boards.get<Design>(guildId, name))) || { refused: 'unknown-board', name };
}

/** A board with rules and a die under which it can be finished. */
export async function chooseCourse(
  app: App,
  actor: Actor,
  choice: CourseChoice,
  settings: Settings,
): Promise<(Design & { course: Course }) | Refusal> {
  const design = await findDesign(app.store.read, actor, choice.board ?? settings.board ?? 'classic');
  if (isRefusal(design)) return design;
  const course = { board: design.board, ...playOf(choice, settings) };
  // The built-in boards are sound with every die that has all six faces, so an ordinary game starts no worker.
  const sound = builtInBoard(course.board.name) && course.die.every(Boolean);
  const faults = sound ? [] : await app.compute('checkCourse', course);
  return faults.length > 0 ? { refused: 'unplayable', faults } : { ...design, course };
}

export async function suggestBoards(app: App, { guildId }: Actor, typed: string): Promise<string[]> {
  const saved = guildId === null ? [] : await app.store.read.boards.list(guildId);
  return [...Object.values(BOARDS), ...saved]
    .map(({ name }) => name)
    .filter((name) => keyOf(name).includes(keyOf(typed)));
}

export async function listBoards({ store: { read } }: App, actor: Actor, wanted?: number): Promise<BoardList> {
  const saved = await read.boards.list(serverOf(actor));
  const all = [...saved, ...Object.values(BOARDS).map(({ name, size }) => ({ name, size, builtIn: true }))];
  const { page, pages, offset, size } = paging(all.length, 20, wanted);
  return {
    page,
    pages,
    items: all.slice(offset, offset + size),
    usual: (await read.servers.settings(actor.guildId)).board ?? BOARDS.classic.name,
  };
}

export async function analyzeSavedBoard(
  app: App,
  actor: Actor,
  choice: CourseChoice & { players?: number },
): Promise<BoardAnalysis | Refusal> {
  const settings = await app.store.read.servers.settings(actor.guildId);
  const chosen = await chooseCourse(app, actor, choice, settings);
  return isRefusal(chosen) ? chosen : study(app, chosen.course, chosen, settings, choice.players);
}

export async function study(
  app: App,
  course: Course,
  { tasks }: Design,
  { theme = 'light' }: Pick<Settings, 'theme'>,
  players = 4,
): Promise<BoardAnalysis> {
  return { course, theme, tasks: Object.keys(tasks).length, analysis: await app.compute('analyze', course, players) };
}

export async function exportBoard(
  app: App,
  actor: Actor,
  name: string,
  format: Format,
): Promise<{ name: string; format: Format; text: string } | Refusal> {
  const design = await findDesign(app.store.read, actor, name);
  return isRefusal(design)
    ? design
    : { name: design.board.name, format, text: await app.compute('writeDesign', design, format) };
}

/** Games keep their own copy of a board. Returns it as a file, so that a slip loses nothing. */
export async function deleteBoard(
  app: App,
  actor: Actor,
  name: string,
): Promise<{ name: string; format: Format; text: string } | Refusal> {
  if (builtInBoard(name)) return { refused: 'built-in-board' };
  const exported = await exportBoard(app, actor, name, 'text');
  if (!isRefusal(exported))
    await app.store.write(serverOf(actor), (queries) => removeBoard(queries, serverOf(actor), name, undefined));
  return exported;
}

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
