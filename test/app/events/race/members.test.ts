import { expect, test } from 'vitest';
import { submit } from '../../../../src/app/events/race/submit.js';
import { join, leave, roll } from '../../../../src/app/play/actions.js';
import { readGame } from '../../../../src/app/play/read.js';
import { done } from '../../../support/app.js';
import { startRace, startServer } from '../../../support/community.js';

const teamOf = async (member) => (await member.does(readGame)).you?.holder.name;

async function withRoles(choice) {
  const rig = await startServer();
  await rig.launch('race', choice);
  await rig.team({ team: 'Red', roleId: '71' });
  await rig.team({ team: 'Blue', roleId: '72' });
  return rig;
}

test('a crowd that joins at once is dealt evenly', async () => {
  const rig = await startServer();
  await rig.create('race', { teams: 'Red, Blue, Green' });
  await Promise.all(Array.from({ length: 9 }, (_, index) => rig.member(`Member ${index}`).does(join)));
  expect((await rig.ana.does(readGame)).players.map(({ members }) => members)).toEqual([3, 3, 3]);
});

test("dealing counts those who have a team's role", async () => {
  const rig = await withRoles();
  rig.roleSizes = { 71: 3 };
  const teams = [];
  for (const member of [rig.ana, rig.ben, rig.cy, rig.mo]) teams.push((await member.does(join)).you.holder.name);
  expect(teams).toEqual(['Blue', 'Blue', 'Blue', 'Red']);
});

test('without the sizes of roles, dealing counts those who were seen playing by one', async () => {
  const rig = await withRoles();
  await rig.rolls(rig.ana.with({ roles: ['71'] }), 1);
  await rig.ben.does(join);
  expect(await teamOf(rig.ben)).toBe('Blue');
});

test("a member with a team's role who joins stays on that team", async () => {
  const rig = await withRoles({ signUp: false });
  const ana = rig.ana.with({ roles: ['72'] });
  await done(ana.does(join));
  await rig.refuses(() => ana.does(join), 'already-seated');
  expect(await teamOf(ana)).toBe('Blue');
});

test('a member who loses the role is off the team', async () => {
  const rig = await withRoles();
  await rig.rolls(rig.ana.with({ roles: ['71'] }), 1);
  await rig.refuses(() => rig.ana.does(roll), 'no-team');
});

test('a member with the roles of two teams plays once a moderator has placed them', async () => {
  const rig = await withRoles();
  const ana = rig.ana.with({ roles: ['71', '72'] });
  await rig.refuses(() => ana.does(roll), 'two-teams');
  await rig.place(ana, { team: 'blue' });
  await rig.rolls(ana, 2);
  expect(await rig.positions()).toEqual([0, 2]);
});

test('a member who is removed stays out, whatever their roles', async () => {
  const rig = await withRoles();
  const ana = rig.ana.with({ roles: ['71'] });
  await done(rig.place(ana, { remove: true }));
  await rig.refuses(() => rig.place(ana, { remove: true }), 'target-not-seated');
  await rig.refuses(() => ana.does(submit, { pictures: [], note: 'Done' }), 'removed');
});

test('without sign-up nobody is dealt', async () => {
  const rig = await withRoles({ signUp: false });
  await rig.refuses(() => rig.ana.does(join), 'no-sign-up');
});

test('a member is not placed on a team that there is not', async () => {
  const rig = await startRace();
  const { teams } = await rig.refuses(() => rig.place(rig.cy, { team: 'Pink' }), 'unknown-team');
  expect(teams).toEqual(['Red', 'Blue']);
});

test('a member signs up once', async () => {
  const rig = await startRace();
  await rig.refuses(() => rig.ana.does(join), 'already-seated');
});

test('leaving asks first, is for good, and leaves the team in the race', async () => {
  const rig = await startRace();
  const { ana } = rig;
  const { game } = await rig.refuses(() => ana.does(leave), 'confirm-leave');
  expect(await teamOf(ana)).toBe('Red');
  await done(ana.does(leave, game.id, true));
  await rig.refuses(() => ana.does(leave, game.id, true), 'not-playing');
  for (const useCase of [join, roll]) await rig.refuses(() => ana.does(useCase), 'removed');
  expect((await rig.game()).players[0].status).toBe('playing');
});
