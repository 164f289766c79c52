import type { PartialRequest } from '../../analysis/generate.js';
import { isRefusal } from '../../engine/refusal.js';
import type { SavedBoard } from '../../store/model/race.js';
import type { App } from '../app.js';
import { findDraft } from '../drafts.js';
import { type Moderator, restrictToModerators } from '../rights.js';
import { type CourseChoice, chooseRulesAndDie, findDesign } from './course.js';
import { type BoardDraft, boardDraftShape, type Drafted, previewDraft } from './drafts.js';

// Having a board made: from nothing, or by laying ladders and snakes over a list of tasks.

export interface BoardWish extends Omit<CourseChoice, 'board'>, Pick<PartialRequest, 'size' | 'turns' | 'minutes'> {
  readonly seed?: string;
  readonly name?: string;
  /** The saved board whose tasks it gets. */
  readonly tasks?: string;
}

export const generateBoard = restrictToModerators(async (app, moderator, { tasks, ...wish }: BoardWish): Drafted => {
  if (wish.turns !== undefined && wish.minutes !== undefined) return { refused: 'turns-and-minutes' };
  if (tasks === undefined) return generateOver(app, moderator, wish);
  const base = await findDesign(app.store.read, moderator, tasks);
  if (isRefusal(base)) return base;
  const { name, size } = base.board;
  if (Object.keys(base.tasks).length === 0) return { refused: 'no-tasks-to-keep', name };
  if ((wish.size ?? size) !== size) return { refused: 'size-of-tasks', name, size };
  return generateOver(app, moderator, wish, base);
});

/** Each press gives another layout. */
export const addJumps = restrictToModerators(async (app, moderator, draftId: string): Drafted => {
  const draft = await findDraft(app.store.read, moderator, draftId, boardDraftShape);
  if (isRefusal(draft)) return draft;
  const { design, choice, editing, firstSeen, source } = draft;
  return design
    ? generateOver(app, moderator, { ...choice }, { ...design, source }, { editing, firstSeen })
    : { refused: 'draft-gone' };
});

/** All of `base` stays but its ladders and snakes. */
async function generateOver(
  app: App,
  moderator: Moderator,
  { size, turns, minutes, seed = moderator.interactionId.slice(-6), name, ...choice }: BoardWish,
  base?: SavedBoard,
  carried: Partial<BoardDraft> = {},
): Drafted {
  const play = chooseRulesAndDie(choice, await app.store.read.servers.getSettings(moderator.guildId));
  const kept = base?.board.squares.filter(({ kind }) => kind !== 'ladder' && kind !== 'snake');
  const wish = { size: base?.board.size ?? size, turns, minutes, seed, kept, ...play };
  const made = await app.compute(moderator, 'generateFromPartial', wish);
  if ('nearest' in made) return { refused: 'out-of-reach', ...made, size: base ? undefined : size, minutes };
  const board = { ...made, ...base?.board, squares: made.squares, ...(name && { name }) };
  const tasks = base?.tasks ?? {};
  const text = await app.compute(moderator, 'writeDesign', { board, tasks });

  const laidOver = base !== undefined;
  return previewDraft(app, moderator, { kind: 'board', text, choice, laidOver, source: base?.source, ...carried });
}
