import { expect, test, vi } from 'vitest';
import { createPending } from '../../../src/app/announcements/enqueue.js';
import { MINUTE } from '../../../src/app/time.js';
import { toLiveBoard } from '../../../src/app/turns/mode.js';
import { openNewGame } from '../../../src/app/turns/opening.js';
import { Backlog } from '../../../src/discord/delivery/backlog.js';
import { MAX_PENDING_CLEANUPS, recordLiveBoard } from '../../../src/discord/delivery/live-board.js';
import { lease } from '../../../src/discord/delivery/queue.js';
import { CHANNEL, done, leaseDue, startApp } from '../../support/app.js';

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
  await leaseDue(app);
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
  expect(await read.announcements.countCleanups(CHANNEL)).toBe(MAX_PENDING_CLEANUPS);
  expect((await read.liveBoards.get(game.id)).messageId).toBe(String(3 * MAX_PENDING_CLEANUPS));
});

async function startBacklog(length) {
  const rig = await startApp();
  const { store } = rig.app;
  const add = (ids, time = rig.clock.now) =>
    store.write(CHANNEL, async ({ announcements }) => {
      for (const id of ids)
        await announcements.add(
          createPending(time, { id, gameId: 'game', channelId: CHANNEL, topic: { kind: 'result' } }),
        );
    });
  await add(
    Array.from({ length }, (_, index) => String(1e4 + index)),
    rig.clock.now - MINUTE,
  );
  const backlog = new Backlog(rig.app);
  return { rig, add, backlog, readIds: async () => [...(await backlog.read())].map(({ id }) => id) };
}

test.each([200, 2000])('a backlog of %i costs the same number of rows a second to poll', async (length) => {
  const { rig, backlog } = await startBacklog(length);
  await backlog.read();
  const listDue = vi.spyOn(rig.app.store.read.announcements, 'listDue');
  for (let poll = 0; poll < 200; poll++) {
    rig.clock.now += 500;
    expect([...(await backlog.read())]).toHaveLength(length);
  }
  const rows = listDue.mock.settledResults.reduce((sum, { value }) => sum + value.length, 0);
  expect(rows / 100).toBeGreaterThan(0);
  expect(rows / 100).toBeLessThanOrEqual(50);
});

test('a long backlog sees new rows at once, a retry in its old place, and a backdated row in time', async () => {
  const { rig, add, backlog, readIds } = await startBacklog(500);
  const [first] = await backlog.read();
  await lease(rig.app, [first]);
  backlog.remove([first]);
  await add(['new']);
  await add(['slow to commit'], rig.clock.now - 5000);
  await add(['backdated'], rig.clock.now - 2 * MINUTE);
  const ids = await readIds();
  expect([ids[0], ...ids.slice(-2)]).toEqual(['10001', 'slow to commit', 'new']);
  rig.clock.now += 5000;
  expect((await readIds())[0]).toBe('10000');
  rig.clock.now += 6000;
  expect((await readIds())[0]).toBe('backdated');
});

test("storing one reply's board makes no refresh of the next reply's", async () => {
  const rig = await startApp();
  await done(rig.ana.does(openNewGame, {}));
  const game = await rig.game();
  for (const messageId of ['1', '2']) {
    const shown = { board: { messageId, events: game.state.events }, causedBy: game.lastInteraction };
    const { due } = await rig.app.store.write(CHANNEL, (queries) =>
      recordLiveBoard(queries, toLiveBoard(game, 1), shown, rig.clock.now),
    );
    expect(due.map(({ topic }) => topic.kind)).toEqual(messageId === '1' ? [] : ['former-board']);
  }
});
