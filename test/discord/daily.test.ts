import { expect, test } from 'vitest';
import { DAY } from '../../src/app/time.js';
import { hashSecret } from '../../src/records/seal.js';
import { expectRefused, startRig } from '../support/discord.js';
import { createEvent } from '../support/events.js';
import { labelsOf, textOf } from '../support/playing.js';

const hexIn = (label, message) =>
  textOf(message).match(new RegExp(`(?:${label}|${label.toLowerCase()}): \`(\\w{64})\``))?.[1];
const forbidden = (rig) => rig.exchanges.filter(({ status }) => status === 403);

test("a whole daily, from the day's post to the next day's record", async () => {
  const rig = await startRig();
  const { ana, ben, mo, channel } = rig;
  expect(textOf((await mo.command('snl-mod settings', { daily: channel.id })).message)).toContain(
    `posted in: <#${channel.id}>`,
  );
  await rig.pass(0);
  const [post] = rig.said(/Daily of 4 Jan/);
  const press = async (shown, index) => (await ana.click(shown, labelsOf(shown).sort()[index])).message;
  const left = await press((await ana.click(post, 'Play')).message, 0);
  await rig.restart();
  const { message: resumed } = await ana.command('snl daily');
  expect([resumed.onlyFor, textOf(resumed)]).toEqual([ana.user.id, textOf(left)]);
  let message = await press(resumed, 0);
  const caughtUp = await press(left, 1);
  expect(textOf(caughtUp)).toContain('already played');
  expect([caughtUp.id, caughtUp.components]).toEqual([left.id, message.components]);

  const messages = channel.messages.length;
  while (!labelsOf(message).includes('Share')) message = await press(message, 1);
  expect([channel.messages.length, hexIn('Seal', message)]).toEqual([messages, hexIn('Seal', post)]);
  await ana.click(message, 'Share');
  await expectRefused(ana.click(message, 'Share'), 'daily-shared');
  expect(rig.said(/\*\*Ana\*\*: .*[🟩🟨🟥]/u)).toHaveLength(1);
  expect(textOf((await ben.click(post, 'Table')).message)).toMatch(/1 member has played\. Finish yours/);
  expect(textOf((await ana.click(message, 'Table')).message)).toMatch(/1\\\. Ana/);

  await rig.pass(DAY);
  const [next] = rig.said(/Daily of 5 Jan/);
  expect(hashSecret(hexIn('Secret', next))).toBe(hexIn('Seal', post));
  const { message: table } = await ana.click(next, 'Yesterday');
  const { message: record } = await ana.click(table, 'Check the dice');
  expect(record).toMatchObject({ onlyFor: ana.user.id, attachments: [{ filename: 'snl-daily-2027-01-04.json' }] });
  expect(rig.said(/./)).toHaveLength(3);
});

test('a channel that the bot has lost is asked once, however many days pass', async () => {
  const rig = await startRig();
  const lost = rig.sim.addChannel({ server: rig.server });
  await rig.mo.command('snl-mod settings', { daily: lost.id });
  lost.permissions = 0n;
  for (let day = 0; day < 40; day++) await rig.pass(DAY);
  expect(forbidden(rig)).toHaveLength(1);
});

test('reset turns the post off', async () => {
  const rig = await startRig();
  await rig.mo.command('snl-mod settings', { daily: rig.channel.id });
  await rig.pass(0);
  expect(textOf((await rig.mo.command('snl-mod settings', { reset: 'daily' })).message)).toContain(
    'posted in: no channel',
  );
  await rig.pass(DAY);
  expect(rig.said(/Daily of/)).toHaveLength(1);
});

test('a typed roll in the middle of the daily leads back to it, for that member and that day alone', async () => {
  const rig = await startRig();
  const { ana, ben } = rig;
  const { message: attempt } = await ana.command('snl daily');
  for (const name of ['snl roll', 'snl board']) {
    const { message: hint } = await ana.command(name);
    expect(textOf((await ana.click(hint, 'Go on')).message)).toBe(textOf(attempt));
  }
  await expectRefused(ben.command('snl roll'), 'no-game');
  const arena = rig.sim.addChannel({ server: rig.server });
  await createEvent(rig.sim.visit(rig.mo.user, arena), 'marathon');
  expect(textOf((await ana.command('snl roll')).message)).toMatch(new RegExp(`daily.*<#${arena.id}>`, 's'));
  await rig.pass(DAY);
  await expectRefused(ana.command('snl roll'), { refused: 'event-elsewhere', channelIds: [arena.id] });
});
