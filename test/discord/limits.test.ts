import { createCipheriv } from 'node:crypto';
import { PermissionFlagsBits as Permission } from 'discord.js';
import { expect, test, vi } from 'vitest';
import { HOUR, SECOND } from '../../src/app/time.js';
import { BOT_PERMISSIONS } from '../../src/simulator/world.js';
import { expectRefused, startRig } from '../support/discord.js';
import { startRace, TASKS } from '../support/events.js';
import { boardsIn, labelsOf } from '../support/playing.js';

// Discord's limits on uploads and requests.

const MIB = 2 ** 20;

const toPictures = (sizes) =>
  Object.fromEntries(
    sizes.map((size, index) => [
      index ? `picture-${index + 1}` : 'picture',
      { name: 'photo.jpg', data: Buffer.alloc(size * MIB, index) },
    ]),
  );

test.each([[[4, 4, 4]], [[20, 4.9]]])('proof with pictures of %j MiB reaches the reviewers', async (sizes) => {
  const rig = await startRig();
  const { submit } = await startRace(rig);
  await rig.ana.command('snl roll');
  const { attachments } = await submit(rig.ana, toPictures(sizes));
  expect(attachments.map(({ size }) => size)).toEqual(sizes.map((size) => Math.floor(size * MIB)));
});

test.each([[[20.1]], [[13, 13]]])('proof with pictures of %j MiB is refused, with both limits', async (sizes) => {
  const rig = await startRig();
  await startRace(rig);
  await rig.ana.command('snl roll');
  const { message } = await rig.ana.command('snl submit', toPictures(sizes));
  expect(message.content).toMatch(/20 MB.*25 MB/);
});

test('a stated limit of 500 MiB is not trusted for one request', async () => {
  const rig = await startRig();
  rig.server.uploadLimit = 500 * MIB;
  await startRace(rig);
  const noise = createCipheriv('aes-128-ctr', Buffer.alloc(16), Buffer.alloc(16)).update(Buffer.alloc(14e6));
  // The audit's headings come first. Its rows and the results then take 14 MB each, even compressed.
  vi.spyOn(rig.bot.app, 'compute').mockResolvedValueOnce('').mockResolvedValue(noise.toString('base64'));
  const { message } = await rig.mo.command('snl-mod event export');
  await rig.bot.catchUp();
  expect(message.content).toContain('in 2 messages');
  expect(
    rig.channel.messages
      .filter(({ onlyFor }) => onlyFor)
      .slice(-2)
      .map(({ attachments }) => attachments[0].filename),
  ).toEqual(['results.csv.gz', 'audit.csv.gz']);
});

test("replies do not wait for the bot's global rate limit", async () => {
  const rig = await startRig();
  const board = await rig.begin([rig.ana]);
  // As after a burst of announcements, but for longer.
  Object.assign(rig.bot.rest.bot, { globalRemaining: 0, globalReset: Date.now() + HOUR });
  // A channel without Send Messages gets its board by a follow-up.
  rig.channel.permissions &= ~Permission.SendMessages;
  rig.ana.say('The board is no longer the last message');
  rig.ana.click(board, 'Roll');
  await vi.waitFor(() => expect(boardsIn(rig.channel, 1)).toHaveLength(1), 10_000);
});

test('edits of old messages wait for their own limit, and hold up nothing else', async () => {
  const rig = await startRig();
  const sheet = TASKS.replace('text', 'count').replaceAll('Do it **well**', '5');
  const { submit, review, reviewer } = await startRace(rig, {}, sheet);
  for (const member of [rig.ana, rig.ben]) await member.command('snl roll');
  const proofs = [];
  for (let sent = 0; sent < 5; sent++) proofs.push(await submit(rig.ana));
  await rig.pass(2 * HOUR);
  rig.sim.limits = true;
  await reviewer.click(proofs[0], 'Complete the task');
  await submit(rig.ben);
  const countOpen = () => review.messages.filter((message) => labelsOf(message).includes('Reject')).length;
  expect([review.messages.length, countOpen()]).toEqual([6, 3]);
  await rig.pass(10 * SECOND);
  expect(rig.exchanges.filter(({ status }) => status === 429)).toHaveLength(1);
  await rig.pass(11 * SECOND);
  expect(countOpen()).toBe(1);
});

test('a timeout whose old board may not be edited now is posted anew', async () => {
  const rig = await startRig();
  await rig.begin([rig.ana], { clock: '2h', rules: 'plain' });
  rig.sim.failNext(/messages\/\d+$/, { status: 429, code: 30046, retryAfter: 600 });
  await rig.pass(2 * HOUR);
  expect(boardsIn(rig.channel, 1)).toHaveLength(1);
});

test("a voice channel's chat needs Connect, and the refusal says so", async () => {
  const rig = await startRig();
  const voice = rig.sim.addChannel({ server: rig.server, voice: true });
  const setDaily = () => rig.mo.command('snl-mod settings', { daily: voice.id });
  await expectRefused(setDaily(), { refused: 'cannot-post-there', channelId: voice.id });
  expect((await setDaily()).message.content).toContain('Connect');
  rig.sim.setPermissions(voice, BOT_PERMISSIONS | Permission.Connect);
  await setDaily();
  await rig.bot.catchUp();
  expect(voice.messages).toHaveLength(1);
});
