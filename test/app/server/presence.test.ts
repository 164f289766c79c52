import { expect, test } from 'vitest';
import { deleteExpired } from '../../../src/app/server/expiry.js';
import {
  handleChannelDeleted,
  handleServerRemoved,
  handleServersAvailable,
  reconcileServers,
} from '../../../src/app/server/presence.js';
import { DAY } from '../../../src/app/time.js';
import { startApp } from '../../support/app.js';
import { everythingIn } from '../../support/databases.js';
import { begin } from '../../support/turns.js';

// Long enough to be found in no row by chance.
const HERE = { guildId: '7000000000001', channelId: '7000000000002' };
const THERE = { guildId: '7000000000003', channelId: '7000000000004' };

/** Two servers with a game each. */
async function startServers() {
  const rig = await startApp();
  await handleServersAvailable(rig.app, [HERE.guildId, THERE.guildId]);
  for (const place of [HERE, THERE]) await begin([rig.ana.with(place)]);
  const purgeAfter = (time) => {
    rig.clock.now += time;
    return deleteExpired(rig.app);
  };
  return { ...rig, purgeAfter };
}

test.each([
  ['its channel is deleted', (app) => handleChannelDeleted(app, HERE.channelId)],
  ['its server removes the bot', (app) => handleServerRemoved(app, HERE.guildId)],
  ['its server is no longer listed', (app) => reconcileServers(app, [THERE.guildId], () => true)],
])('a game ends unannounced when %s, and no other does', async (_, lose) => {
  const rig = await startServers();
  await lose(rig.app);
  const games = [await rig.game(HERE.channelId), await rig.game(THERE.channelId)];
  expect(games.map(({ state }) => state.ending)).toEqual(['gone', null]);
  expect(await rig.announcements()).toEqual([]);
});

test("a server's data goes 30 days after it removes the bot", async () => {
  const rig = await startServers();
  await handleServerRemoved(rig.app, HERE.guildId);
  await rig.purgeAfter(29 * DAY);
  expect(await rig.game(HERE.channelId)).toBeDefined();
  await rig.purgeAfter(DAY);
  const everything = await everythingIn(rig);
  expect([HERE, THERE].flatMap(Object.values).filter((id) => everything.includes(id))).toEqual(Object.values(THERE));
});

test('a server that invites the bot back keeps its data', async () => {
  const rig = await startServers();
  await handleServerRemoved(rig.app, HERE.guildId);
  await rig.purgeAfter(20 * DAY);
  await handleServersAvailable(rig.app, [HERE.guildId]);
  await rig.purgeAfter(20 * DAY);
  expect(await rig.game(HERE.channelId)).toBeDefined();
});

test('a server that arrives just after a list of servers, or just after its removal, counts as present', async () => {
  const { app } = await startApp();
  await Promise.all([
    reconcileServers(app, ['1'], () => true),
    handleServersAvailable(app, ['2']),
    handleServerRemoved(app, '1'),
    handleServersAvailable(app, ['1']),
  ]);
  expect((await app.store.read.servers.listPresent()).sort()).toEqual(['1', '2']);
});
