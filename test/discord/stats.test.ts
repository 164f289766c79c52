import { expect, test } from 'vitest';
import { DAY } from '../../src/app/time.js';
import { startRig } from '../support/discord.js';
import { controlsOf, press } from '../support/events.js';
import { labelsOf, playOut, textOf } from '../support/playing.js';

async function play(rig, players) {
  await playOut(await rig.begin(players, { board: 'sprint', rules: 'quick' }), players);
  await rig.pass(1000);
}

test('statistics are those of the member who is named', async () => {
  const rig = await startRig();
  await play(rig, [rig.ana]);
  const own = (await rig.ana.command('snl stats')).message;
  expect(textOf((await rig.ben.command('snl stats', { member: rig.ana.user.id })).message)).toBe(textOf(own));
});

test('history turns its pages in place, and opens a game without pinging its winner', async () => {
  const rig = await startRig();
  const { ana } = rig;
  for (let game = 0; game < 11; game++) await play(rig, [ana]);
  const first = (await ana.command('snl history')).message;
  const { message } = await ana.click(first, 'Next');
  const { options } = message.components[0].components[0];
  expect([message.id, options.length]).toEqual([first.id, 1]);
  const past = (await ana.click(message, 'history-pick', options[0].value)).message;
  expect([past.pinged, labelsOf(past).includes('Log')]).toEqual([[], true]);
});

test('the table turns its pages in place, and keeps its period', async () => {
  const rig = await startRig();
  await play(
    rig,
    Array.from({ length: 12 }, (_, index) => rig.member(`Rival ${index}`)),
  );
  const first = (await rig.ana.command('snl top', { period: 'all' })).message;
  const { message } = await rig.ana.click(first, 'Next');
  const back = message.components[0].components.find(({ label }) => label === 'Back');
  expect([message.id, back.custom_id]).toEqual([first.id, 'top-page:all:1:Back']);
});

test('a member is forgotten only once they confirm', async () => {
  const rig = await startRig();
  const { ana } = rig;
  await play(rig, [ana]);
  const question = (await ana.command('snl forget')).message;
  expect((await rig.record()).players).toEqual([ana.user.id]);
  await ana.click(question, 'Forget me');
  expect((await rig.record()).players).toEqual(['member-1']);
});

test('statistics have the daily streak, which lapses after a day without', async () => {
  const rig = await startRig();
  let { message } = await rig.ana.command('snl daily');
  while (controlsOf(message)['daily-pick']) message = (await press(rig.ana, message, 'daily-pick')).message;
  const stats = async () => (await rig.ana.command('snl stats')).message.content;
  await rig.pass(DAY);
  expect(await stats()).toContain('Daily streak: 1 now, 1 at best');
  await rig.pass(DAY);
  expect(await stats()).toContain('Daily streak: 0 now, 1 at best');
});

test('where a game has ended, the answer that there is none leads to it', async () => {
  const { ana, ben, begin } = await startRig();
  expect((await ana.command('snl board')).message.components).toEqual([]);
  await playOut(await begin([ana, ben], { board: 'sprint' }), [ana, ben]);
  const { message } = await ana.click((await ana.command('snl board')).message, 'Last game');
  expect(message.content).toMatch(/wins!/);
});
