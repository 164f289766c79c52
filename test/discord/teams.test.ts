import { expect, test } from 'vitest';
import { expectRefusal, startRig } from '../support/discord.js';
import { createEvent, saveBoard, startRace, TASKS } from '../support/events.js';
import { textOf } from '../support/playing.js';

// Who is on which team, and that what is done to one team leaves the others alone.

const positions = async (rig) => (await rig.game()).players.map(({ position }) => position);

test('a member cannot sign up twice, nor again after leaving', async () => {
  const rig = await startRig();
  const { ana, cy } = rig;
  await startRace(rig);
  await expectRefusal(ana.command('snl join'), /already have a seat/);
  await expectRefusal(cy.command('snl leave'), /nothing to leave/);
  await ana.command('snl leave');
  for (const name of ['join', 'roll']) await expectRefusal(ana.command(`snl ${name}`), /You are out of this event/);
  expect((await rig.game()).players[0].status).toBe('playing');
});

test('without sign-up nobody joins, and a race holds twelve teams', async () => {
  const { mo, ana, sim, server } = await startRig();
  await saveBoard(mo, TASKS);
  const review = sim.addChannel({ server }).id;
  await createEvent(mo, 'race', { board: 'Quest', teams: [...'ABCDEFGHIJKL'].join(), review, 'sign-up': false });
  await expectRefusal(ana.command('snl join'), /come from roles or from a moderator/);
  await expectRefusal(mo.command('snl-mod event team', { team: 'M' }), /1 to 12 teams/);
});

test('a team keeps its role when its channel moves, frees the old one, and outlives the new one', async () => {
  const rig = await startRig();
  const { mo, sim, server } = rig;
  const { review } = await startRace(rig);
  const [first, second] = [sim.addChannel({ server }), sim.addChannel({ server })];
  server.roles.push({ id: '77', name: 'Blues' });
  const set = (values) => mo.command('snl-mod event team', { team: 'Blue', ...values });
  const blue = async () => (await rig.bot.app.store.read.races.teams((await rig.game()).id))[1];
  await expectRefusal(set({ channel: review.id }), /already holds/);
  await set({ role: '77', channel: first.id });
  await set({ channel: second.id });
  expect((await set({ role: '77', channel: second.id })).message.content).not.toMatch(/Pick a/);
  expect(await blue()).toMatchObject({ roleId: '77', channelId: second.id });
  expect((await sim.visit(mo.user, first).command('snl new')).message.onlyFor).toBeNull();

  sim.deleteChannel(second);
  await expect.poll(blue).toMatchObject({ roleId: '77', channelId: null });
  expect((await rig.game()).state.phase).toBe('playing');
});

test('a Reroll button works once, and only for its own team', async () => {
  const rig = await startRig();
  const { ana, ben } = rig;
  await startRace(rig, { rerolls: 2 });
  const { message } = await ana.command('snl roll');
  await ben.command('snl roll');
  await expectRefusal(ben.click(message, 'Reroll (2 left)'), /out of date/);
  await ana.click(message, 'Reroll (2 left)');
  await expectRefusal(ana.click(message, 'Reroll (2 left)'), /out of date/);
  expect((await rig.record()).moves).toHaveLength(3);
});

test("undo takes the named team's step or else the latest, and voids no other team's proof", async () => {
  const rig = await startRig();
  const { ana, ben, mo } = rig;
  const { submit, reviewer } = await startRace(rig);
  for (const member of [ana, ben]) await member.command('snl roll');
  const [, blue] = await positions(rig);
  const proof = await submit(ben, { note: 'See the link', link: 'https://example.com/fish' });
  expect(textOf(proof)).toMatch(/(?=.*See the link)(?=.*example\.com\/fish)/s);
  await mo.command('snl-mod event undo', { team: 'Red', reason: 'Too soon' });
  expect(await positions(rig)).toEqual([0, blue]);

  await ana.command('snl roll');
  const before = await positions(rig);
  expect((await reviewer.click(proof, 'Approve')).message.content).toContain('Approved');
  await mo.command('snl-mod event pause');
  await mo.command('snl-mod event undo', { reason: 'Wrong fish' });
  expect([await positions(rig), (await rig.game()).players[1].task]).toEqual([before, 'open']);
});

test('a moderator who sent proof cannot approve it after changing teams', async () => {
  const rig = await startRig();
  const { mo } = rig;
  const { submit, reviewer } = await startRace(rig);
  const place = (team) => mo.command('snl-mod event member', { member: mo.user.id, team, reason: 'Numbers' });
  await place('Red');
  await mo.command('snl roll');
  const proof = await submit(mo);
  await place('Blue');
  await expectRefusal(reviewer.click(proof, 'Approve'), /your own team/);
});

test("a proof's pictures share one size limit", async () => {
  const rig = await startRig();
  await startRace(rig);
  await rig.ana.command('snl roll');
  const picture = { name: 'big.png', data: Buffer.alloc(6 * 2 ** 20) };
  await expectRefusal(rig.ana.command('snl submit', { picture, 'picture-2': picture }), /limit is 10,240 KB/);
  expect((await rig.game()).players[0].task).toBe('open');
});

test("with two events in a server, a moderator's command goes to the one that plays or reviews in its channel", async () => {
  const rig = await startRig();
  const { mo, sim, server } = rig;
  const { reviewer } = await startRace(rig);
  const [beside, elsewhere] = [0, 1].map(() => sim.visit(mo.user, sim.addChannel({ server })));
  await beside.click(await createEvent(beside, 'marathon'), 'Start');
  const phases = async () => [(await rig.game()).state.phase, (await rig.game(beside.channel)).state.phase];
  await expectRefusal(elsewhere.command('snl-mod event pause'), /Run this in an event's channel/);
  await reviewer.command('snl-mod event pause');
  expect(await phases()).toEqual(['paused', 'playing']);
  await mo.command('snl-mod event resume');
  await beside.command('snl-mod event pause');
  expect(await phases()).toEqual(['playing', 'paused']);
  for (const [name, values] of [['queue'], ['team', { team: 'Red' }], ['task', { square: 1 }]])
    await expectRefusal(beside.command(`snl-mod event ${name}`, values), /only for a team race/);
  await expectRefusal(mo.command('snl-mod event task', { square: 11 }), /up to 10/);
});
