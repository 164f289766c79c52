import { saveDraft } from '../../../src/app/boards/drafts.js';
import { importBoard } from '../../../src/app/boards/import.js';
import { attachment, done, SERVER } from '../../support/app.js';

export const JUNGLE = 'name: Jungle\nsize: 12\nladder 7 10\nsnake 11 8\n';

/** The only way past six snakes is a ladder onto the last, which bites under `cascade` and `party` rules. */
export const GORGE = `name: Gorge\nsize: 20\nladder 2 15\n${[10, 11, 12, 13, 14, 15].map((at) => `snake ${at} 1\n`).join('')}`;

export const previewOf = (moderator, text, name) =>
  done(moderator.does(importBoard, attachment('board.txt', text), name));

export const save = async (moderator, text, name) =>
  done(moderator.does(saveDraft, (await previewOf(moderator, text, name)).draftId));

/** The size of each saved board, by its name. */
export const sizesIn = async (app) =>
  Object.fromEntries((await app.store.read.boards.list(SERVER)).map(({ name, size }) => [name, size]));

/** Adds boards of nine squares called B0, B1 and so on. */
export const fill = (app, count, guildId = SERVER) =>
  app.store.write(guildId, async ({ boards }) => {
    for (let number = 0; number < count; number++)
      await boards.add(guildId, { board: { name: `B${number}`, size: 9, squares: [] }, tasks: {} });
  });
