import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/app/time.js';
import { PRESETS } from '../../src/engine/rules.js';
import { expectRefusal, START, startRig } from '../support/discord.js';
import { saveBoard, TASKS } from '../support/events.js';

const typedIn = (modal) =>
  Object.fromEntries(modal.components.map(({ component }) => [component.custom_id, component.value]));

test('a marathon is set up from its preview alone, in one private message', async () => {
  const { mo, channel, game } = await startRig();
  await mo.command('snl-mod event marathon');
  const [message] = channel.messages;
  await mo.click(message, 'Change the board', 'Sprint');
  await mo.click(message, 'Change the rules', 'quick');
  const { modal } = await mo.click(message, 'Edit');
  await mo.submit(modal, { title: 'Winter', cooldown: '6h', starts: '2027-01-05 13:00', ends: '7d', zone: 'berlin' });
  expect(channel.messages).toEqual([expect.objectContaining({ onlyFor: mo.user.id })]);
  expect(message.content).toContain('Winter, on Sprint');

  await mo.click(message, 'Create');
  expect(await game()).toMatchObject({
    setup: { board: { name: 'Sprint' }, rules: PRESETS.quick, mode: { wait: 6 * HOUR } },
    options: { event: { title: 'Winter', zone: 'Europe/Berlin', startsAt: START + DAY, endsAt: START + 8 * DAY } },
  });
});

test('a refused form keeps what was typed, and Create still makes what the preview shows', async () => {
  const { mo, game } = await startRig();
  const { message } = await mo.command('snl-mod event marathon', { title: 'Spring', ends: '3d' });
  const { modal } = await mo.click(message, 'Edit');
  expect(typedIn(modal)).toEqual({ title: 'Spring', ends: '3d' });
  await expectRefusal(mo.submit(modal, { title: 'Summer', ends: 'next week' }), /“next week” will not do/);
  expect(typedIn((await mo.click(message, 'Edit')).modal)).toEqual({ title: 'Summer', ends: 'next week' });
  await mo.click(message, 'Create');
  expect((await game()).options.event).toMatchObject({ title: 'Spring', endsAt: START + 3 * DAY });
});

test('the example that comes with a refused time is itself accepted', async () => {
  const { mo } = await startRig();
  const plan = async (ends) => (await mo.command('snl-mod event marathon', { starts: '30d', ends })).message.content;
  const [, example] = (await plan('friday')).match(/such as `(.*?)`/);
  expect(await plan(example)).toContain('Preview');
});

test("a race keeps its other choices through a change, and is offered the server's boards first", async () => {
  const { mo, sim, server, channel, game } = await startRig();
  await saveBoard(mo, TASKS);
  const review = sim.addChannel({ server }).id;
  const choices = { board: 'classic', teams: 'Red, Blue', review, hidden: true, ends: '1d' };
  await mo.command('snl-mod event race', choices);
  const message = channel.messages.at(-1);
  expect(message.components[0].components[0].options[0].value).toBe('Quest');
  await mo.click(message, 'Change the board', 'Quest');
  await mo.submit((await mo.click(message, 'Edit')).modal, { teams: 'Oak, Ash, Elm', ends: '' });
  await mo.click(message, 'Create');
  const { players, options, setup } = await game();
  expect(players.map(({ holder }) => holder.name)).toEqual(['Oak', 'Ash', 'Elm']);
  expect([setup.board.name, setup.rules]).toEqual(['Quest', PRESETS.plain]);
  expect(options.event).toEqual({
    title: 'Team race',
    zone: 'UTC',
    reviewChannelId: review,
    hidden: true,
    signUp: true,
  });
});
