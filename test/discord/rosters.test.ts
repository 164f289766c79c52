import { expect, test } from 'vitest';
import { expectRefused, startRig } from '../support/discord.js';
import { createEvent, press, saveBoard, TASKS } from '../support/events.js';
import { textOf } from '../support/playing.js';

async function startLobby(teams) {
  const rig = await startRig();
  await saveBoard(rig.mo, TASKS);
  const review = rig.sim.addChannel({ server: rig.server }).id;
  return Object.assign(rig, { lobby: await createEvent(rig.mo, 'race', { board: 'Quest', teams, review }) });
}

test('60 members are placed on six teams in private, and anyone can see where', async () => {
  const rig = await startLobby('Green, Blue Team, Owls, Pink, Gold, Red');
  const { mo, ana, lobby } = rig;
  const ids = Array.from({ length: 60 }, (_, index) => rig.member(`Member ${index + 10}`).user.id);
  const posted = rig.said(/./).length;
  let { message } = await mo.click(lobby, 'Place members');
  for (let seat = 0; seat < 6; seat++) {
    ({ message } = await press(mo, message, 'place-team', String(seat)));
    ({ message } = await press(mo, message, 'place-members', ids.slice(10 * seat, 10 * seat + 10)));
  }
  await rig.bot.catchUp();
  expect(rig.said(/./)).toHaveLength(posted);
  await press(mo, message, 'place-members', [ids[0], ids[59]]);

  const { message: teams } = await ana.click(lobby, 'Teams');
  expect(teams.onlyFor).toBe(ana.user.id);
  expect(textOf(teams).match(/Member \d+/g)).toHaveLength(60);
  expect(textOf(teams)).toContain('💚 **Green**: 9 members\n> Member 11, Member 12');
  expect(textOf(teams)).toContain('🔴 **Red**: 11 members\n> Member 10, Member 60');
  expect(textOf((await press(ana, teams, 'teams-pick', '1')).message).match(/Member \d+/g)).toHaveLength(10);
});

test('nobody is placed on a team that was removed meanwhile', async () => {
  const { mo, ana, lobby } = await startLobby('Red, Blue');
  const { message } = await press(mo, (await press(mo, lobby, 'place')).message, 'place-team', '1');
  await press(mo, (await mo.command('snl-mod event team', { team: 'Blue', remove: true })).message, 'team-confirm');
  await expectRefused(press(mo, message, 'place-members', [ana.user.id]), 'team-gone');
});

test('where members choose, Join asks for a team, and a second pick moves nobody', async () => {
  const rig = await startLobby('Red, Blue');
  const { ana, lobby } = rig;
  const { id, options } = await rig.game();
  await rig.bot.app.store.write(rig.channel.id, async ({ games }) =>
    games.amend(await games.get(id), { options: { ...options, event: { ...options.event, choose: true } } }),
  );
  await rig.restart();
  const [first, second] = [(await press(ana, lobby, 'join')).message, (await ana.command('snl join')).message];
  expect(first.onlyFor).toBe(ana.user.id);
  expect(textOf((await press(ana, first, 'team-pick', '1')).message)).toContain('joined 🔷 **Blue**');
  await expectRefused(press(ana, second, 'team-pick', '0'), 'already-seated');
  expect(await rig.bot.app.store.read.races.listMembers(id)).toMatchObject([{ name: 'Ana', seat: 1 }]);
});
