import { expect, test, vi } from 'vitest';
import { saveTask } from '../../../../src/app/events/race/edit-task.js';
import { setTeam } from '../../../../src/app/events/race/manage-teams.js';
import { readTask } from '../../../../src/app/events/race/tasks.js';
import { join, roll } from '../../../../src/app/play/actions.js';
import { Seats } from '../../../../src/store/queries/seats.js';
import { done } from '../../../support/app.js';
import { causeOf, questWithout, startServer } from '../../../support/community.js';

async function startSolo(choice, { others = 0, ...options } = {}) {
  const rig = await startServer(options);
  await rig.launch('race', { teams: undefined, ...choice });
  const crowd = Array.from({ length: others }, (_, index) => rig.member(`Reader ${index}`));
  for (const member of crowd) await done(member.does(join));
  return Object.assign(rig, { crowd });
}

test('a first roll joins, and the first to finish does not end a race that waits for two', async () => {
  const rig = await startSolo({ finishers: 2 });
  const { ana, ben } = rig;
  expect(await causeOf(ana.does(readTask))).toBe('not-racing');
  for (const [member, phase] of [
    [ana, 'playing'],
    [ben, 'over'],
  ]) {
    await rig.rolls(member, 1);
    await rig.move({ member }, 9);
    await done(rig.approve(await rig.submits(member)));
    await rig.rolls(member, 1);
    await done(rig.approve(await rig.submits(member), phase === 'over' && { winner: 0 }));
    expect(await rig.phase()).toBe(phase);
  }
  expect((await rig.game()).state).toMatchObject({ finishers: [0, 1], winner: 0 });
});

test('a roll, a proof and its approval read no list of seats', async () => {
  const rig = await startSolo({}, { others: 20, design: questWithout(2) });
  const ana = await rig.throwing(rig.ana, 2);
  const watch = () => ['listAll', 'listRanked', 'countBySquare'].map((name) => vi.spyOn(Seats.prototype, name));
  const callsDuring = async (work) => {
    const spies = watch();
    await work();
    const calls = spies.flatMap(({ mock }) => mock.calls).length;
    vi.restoreAllMocks();
    return calls;
  };
  expect(await callsDuring(() => done(ana.does(roll)))).toBe(0);
  await rig.rolls(rig.ana, 1);
  expect(await callsDuring(async () => done(rig.approve(await rig.submits(rig.ana))))).toBe(0);
});

test('removing a task frees everyone on it', async () => {
  const rig = await startSolo({}, { others: 15 });
  for (const member of rig.crowd) await rig.rolls(member, 3);
  await done(rig.mo.does(saveTask, (await rig.game()).id, 3, {}));
  expect((await rig.game()).players.map(({ task }) => task)).toEqual(new Array(15).fill('none'));
});

test('moderators name members, and there are no teams to set up', async () => {
  const rig = await startSolo();
  const { ana, mo } = rig;
  await rig.rolls(ana, 3);
  await rig.refuses(() => mo.does(setTeam, { team: 'Red' }), 'solo-race');
  await rig.refuses(() => rig.undo({ team: 'Ana' }), 'option-unfit');
  await done(rig.undo({ member: ana }));
  await rig.rolls(ana, 2);
  const proof = await rig.submits(ana);
  await done(rig.place(ana, { remove: true }));
  expect([await rig.statusOf(proof), await causeOf(ana.does(roll))]).toEqual(['withdrawn', 'removed']);
  await done(rig.place(ana));
  expect([await rig.statusOf(proof), await rig.positions()]).toEqual(['waiting', [2]]);
});

test('a moderator who races does not decide on their own proof', async () => {
  const rig = await startSolo();
  await rig.rolls(rig.mo, 3);
  const proof = await rig.submits(rig.mo);
  await rig.refuses(() => rig.approve(proof), 'own-team');
});

test('it seats 1,000 and no more', async () => {
  const rig = await startSolo({}, { others: 1000 });
  for (const useCase of [join, roll]) expect(await causeOf(rig.ana.does(useCase))).toBe('event-full');
  expect((await rig.exported()).results).toHaveLength(1000);
}, 60_000);
