import * as z from 'zod';
import type { Design } from '../../../boards/design.js';
import type { Upload } from '../../../boards/files/model.js';
import { isRefusal } from '../../../engine/refusal.js';
import { savedBoardShape } from '../../../store/shapes/rows.js';
import type { Attachment } from '../../actor.js';
import type { App } from '../../app.js';
import { inheritColumns, listTableChoices, openUpload, readUpload, uploadShape } from '../../boards/uploads.js';
import { changeEventFor } from '../../community/change.js';
import { findOpenEvent } from '../../community/find.js';
import type { Agreement } from '../../community/model.js';
import type { Order } from '../../community/moderate.js';
import type { ImportedSheet, SheetPreview, SheetRejection, TaskChange } from '../../community/panel-model.js';
import { findDraft, keepDraft } from '../../drafts.js';
import { viewOf } from '../../play/view.js';
import type { Refusal } from '../../refusal.js';
import { forModerators, type Moderator } from '../../rights.js';
import { followEditedTasks } from './edited-tasks.js';
import { asRace, inRace } from './find.js';
import { boardChange, rememberSource, taskChanges, versionOfTasks, withKeptPictures } from './sheet-changes.js';

// Bringing a corrected sheet into an open race: a preview first, and then the change.

export const sheetDraftShape = z.object({
  kind: z.literal('sheet'),
  gameId: z.string(),
  upload: uploadShape.optional(),
  /** Absent if the sheet has faults. */
  design: savedBoardShape.optional(),
  /** These two say what the preview compared it with. */
  tasksVersion: z.string(),
  setupHash: z.string(),
});

type Previewed = Promise<SheetPreview | SheetRejection | Refusal>;

export const previewSheet = forModerators(
  async (app, moderator, { event, file }: Order & { file: Attachment }): Previewed => {
    const game = asRace(await findOpenEvent(app.store.read, moderator, { event }));
    if (isRefusal(game)) return game;
    const { rules, die } = game.setup;
    const { source } = game.options.event;
    const upload = await openUpload(app, moderator, file, { rules, die }, source);
    if (isRefusal(upload)) return upload;
    return previewUpload(app, moderator, game.id, await inheritColumns(app, moderator, upload, source));
  },
);

export async function previewUpload(app: App, moderator: Moderator, gameId: string, upload: Upload): Previewed {
  const { read } = app.store;
  const game = asRace(await findOpenEvent(read, moderator, { id: gameId }));
  if (isRefusal(game)) return game;
  const { board, rules, die } = game.setup;
  const current = await read.races.tasks(game.id);
  // Reading also checks the sheet's board, under the race's own rules and die.
  const reading = await readUpload(app, moderator, upload, { rules, die }, board.name);
  const keep = (design?: Design) =>
    keepDraft<z.infer<typeof sheetDraftShape>>(app, moderator, {
      kind: 'sheet',
      gameId,
      upload,
      design,
      tasksVersion: versionOfTasks(current),
      setupHash: game.setupHash,
    });
  const inLobby = game.state.phase === 'lobby';
  const needless = ['title-taken-as-name', ...(inLobby ? [] : ['size-from-rows', 'size-assumed'])];
  const common = {
    ...listTableChoices(upload, reading),
    game: viewOf(game),
    draftId: moderator.interactionId,
    remarks: reading.remarks.filter(({ cause }) => !needless.includes(cause)),
  };
  if ('problems' in reading) {
    await keep();
    return { ...common, problems: reading.problems };
  }

  const design = {
    tasks: withKeptPictures(reading.design.tasks, current),
    board: { ...reading.design.board, name: board.name },
  };
  await keep(design);
  const playing = (await read.seats.all(game)).filter(({ status }) => status === 'playing');
  const { size } = inLobby ? design.board : board;
  return {
    ...common,
    tasks: taskChanges(current, design, size).map((change) => ({
      ...change,
      players: playing.filter(({ position }) => position === change.square),
    })),
    board: boardChange(board, design.board),
    beyond: Object.keys(design.tasks)
      .map(Number)
      .filter((square) => square > board.size),
  };
}

/** A task that goes frees any team on it. On the last square that finishes the team, and so may end the race. */
export const importSheet = forModerators(
  async (
    app,
    moderator,
    draftId: string,
    { withBoard = false, winner }: { withBoard?: boolean } & Agreement = {},
  ): Promise<ImportedSheet | Refusal> => {
    const draft = await findDraft(app.store.read, moderator, draftId, sheetDraftShape);
    if (isRefusal(draft)) return draft;
    const { gameId, design, upload } = draft;
    if (!design) return { refused: 'draft-gone' };
    let tasks: TaskChange[] = [];
    const work = inRace(async (change) => {
      const { queries, game } = change;
      const current = await queries.races.tasks(gameId);
      if (versionOfTasks(current) !== draft.tasksVersion || game.setupHash !== draft.setupHash)
        return { refused: 'sheet-outdated' };
      if (withBoard && game.state.phase !== 'lobby') return { refused: 'board-fixed' };
      if (withBoard) await queries.games.replaceSetup(game, { ...game.setup, board: design.board });
      tasks = taskChanges(current, design, game.setup.board.size);
      for (const { square, after } of tasks) await queries.races.putTask(gameId, square, after);
      await rememberSource(change, upload?.source);
      await queries.drafts.remove(draftId);
      if (tasks.length === 0 && !withBoard) return undefined;
      const noted = await change.act({ type: 'noted', what: 'sheet-imported' }, { by: moderator });
      return (
        noted ??
        followEditedTasks(
          change,
          tasks.map(({ square }) => square),
        )
      );
    });
    return changeEventFor(
      app,
      moderator,
      { id: gameId },
      work,
      async (_, game) => ({ game: viewOf(game), tasks, withBoard }),
      { act: { kind: 'sheet', draftId }, winner },
    );
  },
);
