import { PermissionFlagsBits as Permission } from 'discord.js';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/app/time.js';
import { BOT_PERMISSIONS } from '../../src/simulator/world.js';
import { say } from '../../src/views/language.js';
import { expectRefused, startRig } from '../support/discord.js';
import { createEvent, PICTURE, saveBoard, startRace, TASKS } from '../support/events.js';
import { labelsOf, textOf } from '../support/playing.js';

// Channels in which the bot may not post, and channels that members may not read.

const forbidden = (rig) => rig.exchanges.filter(({ status }) => status === 403);
const publicIn = (channel) => channel.messages.filter(({ onlyFor }) => !onlyFor);

/** Resolves once the bot has heard all that Discord sent before, and has acted on it. */
async function heard(rig) {
  await rig.cy.command('snl help');
  await rig.bot.catchUp();
}

test.each([
  ['may not view', () => ({ permissions: BOT_PERMISSIONS & ~Permission.ViewChannel }), 'cannot-post-there'],
  ['may not send to', () => ({ permissions: BOT_PERMISSIONS & ~Permission.SendMessages }), 'cannot-post-there'],
  [
    'may not attach files in',
    () => ({ permissions: BOT_PERMISSIONS & ~Permission.AttachFiles }),
    'cannot-attach-there',
  ],
  ['is no member of', (parent) => ({ parent, privateThread: { hasBot: false } }), 'cannot-post-there'],
])('a review channel that the bot %s is refused', async (_, fields, refused) => {
  const { sim, server, mo, channel } = await startRig();
  const review = sim.addChannel({ server, ...fields(channel) });
  await expectRefused(mo.command('snl-mod event race', { board: 'sprint', teams: 'A', review: review.id }), {
    refused,
    channelId: review.id,
  });
});

test.each([
  ['review', {}],
  ['team', { team: 'Red' }],
])('event %s refuses a channel in which the bot may not post', async (command, options) => {
  const rig = await startRig();
  await startRace(rig);
  const { id } = rig.sim.addChannel({ server: rig.server, permissions: Permission.ViewChannel });
  await expectRefused(rig.mo.command(`snl-mod event ${command}`, { ...options, channel: id }), {
    refused: 'cannot-post-there',
    channelId: id,
  });
});

/** Both teams have sent proof to a review channel that the bot lost after the race began. */
async function blockedReview() {
  const rig = await startRig();
  const { review } = await startRace(rig, { ends: '60d' });
  review.permissions = 0n;
  const receipts = [];
  for (const member of [rig.ana, rig.ben]) {
    await member.command('snl roll');
    receipts.push((await member.command('snl submit', { note: 'done' })).message);
    await rig.bot.catchUp();
  }
  const notices = () => publicIn(rig.channel).filter(({ content }) => content.includes(`<#${review.id}>`));
  return { rig, review, receipts, notices };
}

test('a review channel that is lost is tried once, and the organiser is told once', async () => {
  const { rig, notices } = await blockedReview();
  await rig.pass(HOUR);
  expect([forbidden(rig).length, notices().map(({ pinged }) => pinged)]).toEqual([1, [[rig.mo.user.id]]]);
});

test('whoever sends proof to a review channel that is known to be lost is told so', async () => {
  const { review, receipts } = await blockedReview();
  expect(receipts.map((message) => textOf(message).includes(`<#${review.id}>`))).toEqual([false, true]);
});

test.each([
  ['Discord says that the channel changed', ({ sim }, review) => sim.setPermissions(review, BOT_PERMISSIONS)],
  [
    'a moderator uses a command there',
    ({ sim, mo }, review) =>
      sim.visit(mo.user, Object.assign(review, { permissions: BOT_PERMISSIONS })).command('snl help'),
  ],
  [
    'the bot starts again',
    (rig, review) => {
      review.permissions = BOT_PERMISSIONS;
      return rig.restart(HOUR);
    },
  ],
])('proof that could not be posted is delivered once %s', async (_, mend) => {
  const { rig, review } = await blockedReview();
  await mend(rig, review);
  await heard(rig);
  expect(publicIn(review).map(labelsOf)).toEqual([1, 2].map(() => ['Approve', 'Reject']));
});

