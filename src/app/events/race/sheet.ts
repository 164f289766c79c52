import { createHash } from 'node:crypto';
import * as z from 'zod';
import type { Design } from '../../../boards/design.js';
import type { Upload } from '../../../boards/files/model.js';
import type { Board } from '../../../engine/board.js';
import { isRefusal } from '../../../engine/refusal.js';
import type { Square } from '../../../engine/square.js';
import { indexPooled, type TaskSet } from '../../../engine/tasks.js';
import { savedBoardShape } from '../../../store/shapes/rows.js';
import type { Attachment } from '../../actor.js';
import type { App } from '../../app.js';
import { inherit, listTableChoices, openUpload, readUpload, toSavedSource, uploadShape } from '../../boards/uploads.js';
import { findDraft, storeDraft } from '../../drafts.js';
import type { GameChange } from '../../play/change.js';
import { toGameView } from '../../play/view.js';
import type { Refusal } from '../../refusal.js';
import { type Moderator, restrictToModerators } from '../../rights.js';
import { changeEventAndReport, previewChange, readEffects } from '../change.js';
import { findOpenEvent } from '../find.js';
import type {
  BoardChange,
  EndConfirmation,
  ImportedSheet,
  SheetPreview,
  SheetRejection,
  TaskChange,
} from '../model.js';
import type { EventCommand } from '../moderate.js';
import { findUnusedTaskId } from './assignments.js';
import { requireRace, restrictToRace } from './find.js';
import { layOutTasks } from './layout.js';
import { keepDraws, matchTasks } from './matching.js';
import { rememberSource } from './setup.js';

// Imports a corrected sheet into an open race: first a preview of the differences, then the change.

export const sheetDraftShape = z.object({
  kind: z.literal('sheet'),
  gameId: z.string(),
  upload: uploadShape.optional(),
  /** Absent if the sheet has faults. */
  design: savedBoardShape.optional(),
  /** These two identify the tasks and the board that the preview compared it with. */
  tasksVersion: z.string(),
  setupHash: z.string(),
  /** The hash of the effects that the preview showed. */
  effects: z.string().optional(),
});

type Previewed = Promise<SheetPreview | SheetRejection | Refusal>;

export const previewSheet = restrictToModerators(
  async (app, moderator, { event, file }: EventCommand & { file: Attachment }): Previewed => {
    const game = requireRace(await findOpenEvent(app.store.read, moderator, { event }));
    if (isRefusal(game)) return game;
    const { rules, die } = game.setup;
    const { source } = game.options.event;
    const upload = await openUpload(app, moderator, file, { rules, die }, source);
    if (isRefusal(upload)) return upload;
    return previewUpload(
      app,
      moderator,
      game.id,
      await inherit(app, moderator, upload, { source, art: game.setup.board.art }),
    );
  },
);

export async function previewUpload(app: App, moderator: Moderator, gameId: string, upload: Upload): Previewed {
  const { read } = app.store;
  const game = requireRace(await findOpenEvent(read, moderator, { id: gameId }));
  if (isRefusal(game)) return game;
  const { board, rules, die } = game.setup;
  const current = await read.races.getTaskSet(game.id);
  // Reading also checks the sheet's board, under the race's own rules and die.
  const reading = await readUpload(app, moderator, upload, { rules, die }, board.name);
  const keep = (design?: Design, effects?: string) =>
    storeDraft<z.infer<typeof sheetDraftShape>>(app, moderator, {
      kind: 'sheet',
      gameId,
      upload,
      design,
      tasksVersion: hashTasks(current),
      setupHash: game.setupHash,
      effects,
    });
  const inLobby = game.state.phase === 'lobby';
  const needless = [
    'title-taken-as-name',
    'art-kept',
    ...(inLobby ? [] : ['size-from-rows', 'size-assumed', 'art-dropped']),
  ];
  const common = {
    ...listTableChoices(upload, reading),
    game: toGameView(game),
    draftId: moderator.interactionId,
    remarks: reading.remarks.filter(({ cause }) => !needless.includes(cause)),
  };
  if ('problems' in reading) {
    await keep();
    return { ...common, problems: reading.problems };
  }

  const given = layOutTasks(reading.design, game.options.event, game.setup.mode);
  const isResized =
    reading.design.board.size !== board.size && reading.remarks.some(({ cause }) => cause === 'numbered-by-order');
  const kept = isResized && !inLobby ? keepDraws(current, given) : given;
  const design = {
    ...matchTasks(current, kept, await findUnusedTaskId(read, game.id)),
    board: kept === given ? { ...reading.design.board, name: board.name } : board,
  };
  const effects = await previewChange(
    app,
    moderator,
    { id: gameId },
    restrictToRace(async (change) => void (await applySheet(change, moderator, design, false))),
  );
  if (isRefusal(effects)) return effects;
  await keep(design, effects.hash);
  return {
    ...common,
    tasks: diffTasks(current, design, (inLobby ? design.board : board).size),
    effects,
    board: diffBoards(board, design.board),
    beyond: Object.keys(design.tasks)
      .map(Number)
      .filter((square) => square > board.size),
  };
}

