import { expect, test } from 'vitest';
import { playDaily } from '../../../src/app/daily/attempt.js';
import { POSTS_PER_CALL, postDailies } from '../../../src/app/daily/post.js';
import { handleChannelDeleted, handleServerRemoved } from '../../../src/app/server/presence.js';
import { changeSettings } from '../../../src/app/server/settings.js';
import { DAY, HOUR, SECOND } from '../../../src/app/time.js';
import { chooseNext } from '../../../src/discord/delivery/priority.js';
import { isBlocked, park, retryInServer } from '../../../src/discord/delivery/queue.js';
import { hashSecret } from '../../../src/records/seal.js';
import { openStore } from '../../../src/store/open.js';
import { done, leaseDue, SERVER, startApp } from '../../support/app.js';
import { dawdling, playThrough, TODAY } from '../../support/daily.js';

async function startPosting() {
  const rig = await startApp();
  const set = (change) => done(rig.mo.does(changeSettings, change));
  await set({ dailyChannel: '201' });
  const posted = () => postDailies(rig.app).then(rig.announcements);
  /** Takes today's post from the outbox, and settles nothing. */
  const taken = async () => (await postDailies(rig.app).then(() => leaseDue(rig.app)))[0];
  return { ...rig, set, posted, taken };
}

test("each day's post has its seal, and the winners and secret of the day before", async () => {
  const rig = await startPosting();
  const [first] = await rig.posted();
  expect(first).toMatchObject({ kind: 'daily', channelId: '201', day: TODAY, yesterday: undefined });
  expect((await rig.ana.does(playDaily)).seal).toEqual(first.seal);
  await playThrough(rig, rig.cy, dawdling);
  const { par } = await playThrough(rig, rig.ana);
  await playThrough(rig, rig.ben);
  await rig.pass(12 * HOUR - 1);
  expect(await rig.posted()).toEqual([]);
  await rig.pass(1);
  const [{ seal, yesterday }] = await rig.posted();
  expect([seal.secret, hashSecret(yesterday.seal.secret)]).toEqual([null, first.seal.hash]);
  expect(yesterday).toMatchObject({ members: 3, winners: { names: ['Ana', 'Ben'], count: 2, turns: par, par } });
});

test('a day is posted once, by two processes, after a restart, and when the setting is given anew', async () => {
  const rig = await startPosting();
  const store = await openStore(rig.env.DATABASE_URL);
  // Two connections to one SQLite file would wait for each other within this thread.
  const together = rig.env.DATABASE_URL.startsWith('postgres') ? store : rig.app.store;
  await Promise.all([postDailies(rig.app), postDailies({ ...rig.app, store: together })]);
  expect(await rig.announcements()).toHaveLength(1);
  await postDailies({ ...rig.app, store });
  await store.close();
  await rig.restart(HOUR);
  await rig.set({ reset: 'dailyChannel' });
  expect(await rig.posted()).toEqual([]);
  await rig.set({ dailyChannel: '202' });
  expect(await rig.posted()).toEqual([]);
  await rig.pass(DAY);
  expect(await rig.posted()).toMatchObject([{ channelId: '202' }]);
});

test('missed days are not made up for, even one that was in the outbox', async () => {
  const rig = await startPosting();
  await postDailies(rig.app);
  await rig.restart(3 * DAY);
  expect(await rig.posted()).toMatchObject([{ day: TODAY + 3 }]);
});

test.each([15 * SECOND, HOUR])('a post that was being sent at a crash %i ms ago is still due', async (downFor) => {
  const rig = await startPosting();
  await rig.taken();
  await rig.restart(downFor);
  expect(await rig.posted()).toHaveLength(1);
});

test.each([
  ['turned off', (rig) => rig.set({ reset: 'dailyChannel' })],
  ['in a deleted channel', (rig) => handleChannelDeleted(rig.app, '201')],
  ['in a server that removed the bot', (rig) => handleServerRemoved(rig.app, SERVER)],
])('nothing is posted once it is %s', async (_, end) => {
  const rig = await startPosting();
  await rig.posted();
  await end(rig);
  await rig.pass(DAY);
  expect(await rig.posted()).toEqual([]);
  expect(await rig.app.store.read.dailyPosts.listDue(TODAY + 9, 9)).toEqual([]);
});

test("a channel that refused one is not asked again until something changes, and then gets only that day's", async () => {
  const rig = await startPosting();
  await park(rig.app, await rig.taken());
  await rig.pass(DAY);
  const next = await rig.taken();
  expect(await isBlocked(rig.app, next)).toBe(true);
  await park(rig.app, next);
  await retryInServer(rig.app, SERVER);
  expect(await rig.announcements()).toMatchObject([{ day: TODAY + 1 }]);
});

test('a post that was refused follows the setting to another channel', async () => {
  const rig = await startPosting();
  await park(rig.app, await rig.taken());
  await rig.set({ dailyChannel: '202' });
  expect(await rig.posted()).toMatchObject([{ day: TODAY, channelId: '202' }]);
  expect(await rig.app.store.read.announcements.isParkedIn('201')).toBe(false);
});

test('a channel in which the bot may not post is refused', async () => {
  const { mo } = await startApp();
  const named = mo.with({ namedChannels: new Map([['201', { canPost: false }]]) });
  expect(await named.does(changeSettings, { dailyChannel: '201' })).toEqual({
    refused: 'cannot-post-there',
    channelId: '201',
  });
});

test('a crowd of servers is served a few at a time, with no job, and behind what games are owed', async () => {
  const { app, mo } = await startApp();
  const ids = Array.from({ length: POSTS_PER_CALL + 5 }, (_, index) => String(500 + index));
  await Promise.all(ids.map((id) => done(mo.with({ guildId: id }).does(changeSettings, { dailyChannel: `${id}0` }))));
  app.compute = () => expect.unreachable();
  const owed = () => postDailies(app).then(() => app.store.read.announcements.listDue(app.now()));
  expect(await owed()).toHaveLength(POSTS_PER_CALL);
  const all = await owed();
  expect(all.map(({ guildId }) => guildId).sort()).toEqual(ids);
  const board = { id: 'board', kind: 'board', guildId: '1', channelId: '2' };
  expect(chooseNext([...all, board], [])[0]).toEqual([board]);
});
