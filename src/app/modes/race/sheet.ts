import * as z from 'zod';
import { isRefusal } from '../../../engine/refusal.js';
import { savedBoardShape } from '../../../store/shapes/rows.js';
import type { Attachment } from '../../actor.js';
import { fileRemarksOf, importFile } from '../../boards/imported.js';
import { picturesFor, withStoredNames } from '../../boards/pictures.js';
import { changeEventFor } from '../../community/change.js';
import { findOpenEvent } from '../../community/find.js';
import type { Agreement } from '../../community/model.js';
import type { Order } from '../../community/moderate.js';
import type { ImportedSheet, SheetPreview, TaskChange } from '../../community/panel-model.js';
import { findDraft, keepDraft } from '../../drafts.js';
import { viewOf } from '../../play/view.js';
import type { Refusal } from '../../refusal.js';
import { forModerators } from '../../rights.js';
import { followEditedTasks } from './edited-tasks.js';
import { asRace, inRace } from './find.js';
import { boardChange, taskChanges, versionOfTasks, withKeptPictures } from './sheet-changes.js';

// Bringing a corrected sheet into an open race: a preview first, and then the change.

const sheetDraftShape = z.object({
  kind: z.literal('sheet'),
  gameId: z.string(),
  design: savedBoardShape,
  /** These two say what the preview compared it with. */
  tasksVersion: z.string(),
  setupHash: z.string(),
});

export const previewSheet = forModerators(
  async (app, moderator, { event, file }: Order & { file: Attachment }): Promise<SheetPreview | Refusal> => {
    const { read } = app.store;
    const game = asRace(await findOpenEvent(read, moderator, { event }));
    if (isRefusal(game)) return game;
    const sheet = await importFile(app, moderator, file);
    if (isRefusal(sheet)) return sheet;
    const { board, rules, die } = game.setup;
    const current = await read.races.tasks(game.id);
    const pictures = await picturesFor(read, moderator.guildId, sheet.text, sheet.pictures);
    const hints = { ...sheet.hints, files: pictures.map(({ path }) => path) };
    // Reading also checks the sheet's board, under the race's own rules and die.
    const reading = await app.compute(moderator, 'readDesign', sheet.text, { rules, die }, board.name, hints);
    if ('problems' in reading) return { refused: 'sheet-faulty', problems: reading.problems };

    const stored = withStoredNames(reading.design, pictures);
    const design = {
      tasks: withKeptPictures(stored.design.tasks, current),
      board: { ...reading.design.board, name: board.name },
    };
    await keepDraft<z.infer<typeof sheetDraftShape>>(app, moderator, {
      kind: 'sheet',
      gameId: game.id,
      design,
      tasksVersion: versionOfTasks(current),
      setupHash: game.setupHash,
    });
    const playing = (await read.seats.all(game)).filter(({ status }) => status === 'playing');
    const inLobby = game.state.phase === 'lobby';
    const { size } = inLobby ? design.board : board;
    const needless = ['title-taken-as-name', ...(inLobby ? [] : ['size-from-rows', 'size-assumed'])];
    return {
      game: viewOf(game),
      draftId: moderator.interactionId,
      tasks: taskChanges(current, design, size).map((change) => ({
        ...change,
        players: playing.filter(({ position }) => position === change.square),
      })),
      board: boardChange(board, design.board),
      beyond: Object.keys(design.tasks)
        .map(Number)
        .filter((square) => square > board.size),
      remarks: [
        ...fileRemarksOf({ kind: 'board', ...sheet }),
        ...stored.remarks,
        ...reading.remarks.filter(({ cause }) => !needless.includes(cause)),
      ],
    };
  },
);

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
    const { gameId, design } = draft;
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
