import * as z from 'zod';
import { BOARDS, findBuiltInBoard, isBuiltIn } from '../../boards/builtin.js';
import type { DieChoice } from '../../engine/die.js';
import { chooseDie, DICE, isNoDie } from '../../engine/die.js';
import type { BoardFault } from '../../engine/faults.js';
import { withGiftsShown } from '../../engine/items.js';
import type { Course } from '../../engine/move.js';
import { isRefusal } from '../../engine/refusal.js';
import type { RuleChoice } from '../../engine/rules.js';
import { chooseRules, fitRules, PRESET_NAMES, PRESETS, RULE_OPTIONS } from '../../engine/rules.js';
import type { TaskSet } from '../../engine/tasks.js';
import type { SavedBoard } from '../../store/model/race.js';
import type { Settings } from '../../store/model/settings.js';
import type { Queries } from '../../store/store.js';
import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import type { Refusal } from '../refusal.js';
import type { BoardAnalysis, UnplayableDefaults } from './model.js';

// Resolves a command's choices and the server's settings to a course: a board, rules and a die.

export interface CourseChoice extends RuleChoice, DieChoice {
  readonly board?: string;
}

export const courseChoiceShape = z
  .object({
    board: z.string(),
    dice: z.string(),
    sides: z.number(),
    rules: z.enum(PRESET_NAMES),
    overshoot: z.enum(RULE_OPTIONS.overshoot),
    six: z.enum(RULE_OPTIONS.six),
    jumps: z.enum(RULE_OPTIONS.jumps),
  })
  .partial();

/** Falls back to the server's settings. */
export function chooseRulesAndDie(choice: CourseChoice, settings: Settings): Omit<Course, 'board'> {
  const chosen = chooseDie(choice);
  const die = typeof chosen === 'string' ? DICE.standard : chosen;
  return { rules: fitRules(chooseRules(choice, PRESETS[settings.rules ?? 'classic']), die, choice), die };
}

export function refuseDie(choice: DieChoice): Refusal | undefined {
  const chosen = chooseDie(choice);
  return typeof chosen === 'string' ? { refused: chosen } : undefined;
}

export const getDefaultBoard = (settings: Settings): string => settings.board ?? BOARDS.classic.name;

export async function findDesign(queries: Queries, { guildId }: Actor, name: string): Promise<SavedBoard | Refusal> {
  const saved = guildId !== null && (await queries.boards.get(guildId, name));
  const board = findBuiltInBoard(name);
  return saved || (board ? { board, tasks: {} } : { refused: 'unknown-board', name });
}

/** Built-in boards are valid with any die that has all six faces, so an ordinary game needs no worker. */
export async function findFaults(app: App, actor: Actor, course: Course): Promise<BoardFault[]> {
  const sound = isBuiltIn(course.board) && course.die.length === 6 && course.die.every(Boolean);
  return sound ? [] : app.compute(actor, 'checkCourse', course);
}

/** Refuses a board that cannot be finished under the chosen rules and die. */
export async function chooseCourse(
  app: App,
  actor: Actor,
  choice: CourseChoice,
  settings: Settings,
): Promise<(SavedBoard & { course: Course }) | Refusal> {
  const design = await findDesign(app.store.read, actor, choice.board ?? getDefaultBoard(settings));
  if (isRefusal(design)) return design;
  const refusal = refuseDie(choice);
  if (refusal) return refusal;
  const course = { board: design.board, ...chooseRulesAndDie(choice, settings) };
  const faults = await findFaults(app, actor, course);
  if (faults.length === 0) return { ...design, course };
  const defaults = {
    board: choice.board === undefined ? settings.board : undefined,
    rules: choice.rules === undefined ? settings.rules : undefined,
  };
  return { refused: 'unplayable', faults, defaults, withoutDie: isNoDie(course.die) ? design.board.name : undefined };
}

/** Checks that the server's default board can be finished under its default rules. */
export async function checkDefaults(
  app: App,
  actor: Actor,
  settings: Settings,
): Promise<UnplayableDefaults | undefined> {
  const chosen = await chooseCourse(app, actor, {}, settings);
  if (!isRefusal(chosen) || chosen.refused !== 'unplayable') return undefined;
  return { board: getDefaultBoard(settings), rules: settings.rules ?? 'classic', faults: chosen.faults };
}

export async function analyzeCourse(
  app: App,
  actor: Actor,
  course: Course,
  { tasks, pools }: TaskSet,
  { theme = 'light' }: Pick<Settings, 'theme'>,
  players = 4,
): Promise<BoardAnalysis> {
  return {
    course: withGiftsShown(course),
    theme,
    hasEditor: app.publicUrl !== undefined,
    tasks,
    pools,
    analysis: await app.compute(actor, 'analyze', course, players),
  };
}
