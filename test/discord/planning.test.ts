import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/app/time.js';
import { PRESETS } from '../../src/engine/rules.js';
import { expectRefused, START, startRig } from '../support/discord.js';
import { press, saveBoard, TASKS } from '../support/events.js';

const typedIn = (modal) =>
  Object.fromEntries(modal.components.map(({ component }) => [component.custom_id, component.value]));

test('a marathon is set up from its preview alone, in one private message', async () => {
  const { mo, channel, game } = await startRig();
  await mo.command('snl-mod event marathon');
  const [message] = channel.messages;
  await press(mo, message, 'event-board', 'Sprint');
  await press(mo, message, 'event-rules', 'quick');
  const { modal } = await press(mo, message, 'event-edit');
  await mo.submit(modal, { title: 'Winter', cooldown: '6h', starts: '2027-01-05 13:00', ends: '7d', zone: 'berlin' });
  expect(channel.messages).toEqual([expect.objectContaining({ onlyFor: mo.user.id })]);

  expect((await press(mo, message, 'event-create')).message.onlyFor).toBeNull();
  expect(await game()).toMatchObject({
    setup: { board: { name: 'Sprint' }, rules: PRESETS.quick, mode: { wait: 6 * HOUR } },
    options: { event: { title: 'Winter', zone: 'Europe/Berlin', startsAt: START + DAY, endsAt: START + 8 * DAY } },
  });
});

test('a refused form leaves the preview in place, and opens again with what was typed', async () => {
  const { mo } = await startRig();
  const { message } = await mo.command('snl-mod event marathon', { title: 'Spring', ends: '3d' });
  const edit = async () => (await press(mo, message, 'event-edit')).modal;
  const modal = await edit();
  expect(typedIn(modal)).toEqual({ title: 'Spring', ends: '3d' });
  const refusal = { refused: 'bad-time', text: 'next week', example: '2027-01-11 18:00' };
  await expectRefused(mo.submit(modal, { title: 'Summer', ends: 'next week' }), refusal);
  expect(typedIn(await edit())).toEqual({ title: 'Summer', ends: 'next week' });
});

test("a race's options reach the event, and a double click on Create makes one", async () => {
  const { mo, sim, server, game } = await startRig();
  await saveBoard(mo, TASKS);
  const review = sim.addChannel({ server }).id;
  const choices = { board: 'Quest', teams: 'Red', review, 'sign-up': false, 'self-review': true, rerolls: 2 };
  const { message } = await mo.command('snl-mod event race', choices);
  const answers = await Promise.all([1, 2].map(() => press(mo, message, 'event-create')));
  expect(answers.filter((answer) => answer.message.onlyFor === null)).toHaveLength(1);
  expect(await game()).toMatchObject({
    setup: { mode: { rerolls: 2 } },
    options: { event: { reviewChannelId: review, signUp: false, selfReview: true } },
  });
});

test('a time zone is suggested by its city', async () => {
  const { mo } = await startRig();
  expect((await mo.complete('snl-mod event marathon', 'zone', 'new y')).choices).toEqual(['America/New_York']);
});

test('saving a board of tasks leads to a race on it, whatever its name holds', async () => {
  const rig = await startRig();
  const { mo, sim, server } = rig;
  const file = { name: 'Quest.csv', data: Buffer.from(TASKS) };
  const { message: preview } = await mo.command('snl-mod board import', { file, name: 'Bingo: part 2' });
  const { message: saved } = await mo.click(preview, 'Save');
  const { modal } = await mo.click(saved, 'Set up a race here');
  await expectRefused(mo.submit(modal, { review: rig.channel.id }), 'review-is-public');
  const { message: plan } = await mo.submit(modal, { review: sim.addChannel({ server }).id, teams: 'Red, Blue' });
  await mo.click(plan, 'Create');
  const { setup, players } = await rig.game();
  expect([setup.board.name, players.map(({ holder }) => holder.name)]).toEqual(['Bingo: part 2', ['Red', 'Blue']]);
  await expectRefused(mo.click(saved, 'Set up a race here'), 'game-open');
});