/** Replaces the race's tasks, and returns those that differed. */
async function applySheet(
  change: GameChange<'race'>,
  moderator: Moderator,
  design: Design,
  withBoard: boolean,
): Promise<TaskChange[]> {
  const { queries, game } = change;
  if (withBoard) await queries.games.replaceSetup(game, { ...game.setup, board: design.board });
  const tasks = diffTasks(await queries.races.getTaskSet(game.id), design, game.setup.board.size);
  for (const { square, pool, after } of tasks)
    if (pool === undefined) await queries.races.putTask(game.id, square, after);
  if (tasks.length > 0) await queries.races.putPools(game.id, design.pools);
  if (tasks.length > 0 || withBoard) await change.act({ type: 'noted', what: 'sheet-imported' }, { by: moderator });
  return tasks;
}

/** Imports a previewed sheet. If it would now affect others than the preview said, a new preview comes back instead. */
export const importSheet = restrictToModerators(
  async (
    app,
    moderator,
    draftId: string,
    { withBoard = false, winner }: { withBoard?: boolean } & EndConfirmation = {},
  ): Promise<ImportedSheet | Awaited<Previewed>> => {
    const draft = await findDraft(app.store.read, moderator, draftId, sheetDraftShape);
    if (isRefusal(draft)) return draft;
    const { gameId, design, upload } = draft;
    if (!design) return { refused: 'draft-gone' };
    let tasks: TaskChange[] = [];
    const work = restrictToRace(async (change) => {
      const { queries, game } = change;
      if (
        hashTasks(await queries.races.getTaskSet(game.id)) !== draft.tasksVersion ||
        game.setupHash !== draft.setupHash
      )
        return { refused: 'sheet-outdated' };
      if (withBoard && game.state.phase !== 'lobby') return { refused: 'board-fixed' };
      tasks = await applySheet(change, moderator, design, withBoard);
      await rememberSource(change, toSavedSource(upload?.source));
      await queries.drafts.remove(draftId);
      return undefined;
    });
    const imported = await changeEventAndReport<ImportedSheet>(
      app,
      moderator,
      { id: gameId },
      work,
      async (_, game, __, change) => ({
        game: toGameView(game),
        tasks,
        withBoard,
        effects: change && (await readEffects(change)),
      }),
      { act: { kind: 'sheet', draftId }, winner, previewed: draft.effects },
    );
    if (!isRefusal(imported) || imported.refused !== 'outdated' || !upload) return imported;
    const preview = await previewUpload(app, moderator, gameId, upload);
    return 'effects' in preview ? { ...preview, renewed: true } : preview;
  },
);

/** JSON with each object as its sorted entries, so that equal values compare equal. */
const stringifySorted = (value: object = {}) =>
  JSON.stringify(value, (_, part) =>
    part?.constructor === Object
      ? Object.entries(part)
          .filter(([, field]) => field !== undefined)
          .sort(([a], [b]) => (a < b ? -1 : 1))
      : part,
  );

function hashTasks({ tasks, pools = [] }: TaskSet): string {
  const rows = [
    ...Object.entries(tasks).map(([square, task]) => square + stringifySorted(task)),
    ...pools.map((pool) => stringifySorted(pool)),
  ];
  return createHash('sha256').update(rows.join('\n')).digest('hex');
}

/** The sheet's tasks beyond square `size` are ignored. */
function diffTasks(current: TaskSet, next: TaskSet, size: number): TaskChange[] {
  const onSquares = Object.keys({ ...current.tasks, ...next.tasks })
    .map(Number)
    .map((square) => ({
      square,
      before: current.tasks[square],
      after: square <= size ? next.tasks[square] : undefined,
    }));
  const [was, is] = [indexPooled(current.pools), indexPooled(next.pools)];
  const inPools = [...new Map([...was, ...is])].map(([key, { pool }]) => ({
    square: 0,
    pool,
    before: was.get(key),
    after: is.get(key),
  }));
  return [...onSquares, ...inPools].filter(({ before, after }) => stringifySorted(before) !== stringifySorted(after));
}

function subtract(squares: readonly Square[], others: readonly Square[]): Square[] {
  const known = new Set(others.map((square) => stringifySorted(square)));
  return squares.filter((square) => !known.has(stringifySorted(square)));
}

function diffBoards(before: Board, after: Board): BoardChange | undefined {
  const [added, removed] = [subtract(after.squares, before.squares), subtract(before.squares, after.squares)];
  const notesDiffer = stringifySorted(before.notes) !== stringifySorted(after.notes);
  const pathsDiffer = stringifySorted(before.paths) !== stringifySorted(after.paths);
  const artDiffers = stringifySorted(before.art) !== stringifySorted(after.art);
  const differs =
    artDiffers || before.size !== after.size || added.length + removed.length > 0 || notesDiffer || pathsDiffer;
  return differs ? { size: after.size, added, removed, notesDiffer, pathsDiffer, artDiffers } : undefined;
}
