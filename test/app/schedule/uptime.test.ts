import { expect, test } from 'vitest';
import { recordHeartbeat } from '../../../src/app/schedule/uptime.js';
import { DAY, HOUR, SECOND } from '../../../src/app/time.js';
import { startApp } from '../../support/app.js';
import { begin, logged, playWhole, TIMED } from '../../support/turns.js';

test('time during which the bot was down costs nobody a turn', async () => {
  const rig = await startApp();
  await begin([rig.ana, rig.ben], TIMED);
  await rig.pass(10 * SECOND);
  await rig.restart(HOUR);
  await rig.pass(19 * SECOND);
  expect(await logged(rig, 'rolled')).toEqual([]);
  await rig.pass(SECOND);
  expect(await logged(rig, 'rolled')).toHaveLength(1);
});

/** The bot notices both the leap and its end. */
async function leapAndReturn({ app, clock }, meanwhile) {
  await recordHeartbeat(app);
  clock.now += DAY;
  await recordHeartbeat(app);
  await meanwhile?.();
  clock.now += 3 * SECOND - DAY;
  await recordHeartbeat(app);
}

test('after a clock was a day ahead for a moment, a turn of 30 seconds takes 30 seconds', async () => {
  const rig = await startApp();
  await begin([rig.ana, rig.ben], TIMED);
  await leapAndReturn(rig);
  await rig.pass(29 * SECOND);
  expect(await logged(rig, 'missed')).toEqual([]);
  await rig.pass(SECOND);
  expect(await logged(rig, 'missed')).toHaveLength(1);
});

test('after that, downtime is still forgiven', async () => {
  const rig = await startApp();
  await leapAndReturn(rig);
  await begin([rig.ana, rig.ben], TIMED);
  await rig.restart(HOUR);
  expect(await logged(rig, 'missed')).toEqual([]);
});

test('a win from that moment does not wait a day', async () => {
  const rig = await startApp();
  await leapAndReturn(rig, () => playWhole([rig.ana]));
  expect(await rig.announcements()).toMatchObject([{ kind: 'result' }]);
});

test("a process whose clock is a little behind another's moves no deadline", async () => {
  const rig = await startApp();
  await recordHeartbeat(rig.app);
  await begin([rig.ana, rig.ben], TIMED);
  const { dueAt } = await rig.game();
  await recordHeartbeat({ ...rig.app, now: () => rig.clock.now - 20 * SECOND });
  expect((await rig.game()).dueAt).toBe(dueAt);
});