test('a change that does not mend the channel costs one more request, and no second notice', async () => {
  const { rig, review, notices } = await blockedReview();
  rig.sim.setPermissions(review, Permission.ViewChannel);
  await heard(rig);
  await rig.pass(HOUR);
  expect([forbidden(rig).length, notices().length]).toEqual([2, 1]);
});

test('proof for a review channel that was deleted is reported, and follows to the next one', async () => {
  const rig = await startRig();
  const { review, submit } = await startRace(rig);
  rig.sim.deleteChannel(review);
  await rig.ana.command('snl roll');
  await submit(rig.ana);
  await rig.bot.catchUp();
  const pinged = rig.said(new RegExp(`<#${review.id}>`)).map((message) => message.pinged);
  const next = rig.sim.addChannel({ server: rig.server });
  await rig.mo.command('snl-mod event review', { channel: next.id });
  await rig.bot.catchUp();
  expect([pinged, next.messages.map(labelsOf)]).toEqual([[[rig.mo.user.id]], [['Approve', 'Reject']]]);
});

test('proof whose picture may not be attached says so', async () => {
  const rig = await startRig();
  const { review, submit } = await startRace(rig);
  review.permissions &= ~Permission.AttachFiles;
  await rig.ana.command('snl roll');
  expect(textOf(await submit(rig.ana, { picture: PICTURE }))).toContain('Attach Files');
});

test("a decision that could not be posted in a team's channel is delivered once it can be", async () => {
  const rig = await startRig();
  const { submit, reviewer } = await startRace(rig);
  const den = rig.sim.addChannel({ server: rig.server });
  await rig.mo.command('snl-mod event team', { team: 'Red', channel: den.id });
  await rig.ana.command('snl roll');
  den.permissions = 0n;
  await reviewer.click(await submit(rig.ana), 'Approve');
  await rig.bot.catchUp();
  rig.sim.setPermissions(den, BOT_PERMISSIONS);
  await heard(rig);
  expect(den.messages.map(({ pinged }) => pinged)).toEqual([[rig.ana.user.id]]);
});

/** A timed game in a private thread. */
async function inPrivateThread({ hasBot, permissions = BOT_PERMISSIONS }) {
  const rig = await startRig();
  const thread = rig.sim.addChannel({ server: rig.server, parent: rig.channel, permissions });
  rig.sim.setBotInThread(thread, hasBot);
  await rig.begin(
    [rig.ana, rig.ben].map(({ user }) => rig.sim.visit(user, thread)),
    { clock: '1m' },
  );
  await rig.pass(MINUTE);
  return { rig, missed: (await rig.record(thread)).events.some(({ type }) => type === 'missed') };
}

test.each([
  ['is a member of', 'runs', { hasBot: true }],
  ['may manage', 'runs', { hasBot: false, permissions: BOT_PERMISSIONS | Permission.ManageThreads }],
  ['is no member of', 'waits', { hasBot: false }],
])('in a private thread that the bot %s, the clock %s', async (_, clock, fields) => {
  const { rig, missed } = await inPrivateThread(fields);
  expect([missed, forbidden(rig)]).toEqual([clock === 'runs', []]);
});

test.each([
  [
    'is added to its private thread',
    { privateThread: { hasBot: false } },
    ({ sim }, thread) => sim.setBotInThread(thread, true),
  ],
  [
    'may post, and anyone acts',
    { permissions: Permission.ViewChannel },
    ({ sim, cy }, thread) =>
      sim.visit(cy.user, Object.assign(thread, { permissions: BOT_PERMISSIONS })).command('snl help'),
  ],
])('a clock that never ran gives a whole turn once the bot %s', async (_, fields, mend) => {
  const rig = await startRig();
  const thread = rig.sim.addChannel({ server: rig.server, parent: rig.channel, ...fields });
  const misses = async () => (await rig.record(thread)).events.filter(({ type }) => type === 'missed').length;
  await rig.begin(
    [rig.ana, rig.ben].map(({ user }) => rig.sim.visit(user, thread)),
    { clock: '1m' },
  );
  await rig.pass(HOUR);
  await mend(rig, thread);
  await heard(rig);
  await rig.pass(MINUTE - 1);
  expect(await misses()).toBe(0);
  await rig.pass(1);
  expect(await misses()).toBe(1);
});

