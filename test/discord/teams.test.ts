import { expect, test } from 'vitest';
import { expectRefused, startRig } from '../support/discord.js';
import { createEvent, press, saveBoard, startRace, TASKS } from '../support/events.js';

const teamsIn = async (rig) =>
  (await rig.game()).players.filter(({ status }) => status !== 'left').map(({ holder }) => holder.name);

/** A lobby in which Red has a role that three members hold. Returns how to have others join, which gives their seats. */
async function withRedRole(rig) {
  const { mo, sim, server } = rig;
  server.roles.push({ id: '77', name: 'Reds' });
  for (const _ of [1, 2, 3]) rig.member('Red', { roles: ['77'] });
  await saveBoard(mo, TASKS);
  const review = sim.addChannel({ server }).id;
  const lobby = await createEvent(mo, 'race', { board: 'Quest', teams: 'Red, Blue', review });
  await mo.command('snl-mod event team', { team: 'Red', role: '77' });
  return async (...members) => {
    for (const member of members) await press(member, lobby, 'join');
    return (await rig.bot.app.store.read.races.listMembers((await rig.game()).id)).map(({ seat }) => seat);
  };
}

const countsAsked = ({ exchanges }) => exchanges.filter(({ path }) => path.endsWith('/member-counts'));

test("Join counts the members of a team's role, and asks Discord once for a crowd", async () => {
  const rig = await startRig();
  const join = await withRedRole(rig);
  expect(await join(rig.ana, rig.ben, rig.cy)).toEqual([1, 1, 1]);
  expect(countsAsked(rig)).toHaveLength(1);
});

test('Join still deals when Discord refuses to count, and does not ask again at once', async () => {
  const rig = await startRig();
  const join = await withRedRole(rig);
  rig.sim.failNext(/member-counts/, { status: 403 });
  expect(await join(rig.ana, rig.ben)).toEqual([0, 1]);
  expect(countsAsked(rig)).toHaveLength(1);
});

test('a mistyped team is asked about in private, and Cancel makes none', async () => {
  const rig = await startRig();
  await startRace(rig);
  const { message: question } = await rig.mo.command('snl-mod event team', { team: 'Bleu' });
  const { message } = await press(rig.mo, question, 'cancel');
  expect(message).toMatchObject({ id: question.id, onlyFor: rig.mo.user.id, components: [] });
  expect(await teamsIn(rig)).toEqual(['Red', 'Blue']);
});

test('a team is added, renamed and removed, and a confirmation works once', async () => {
  const rig = await startRig();
  const { mo } = rig;
  await startRace(rig);
  const order = async (values) => (await mo.command('snl-mod event team', values)).message;
  const question = await order({ team: 'Bleu' });
  await press(mo, question, 'team-confirm');
  await expectRefused(press(mo, question, 'team-confirm'), 'draft-gone');
  await order({ team: 'Bleu', rename: 'Green' });
  await press(mo, await order({ team: 'Red', remove: true }), 'team-confirm');
  expect(await teamsIn(rig)).toEqual(['Blue', 'Green']);
});

test('teams are suggested to moderators, and to nobody else', async () => {
  const rig = await startRig();
  await startRace(rig);
  const suggested = async (member) => (await member.complete('snl-mod event move', 'team', 'bl')).choices;
  expect([await suggested(rig.mo), await suggested(rig.ana)]).toEqual([['Blue'], []]);
});

test("a team's channel holds no other game, and its deletion does not end the race", async () => {
  const rig = await startRig();
  const { mo, sim, server } = rig;
  await startRace(rig);
  const den = sim.addChannel({ server });
  await mo.command('snl-mod event team', { team: 'Red', channel: den.id });
  await expectRefused(sim.visit(rig.ana.user, den).command('snl new'), { refused: 'game-in-the-way', choice: {} });
  sim.deleteChannel(den);
  const { id } = await rig.game();
  await expect.poll(async () => (await rig.bot.app.store.read.races.listTeams(id))[0].channelId).toBeNull();
  expect((await rig.game()).state.phase).toBe('playing');
});
