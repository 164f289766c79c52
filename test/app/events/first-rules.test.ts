import { expect, test } from 'vitest';
import { start, stop } from '../../../src/app/play/actions.js';
import { beginChange } from '../../../src/app/play/change.js';
import { commit } from '../../../src/app/play/transaction.js';
import { DAY } from '../../../src/app/time.js';
import { verify } from '../../../src/library/index.js';
import { CHANNEL, done, SERVER, START } from '../../support/app.js';
import { startServer } from '../../support/community.js';

/** A marathon as the first release stored it: its setup names no version of the rules. */
async function underFirstRules() {
  const rig = await startServer();
  const { setup, options: event } = await rig.plan('marathon', { finishers: 3 });
  const options = { style: 'emoji', theme: 'light', clock: 0, event };
  const fields = { id: '1', guildId: SERVER, channelId: CHANNEL, hostId: null, canPost: true, createdAt: START };
  await rig.mo.does((app, actor) =>
    app.store.write(CHANNEL, async (queries) => {
      const game = await queries.games.create({ ...fields, locale: null, setup, options, secret: app.createSecret() });
      const change = beginChange(app, actor, queries, game);
      await change.act({ type: 'open' });
      return commit(change);
    }),
  );
  await done(rig.mo.does(start));
  await rig.restart();
  return rig;
}

test('under the first rules a move cannot be undone', async () => {
  const rig = await underFirstRules();
  await rig.rolls(rig.ana, 3);
  await rig.move({ member: rig.ana }, 7);
  await rig.refuses(() => rig.undo(), 'nothing-to-undo');
});

test('under the first rules a stopped event has no winner, and verifies as that version and no other', async () => {
  const rig = await underFirstRules();
  await rig.rolls(rig.ben, 3);
  await done(rig.undo());
  await rig.finishes(rig.ana);
  await done(rig.agree(await rig.mo.does(stop)));
  const record = await rig.record();
  expect(record).toMatchObject({ rulesVersion: 1, winner: null });
  expect([verify(record).ok, verify({ ...record, rulesVersion: 2 }).ok]).toEqual([true, false]);
});

test('under the first rules too, the first finisher wins when nobody else turns up', async () => {
  const rig = await underFirstRules();
  await rig.finishes(rig.ana);
  await rig.pass(DAY);
  const record = await rig.record();
  expect([record.winner, verify(record).ok]).toEqual([rig.ana.userId, true]);
});
