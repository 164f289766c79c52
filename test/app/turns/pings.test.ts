import { expect, test } from 'vitest';
import { roll } from '../../../src/app/play/actions.js';
import { HOUR } from '../../../src/app/time.js';
import { setPings } from '../../../src/app/turns/clock.js';
import { done, startApp } from '../../support/app.js';
import { begin, PLAIN } from '../../support/turns.js';

/** Ana has rolled, and Ben is next. */
async function startWaiting(clock = '1d') {
  const rig = await startApp();
  await begin([rig.ana, rig.ben], { ...PLAIN, clock });
  await done(rig.ana.does(roll));
  return rig;
}

const pinged = async (rig) => (await rig.announcements()).map(({ userId }) => userId);

test('a slow game pings the next player once', async () => {
  const rig = await startWaiting();
  expect(await rig.announcements()).toMatchObject([{ kind: 'turn', userId: rig.ben.userId }]);
  await rig.pass(HOUR);
  expect(await pinged(rig)).toEqual([]);
});

test.each(['9m', 'none'])('a game whose clock is %s pings nobody', async (clock) => {
  expect(await pinged(await startWaiting(clock))).toEqual([]);
});

test('a player who turned pings off gets none', async () => {
  const rig = await startWaiting();
  await rig.ben.does(setPings, false);
  expect(await pinged(rig)).toEqual([]);
});

test('a player who turned them back on gets one', async () => {
  const rig = await startWaiting();
  for (const wanted of [false, true]) await rig.ben.does(setPings, wanted);
  expect(await pinged(rig)).toEqual([rig.ben.userId]);
});

test('a ping that its roll overtook is dropped', async () => {
  const rig = await startWaiting();
  await done(rig.ben.does(roll));
  expect(await pinged(rig)).toEqual([rig.ana.userId]);
});
