import { expect, test } from 'vitest';
import { HOUR, SECOND } from '../../src/app/time.js';
import { expectRefused, startRig } from '../support/discord.js';
import { controlsOf, createEvent, press, saveBoard } from '../support/events.js';

async function startMarathon(choices) {
  const rig = await startRig();
  await saveBoard(rig.mo, 'size: 10');
  const lobby = await createEvent(rig.mo, 'marathon', { rules: 'plain', cooldown: '1h', ...choices });
  await press(rig.mo, lobby, 'start');
  await rig.bot.catchUp();
  return rig;
}

const liveIn = async (rig) => {
  const { liveMessageId } = await rig.game();
  return rig.channel.messages.find(({ id }) => id === liveMessageId);
};

const pingsIn = ({ messages }) => messages.map(({ pinged }) => pinged.toSorted()).filter(({ length }) => length > 0);

async function newcomerRolls(rig, seconds) {
  await rig.member('Runner').command('snl roll');
  await rig.pass(seconds * SECOND);
}

test('a finisher is pinged at the finish, and the winner at the end, once each across a restart', async () => {
  const rig = await startMarathon({ board: 'Quest', rules: 'quick', finishers: 2 });
  const { ana, ben, mo } = rig;
  for (const runner of [ben, ana]) {
    await runner.command('snl join');
    await mo.command('snl-mod event move', { member: runner.user.id, square: 9, reason: 'A gift' });
    await runner.command('snl roll');
    await rig.restart();
  }
  // Each is pinged for the move too.
  expect(pingsIn(rig.channel)).toEqual([ben, ben, ana, ana, ben].map(({ user }) => [user.id]));
});

test('a reminder pings those who asked, and its buttons roll and turn it off without replacing it', async () => {
  const rig = await startMarathon();
  const { ana, ben, cy } = rig;
  for (const runner of [ana, ben]) await press(runner, (await runner.command('snl roll')).message, 'remind');
  await cy.command('snl roll');
  await rig.pass(HOUR);
  const reminder = rig.channel.messages.at(-1);
  expect((await press(ben, reminder, 'remind')).message.onlyFor).toBe(ben.user.id);
  for (const runner of [ana, ben]) await press(runner, reminder, 'event-roll');
  await rig.pass(HOUR);
  expect(pingsIn(rig.channel)).toEqual([[ana.user.id, ben.user.id], [ana.user.id]]);
});

test("the board's picture comes in private", async () => {
  const { ana } = await startMarathon();
  await ana.command('snl roll');
  const { message } = await press(ana, (await ana.command('snl board')).message, 'picture');
  expect([message.attachments.length, message.onlyFor]).toEqual([1, ana.user.id]);
});

test('the standings turn their pages in place', async () => {
  const rig = await startMarathon();
  await Promise.all(Array.from({ length: 20 }, () => rig.member('Runner').command('snl join')));
  await rig.ana.command('snl join');
  const { message: first } = await press(rig.ana, await liveIn(rig), 'standings');
  const { message } = await rig.ana.click(first, 'Next');
  expect(message).toMatchObject({ id: first.id, content: expect.stringContaining('Ana') });
});

test('live standings are edited at most twice a minute', async () => {
  const rig = await startMarathon();
  for (let step = 0; step < 11; step++) await newcomerRolls(rig, 5);
  await rig.ana.command('snl roll');
  await rig.pass(5 * SECOND);
  expect(await liveIn(rig)).toMatchObject({ edits: 2, content: expect.stringContaining('Ana') });
});

test('live standings come back when they are deleted', async () => {
  const rig = await startMarathon();
  await rig.pass(SECOND);
  rig.sim.world.deleteMessage(await liveIn(rig));
  await newcomerRolls(rig, 30);
  expect(await liveIn(rig)).toBeDefined();
});

test('live standings give up after one refusal, until a moderator posts them anew', async () => {
  const rig = await startMarathon();
  // A message's nonce comes from when it was owed, and the test's clock stands still.
  await rig.pass(SECOND);
  rig.channel.locked = true;
  for (const _ of [1, 2, 3]) await newcomerRolls(rig, 30);
  expect(rig.exchanges.filter(({ status }) => status === 403)).toHaveLength(1);
  rig.channel.locked = false;
  await rig.mo.command('snl-mod event standings');
  await rig.bot.catchUp();
  expect(await liveIn(rig)).toBe(rig.channel.messages.at(-1));
});

test('at the end the live standings lose their Roll button, and an older one rolls nothing', async () => {
  const rig = await startMarathon({ ends: '1h' });
  const older = { ...(await liveIn(rig)) };
  await rig.pass(HOUR);
  await rig.pass(30 * SECOND);
  expect(Object.keys(controlsOf(await liveIn(rig)))).toEqual(['standings']);
  await expectRefused(press(rig.ana, older, 'event-roll'), 'stale');
});

test('leaving asks in private, and the answer takes the place of the question', async () => {
  const rig = await startMarathon();
  const { ana } = rig;
  await ana.command('snl join');
  const { message: question } = await ana.command('snl leave');
  const { message } = await press(ana, question, 'event-leave');
  expect(message).toMatchObject({ id: question.id, onlyFor: ana.user.id, components: [] });
  expect((await rig.game()).players[0].status).toBe('left');
});
