import { expect, test } from 'vitest';
import { createPending } from '../../../src/app/announcements/enqueue.js';
import { MINUTE } from '../../../src/app/time.js';
import { toLiveBoard } from '../../../src/app/turns/mode.js';
import { openNewGame } from '../../../src/app/turns/opening.js';
import { MAX_PENDING_CLEANUPS, recordLiveBoard } from '../../../src/discord/delivery/live-board.js';
import { leaseDue } from '../../../src/discord/delivery/queue.js';
import { CHANNEL, done, startApp } from '../../support/app.js';

test('one that was taken and never settled comes again ahead of those that were owed meanwhile', async () => {
  const rig = await startApp();
  const { app } = rig;
  const { game } = await done(rig.ana.does(openNewGame, {}));
  const fields = { gameId: game.id, channelId: CHANNEL, token: null, canPost: true, canAttach: true };
  const owe = (id, now) =>
    app.store.write(CHANNEL, ({ announcements }) =>
      announcements.add(createPending(now, { id, ...fields, topic: { kind: 'result' } })),
    );
  await owe('older', app.now());
  await leaseDue(app, (due) => due);
  await owe('newer', app.now() + 1);
  const due = await app.store.read.announcements.listDue(app.now() + MINUTE);
  expect(due).toMatchObject([
    { id: 'older', attempts: 1 },
    { id: 'newer', attempts: 0 },
  ]);
});

test('boards that come faster than they are tidied away leave a bounded backlog, and the newest is live', async () => {
  const rig = await startApp();
  const { read } = rig.app.store;
  await done(rig.ana.does(openNewGame, {}));
  const game = await rig.game();
  for (let id = 1; id <= 3 * MAX_PENDING_CLEANUPS; id++)
    await rig.app.store.write('test', (queries) =>
      recordLiveBoard(
        queries,
        toLiveBoard(game, 0),
        { board: { messageId: String(id), events: game.state.events } },
        rig.clock.now,
      ),
    );
  expect(await read.announcements.count()).toBe(MAX_PENDING_CLEANUPS);
  expect((await read.liveBoards.get(game.id)).messageId).toBe(String(3 * MAX_PENDING_CLEANUPS));
});
