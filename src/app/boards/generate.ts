import type { PartialRequest } from '../../analysis/generate.js';
import { countJumps } from '../../analysis/generate.js';
import { MIN_SIZE_FOR_FORK } from '../../analysis/generate-fork.js';
import { type Design, LIMITS } from '../../boards/design.js';
import { listPaths } from '../../engine/paths.js';
import { isRefusal } from '../../engine/refusal.js';
import { getStarts } from '../../engine/square.js';
import type { SavedBoard } from '../../store/model/race.js';
import type { App } from '../app.js';
import { findDraft } from '../drafts.js';
import { type Moderator, restrictToModerators } from '../rights.js';
import { type CourseChoice, chooseRulesAndDie, findDesign, refuseDie } from './course.js';
import { type BoardDraft, boardDraftShape, type Drafted, previewDraft } from './drafts.js';

// Having a board made: from nothing, or by laying ladders and snakes over a list of tasks.

export interface BoardWish
  extends Omit<CourseChoice, 'board'>,
    Pick<PartialRequest, 'size' | 'turns' | 'minutes' | 'fork'> {
  readonly seed?: string;
  readonly name?: string;
  /** The saved board whose tasks it gets. */
  readonly tasks?: string;
}

export const generateBoard = restrictToModerators(async (app, moderator, { tasks, ...wish }: BoardWish): Drafted => {
  if (wish.turns !== undefined && wish.minutes !== undefined) return { refused: 'turns-and-minutes' };
  if (wish.fork && (tasks !== undefined || (wish.size ?? MIN_SIZE_FOR_FORK) < MIN_SIZE_FOR_FORK))
    return { refused: 'no-room-for-fork', least: MIN_SIZE_FOR_FORK };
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
  const { design, choice, editing, firstSeen, source, addedSquares } = draft;
  return design
    ? generateOver(app, moderator, { ...choice }, { ...design, source }, { editing, firstSeen, addedSquares })
    : { refused: 'draft-gone' };
});

/** All of `base` stays but its ladders and snakes. */
async function generateOver(
  app: App,
  moderator: Moderator,
  { size, turns, minutes, fork, seed = moderator.interactionId.slice(-6), name, ...choice }: BoardWish,
  given?: SavedBoard,
  carried: Partial<BoardDraft> = {},
): Drafted {
  const refusal = refuseDie(choice);
  if (refusal) return refusal;
  const play = chooseRulesAndDie(choice, await app.store.read.servers.getSettings(moderator.guildId));
  const base = given && { ...given, ...makeRoomForJumps(given) };
  const tasks = base?.tasks ?? {};
  const [kept, taskSquares] = [base?.board.squares, Object.keys(tasks).map(Number)];
  const wish = {
    size: base?.board.size ?? size,
    turns,
    minutes,
    seed,
    kept,
    paths: base?.board.paths,
    fork,
    taskSquares,
    ...play,
  };
  const made = await app.compute(moderator, 'generateFromPartial', wish);
  if ('nearest' in made) return { refused: 'out-of-reach', ...made, size: base ? undefined : size, minutes };

  const board = { ...made, ...base?.board, squares: made.squares, ...(name && { name }) };
  const addedSquares = (carried.addedSquares ?? 0) + board.size - (given ?? { board }).board.size;
  const text = await app.compute(moderator, 'writeDesign', { board, tasks, pools: base?.pools });

  const laidOver = base !== undefined;
  return previewDraft(app, moderator, {
    kind: 'board',
    text,
    choice,
    laidOver,
    source: base?.source,
    ...carried,
    addedSquares,
  });
}

/**
 * Takes a design's ladders and snakes away. A task on a jump's start would never be done, so a board with too few empty
 * squares gets more, evenly spread, and its later squares move up.
 */
function makeRoomForJumps({ board, tasks }: Design): Design {
  const { size, notes } = board;
  const squares = board.squares.filter(({ kind }) => kind !== 'ladder' && kind !== 'snake');
  const used = new Set([1, size, ...Object.keys(tasks).map(Number), ...squares.flatMap(getStarts)]);
  const isRoomy = size - used.size >= countJumps(size) / 2;
  // Art has no place for further squares.
  const added = isRoomy || board.art ? 0 : Math.min(countJumps(size), LIMITS.size - size);
  // The new squares lie in the middles of equal stretches, so the first and the last square stay so.
  const shift = (square: number) => square + (added && Math.round(((square - 1) * added) / (size - 1)));
  // A new square belongs to the way that leads to the one after it.
  const paths = listPaths(board).map(({ at, targets }) => [shift(at), targets.map((target) => shift(target - 1) + 1)]);
  const shiftKeys = <Value>(values: Readonly<Record<number, Value>>) =>
    Object.fromEntries(Object.entries(values).map(([square, value]) => [shift(Number(square)), value]));
  return {
    board: {
      ...board,
      size: size + added,
      squares: squares.map((square) => ({
        ...square,
        at: shift(square.at),
        ...('to' in square && { to: shift(square.to) }),
      })),
      ...(board.paths && { paths: Object.fromEntries(paths) }),
      ...(notes && { notes: shiftKeys(notes) }),
    },
    tasks: shiftKeys(tasks),
  };
}
