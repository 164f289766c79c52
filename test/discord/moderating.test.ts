import { expect, test } from 'vitest';
import { hashSecret } from '../../src/records/seal.js';
import { expectRefused, startRig } from '../support/discord.js';
import { controlsOf, createEvent, press, saveBoard, startRace, TASKS } from '../support/events.js';
import { textOf } from '../support/playing.js';

// What a moderator's commands have in common, whatever the event.

test('every command about an event takes an optional event, with suggestions', async () => {
  const { sim } = await startRig();
  const without = sim.commands.filter(
    ({ name, options }) =>
      name.startsWith('snl-mod event') &&
      !options.some((option) => option.name === 'event' && option.autocomplete && !option.required),
  );
  expect(without.map(({ name }) => name).sort()).toEqual(['snl-mod event marathon', 'snl-mod event race']);
});

test('a suggestion reaches a past event from anywhere, and its files come in private', async () => {
  const rig = await startRig();
  const { mo, ana, sim, server } = rig;
  await createEvent(mo, 'marathon', { title: 'Winter' });
  await ana.command('snl join');
  await press(mo, (await mo.command('snl-mod event end')).message, 'event-end');
  await createEvent(mo, 'marathon', { title: 'Spring' });
  const away = sim.visit(mo.user, sim.addChannel({ server }));
  const [event] = (await away.complete('snl-mod event export', 'event', 'win')).choices;
  const { message } = await away.command('snl-mod event export', { event });
  const files = message.attachments.map(({ id }) => String(Buffer.from(sim.cdn.read(id).data)));
  expect([message.onlyFor, files]).toEqual([mo.user.id, [1, 2].map(() => expect.stringContaining(ana.user.id))]);
});

test("a change is answered in public in the event's channel, and in private anywhere else", async () => {
  const rig = await startRig();
  const { mo } = rig;
  const { reviewer } = await startRace(rig);
  expect((await mo.command('snl-mod event pause')).message.onlyFor).toBeNull();
  expect((await reviewer.command('snl-mod event resume')).message.onlyFor).toBe(mo.user.id);
  await rig.bot.catchUp();
  expect(rig.channel.messages.at(-1)).toMatchObject({ content: expect.stringContaining(mo.user.id), pinged: [] });
});

test.each([
  ['snl-mod event end', { reason: 'Bed: now' }, { how: 'time', winner: 0, reason: 'Bed: now' }],
  ['snl stop', {}, { how: 'stopped', winner: null }],
])('/%s asks in private, and its button ends the event once, after a restart', async (command, values, ending) => {
  const rig = await startRig();
  const { mo } = rig;
  await startRace(rig);
  await rig.ana.command('snl roll');
  const { message: question } = await mo.command(command, values);
  await rig.restart();
  expect((await rig.game()).state.phase).toBe('playing');
  const { message } = await press(mo, question, 'event-end');
  expect(message).toMatchObject({ id: question.id, onlyFor: mo.user.id, components: [] });
  await expectRefused(press(mo, question, 'event-end'), { refused: 'event-ended', title: 'Team race' });
  expect((await rig.record()).events.at(-1)).toEqual({ type: 'ended', ...ending });
});

const LOBBIES = {
  turns: async ({ mo }) => (await mo.command('snl new')).message,
  marathon: ({ mo }) => createEvent(mo, 'marathon'),
  async race({ mo, sim, server }) {
    await saveBoard(mo, TASKS);
    return createEvent(mo, 'race', { board: 'Quest', teams: 'Red, Blue', review: sim.addChannel({ server }).id });
  },
};

test.each(Object.keys(LOBBIES))("no button of a started game's lobby takes its seal away: %s", async (mode) => {
  const rig = await startRig();
  const { ana, ben, cy, mo } = rig;
  const { id } = await LOBBIES[mode](rig);
  const lobby = rig.channel.messages.find((message) => message.id === id);
  for (const member of [ana, ben]) await press(member, lobby, 'join');
  const asSeen = structuredClone(lobby);
  await press(mo, lobby, 'start');
  await rig.bot.catchUp();
  const before = textOf(lobby);
  for (const control of Object.keys(controlsOf(asSeen)))
    for (const member of [cy, ana, mo])
      await press(
        member,
        asSeen,
        control,
        { preset: 'quick', 'lobby-board': 'Sprint', 'lobby-style': 'text' }[control],
      );
  await rig.bot.catchUp();
  const { secret, state } = await rig.game();
  expect(state.events).toBeGreaterThan(state.began + 1);
  expect(rig.channel.messages).toContain(lobby);
  expect([textOf(lobby), before]).toEqual([before, expect.stringContaining(hashSecret(secret))]);
});