test('a clock stops once its timeouts cannot be posted, and gives a whole turn once they can', async () => {
  const rig = await startRig();
  const misses = async () => (await rig.record()).events.filter(({ type }) => type === 'missed').length;
  await rig.begin([rig.ana, rig.ben], { clock: '1m', rules: 'plain' });
  rig.cy.say('The board is no longer the last message');
  rig.channel.permissions = Permission.ViewChannel;
  for (let turn = 0; turn < 5; turn++) await rig.pass(MINUTE);
  rig.sim.setPermissions(rig.channel, BOT_PERMISSIONS);
  await heard(rig);
  expect(textOf(publicIn(rig.channel).at(-1))).toContain(`<t:${(rig.clock.now + MINUTE) / 1000}:R>`);
  await rig.pass(MINUTE - 1);
  expect(await misses()).toBe(1);
  await rig.pass(1);
  expect(await misses()).toBe(2);
});

test('a reply in a channel for which messages wait says so, until they are posted', async () => {
  const rig = await startRig();
  const warns = async () => textOf((await rig.cy.command('snl help')).message).includes(say('messages-waiting'));
  await rig.begin([rig.ana, rig.ben], { clock: '1m' });
  rig.cy.say('The board is no longer the last message');
  rig.channel.permissions = Permission.ViewChannel;
  const before = await warns();
  await rig.pass(MINUTE);
  const during = await warns();
  rig.sim.setPermissions(rig.channel, BOT_PERMISSIONS);
  expect([before, during, await warns()]).toEqual([false, true, false]);
});

test('what has waited for 30 days is dropped, and its proof can still be reviewed', async () => {
  const { rig, review } = await blockedReview();
  await rig.pass(30 * DAY);
  rig.sim.setPermissions(review, BOT_PERMISSIONS);
  await heard(rig);
  const queue = (await rig.mo.command('snl-mod event queue')).message;
  expect([review.messages, queue.components[0].components[0].options.length]).toEqual([[], 2]);
});

test('a button in a locked, archived thread rolls nothing, since nobody could be shown the roll', async () => {
  const rig = await startRig();
  const thread = rig.sim.addChannel({ server: rig.server, parent: rig.channel });
  const ana = rig.sim.visit(rig.ana.user, thread);
  const board = await rig.begin([ana]);
  Object.assign(thread, { locked: true, archived: true });
  ana.click(board, 'Roll');
  await heard(rig);
  expect([(await rig.record(thread)).moves, forbidden(rig).length]).toEqual([[], 1]);
});

test("hidden tasks, proof and a rejection's reason reach nobody who cannot view the review or the team's channel", async () => {
  const rig = await startRig();
  const { sim, server, mo, ana, ben, cy } = rig;
  const [review, den] = [[mo], [mo, ana]].map((viewers) =>
    sim.addChannel({ server, viewers: viewers.map(({ user }) => user.id) }),
  );
  await saveBoard(mo, TASKS);
  const lobby = await createEvent(mo, 'race', { board: 'Quest', teams: 'Red, Blue', review: review.id, hidden: true });
  await mo.command('snl-mod event team', { team: 'Red', channel: den.id });
  for (const member of [ana, ben]) await member.click(lobby, 'Join');
  await mo.click(lobby, 'Start');
  const [player, reviewer] = [sim.visit(ana.user, den), sim.visit(mo.user, review)];
  await player.command('snl roll');
  await player.command('snl submit', { picture: PICTURE, note: 'Secret note' });
  await rig.bot.catchUp();
  await reviewer.submit((await reviewer.click(review.messages[0], 'Reject')).modal, { reason: 'Secret reason' });
  await reviewer.command('snl-mod event move', { team: 'Red', square: 9, reason: 'bonus' });
  for (const outsider of [ben, cy])
    for (const name of ['board', 'log', 'standings', 'task']) await outsider.command(`snl ${name}`);
  await rig.pass(HOUR);

  const secretsOf = ({ user }) =>
    [...new Set(JSON.stringify(sim.world.listReadableBy(user)).match(/Secret \w+|proof-1\.png/g))].sort();
  expect([mo, ana, ben, cy].map(secretsOf)).toEqual([
    ['Secret deed', 'Secret note', 'Secret reason', 'proof-1.png'],
    ['Secret deed', 'Secret reason'],
    [],
    [],
  ]);
  expect(() => sim.visit(ben.user, den).command('snl board')).toThrow(/cannot view/);
});
