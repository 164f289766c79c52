import { expect, test } from 'vitest';
import { takeDue } from '../../../src/app/announcements/outbox.js';
import { owedNow } from '../../../src/app/announcements/owed.js';
import { newGame } from '../../../src/app/modes/turns/opening.js';
import { boardShown, liveOf, MOST_UNTIDY } from '../../../src/app/play/live-board.js';
import { MINUTE } from '../../../src/app/time.js';
import { CHANNEL, done, startApp } from '../../support/app.js';

test('one that was taken and never settled comes again ahead of those that were owed meanwhile', async () => {
  const rig = await startApp();
  const { app } = rig;
  const { game } = await done(rig.ana.does(newGame, {}));
  const fields = { gameId: game.id, channelId: CHANNEL, token: null, canPost: true, canAttach: true };
  const owe = (id, now) =>
    app.store.write(CHANNEL, ({ announcements }) =>
      announcements.add(owedNow(now, { id, ...fields, topic: { kind: 'result' } })),
    );
  await owe('older', app.now());
  await takeDue(app, (due) => due);
  await owe('newer', app.now() + 1);
  const due = await app.store.read.announcements.due(app.now() + MINUTE);
  expect(due).toMatchObject([
    { id: 'older', attempts: 1 },
    { id: 'newer', attempts: 0 },
  ]);
});

test('boards that come faster than they are tidied away leave a bounded backlog, and the newest is live', async () => {
  const rig = await startApp();
  const { read } = rig.app.store;
  await done(rig.ana.does(newGame, {}));
  const game = await rig.game();
  for (let id = 1; id <= 3 * MOST_UNTIDY; id++)
    await boardShown(rig.app, liveOf(game, 0), { board: { messageId: String(id), events: game.state.events } });
  expect(await read.announcements.count()).toBe(MOST_UNTIDY);
  expect((await read.liveBoards.get(game.id)).messageId).toBe(String(3 * MOST_UNTIDY));
});
