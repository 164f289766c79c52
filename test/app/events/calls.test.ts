import { expect, test } from 'vitest';
import { setCall, setEventEnd } from '../../../src/app/events/moderate.js';
import { moveReview } from '../../../src/app/events/race/proof.js';
import { join, start } from '../../../src/app/play/actions.js';
import { DAY, HOUR, MINUTE } from '../../../src/app/time.js';
import { done, SERVER } from '../../support/app.js';
import { LOUNGE, REVIEW, startMarathon, startRace, startServer } from '../../support/community.js';

async function callsAfter(rig, time) {
  await rig.pass(time);
  return (await rig.announcements()).filter(({ kind, calledRoles }) => kind === 'call' || calledRoles);
}

async function withReviewers() {
  const rig = await startRace();
  await done(rig.mo.does(moveReview, { roleId: '88' }));
  for (const member of [rig.ana, rig.ben]) await rig.rolls(member, 2);
  return rig;
}

test('proofs that wait together make one reminder, once', async () => {
  const rig = await withReviewers();
  for (const member of [rig.ana, rig.ben]) {
    await rig.pass(MINUTE);
    await rig.submits(member);
  }
  expect(await callsAfter(rig, 0)).toMatchObject([{ calledRoles: ['88'] }, { calledRoles: ['88'] }]);
  expect(await callsAfter(rig, 5 * HOUR)).toEqual([]);
  expect(await callsAfter(rig, 2 * HOUR)).toMatchObject([{ waiting: 2, roleIds: ['88'], channelId: REVIEW }]);
  expect(await callsAfter(rig, DAY)).toEqual([]);
});

test('a reminder follows the review, and proof that moves or was decided calls nobody', async () => {
  const rig = await withReviewers();
  const proof = await rig.submits(rig.ana);
  await callsAfter(rig, HOUR);
  await done(rig.mo.does(moveReview, { channel: LOUNGE }));
  expect(await callsAfter(rig, 6 * HOUR)).toMatchObject([{ call: 'waiting', channelId: LOUNGE }]);
  await done(rig.reject(proof));
  await done(rig.approve(await rig.submits(rig.ana)));
  expect(await callsAfter(rig, DAY)).toEqual([]);
});

test('a team whose role is @everyone is called by its members', async () => {
  const rig = await startServer();
  await rig.create('race', { ends: '3d' });
  await rig.team({ team: 'Red', roleId: SERVER });
  await rig.team({ team: 'Blue', roleId: '77' });
  await done(rig.ana.with({ roles: [SERVER] }).does(join));
  await done(rig.mo.does(start));
  expect(await callsAfter(rig, 0)).toMatchObject([{ call: 'start', roleIds: ['77'] }]);
  expect(await callsAfter(rig, 2 * DAY)).toMatchObject([{ call: 'end', roleIds: ['77'], userIds: [rig.ana.userId] }]);
});

test('the call before the end moves with the end, and names each of a crowd once', async () => {
  const rig = await startMarathon({ ends: '3d' });
  const runners = Array.from({ length: 70 }, () => rig.member('Runner'));
  for (const runner of runners) await done(runner.does(join));
  await done(rig.mo.does(setEventEnd, { when: '5d' }));
  expect(await callsAfter(rig, 2 * DAY)).toEqual([]);
  const calls = [...(await callsAfter(rig, 2 * DAY)), ...(await callsAfter(rig, 0)), ...(await callsAfter(rig, 0))];
  expect(calls.flatMap(({ userIds }) => userIds)).toEqual(runners.map(({ userId }) => userId).sort());
});

test.each([
  [[false], 0],
  [[false, true, true], 1],
])('the call before the end, set to %j, is made %i times', async (settings, times) => {
  const rig = await startMarathon({ ends: '3d' });
  await done(rig.ana.does(join));
  for (const on of settings) await done(rig.mo.does(setCall, (await rig.game()).id, 'end', on));
  expect(await callsAfter(rig, 2 * DAY)).toHaveLength(times);
});

test('a call that waits for its time is no backlog, and is not brought forward', async () => {
  const rig = await startMarathon({ ends: '3d' });
  await done(rig.ana.does(join));
  await rig.app.store.write(SERVER, ({ announcements }) => announcements.bringForward(rig.clock.now));
  expect([await callsAfter(rig, 0), await rig.app.store.read.announcements.count()]).toEqual([[], 0]);
  expect(await callsAfter(rig, 2 * DAY)).toHaveLength(1);
});

test('an event from before there were calls makes none', async () => {
  const rig = await startServer();
  await rig.create('race', { ends: '3d' });
  await rig.team({ team: 'Red', roleId: '77' });
  const { id, options } = await rig.game();
  const released = { ...options, event: { ...options.event, calls: undefined } };
  await rig.app.store.write(SERVER, async ({ games }) => games.amend(await games.get(id), { options: released }));
  await done(rig.mo.does(start));
  const red = rig.ana.with({ roles: ['77'] });
  await rig.rolls(red, 2);
  await done(rig.approve(await rig.submits(red)));
  expect(await callsAfter(rig, 2 * DAY)).toEqual([]);
});
