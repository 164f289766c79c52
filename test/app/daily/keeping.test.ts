import { expect, test } from 'vitest';
import { playDaily } from '../../../src/app/daily/attempt.js';
import { readDailyTable } from '../../../src/app/daily/results.js';
import { erase, forget } from '../../../src/app/history/erase.js';
import { deleteExpired } from '../../../src/app/server/expiry.js';
import { handleServerRemoved, handleServersAvailable } from '../../../src/app/server/presence.js';
import { DAY } from '../../../src/app/time.js';
import { done, SERVER, startApp } from '../../support/app.js';
import { playThrough, storedDaily, TODAY } from '../../support/daily.js';
import { everythingIn } from '../../support/databases.js';

const ID = '987654321987654321';
const TRACE = new RegExp(`Zebedee|${ID}`);
const DIRECT = { guildId: null, channelId: '300' };

async function startPlayed() {
  const rig = await startApp();
  const zebedee = rig.member('Zebedee', { userId: ID });
  await playThrough(rig, zebedee);
  return { ...rig, zebedee };
}

test('erasing reaches the dailies of every place, and leaves those of others', async () => {
  const rig = await startPlayed();
  await playThrough(rig, rig.zebedee.with(DIRECT));
  await playThrough(rig, rig.ana);
  expect(await erase(rig.app, ID)).toMatchObject({ dailies: true });
  expect(await everythingIn(rig)).not.toMatch(TRACE);
  expect(await rig.ana.does(playDaily)).toMatchObject({ standing: { of: 1 }, streak: { days: 1 } });
});

test('forgetting gives no second attempt, and leaves no trace once the day is over', async () => {
  const rig = await startPlayed();
  await rig.pass(DAY);
  await playThrough(rig, rig.zebedee);
  await done(rig.zebedee.does(forget, ID));
  await deleteExpired(rig.app);
  expect(await everythingIn(rig)).not.toMatch(/Zebedee/);
  expect(await rig.zebedee.does(playDaily)).toMatchObject({ kind: 'ended', standing: undefined, streak: undefined });
  for (const day of [TODAY, TODAY + 1]) expect(await rig.ana.does(readDailyTable, day)).toMatchObject({ members: 0 });
  await rig.pass(DAY);
  await deleteExpired(rig.app);
  expect(await everythingIn(rig)).not.toMatch(TRACE);
});

test('forgetting in one place leaves the others', async () => {
  const rig = await startPlayed();
  await done(rig.zebedee.with(DIRECT).does(forget, ID));
  expect(await rig.zebedee.does(playDaily)).toMatchObject({ standing: { rank: 1 }, streak: { days: 1 } });
});

test('a day is deleted after 30 more, and a longer streak goes on', async () => {
  const rig = await startPlayed();
  for (let day = 1; day <= 31; day++) {
    await rig.pass(DAY);
    await deleteExpired(rig.app);
    expect(await storedDaily(rig, TODAY).then(Boolean)).toBe(day <= 30);
    expect((await playThrough(rig, rig.zebedee)).streak.days).toBe(day + 1);
  }
  expect(await rig.app.store.read.dailyAttempts.get({ place: SERVER, day: TODAY }, ID)).toBeUndefined();
});

test("streaks go with their server's data, and in a DM after 90 days", async () => {
  const rig = await startPlayed();
  await playThrough(rig, rig.zebedee.with(DIRECT));
  await handleServersAvailable(rig.app, [SERVER]);
  await handleServerRemoved(rig.app, SERVER);
  const left = async (days) => {
    await rig.pass(days * DAY);
    await deleteExpired(rig.app);
    return Promise.all([SERVER, '300'].map((place) => rig.app.store.read.dailyStreaks.get(place, ID).then(Boolean)));
  };
  expect([await left(31), await left(60)]).toEqual([
    [false, true],
    [false, false],
  ]);
  expect(await everythingIn(rig)).not.toMatch(TRACE);
});
