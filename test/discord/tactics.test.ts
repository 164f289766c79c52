import { expect, test } from 'vitest';
import { MINUTE } from '../../src/app/time.js';
import { expectRefused, startRig } from '../support/discord.js';
import { createEvent } from '../support/events.js';
import { move } from '../support/moves.js';
import { controlOn, resultsIn, textOf } from '../support/playing.js';

test('tactics is chosen from the lobby and played by buttons, each of which says where it leads', async () => {
  const rig = await startRig();
  const { ana } = rig;
  let { message } = await ana.command('snl new');
  ({ message } = await ana.click(message, 'Change the rules', 'tactics'));
  expect(textOf(message)).toContain('two dice');
  await ana.click(message, 'Add strong bot');
  ({ message } = await ana.click(message, 'Start'));
  await rig.bot.catchUp();
  const [{ id }, before] = [message, rig.exchanges.length];
  let [presses, picks] = [0, 0];
  for (; controlOn(message, 'roll') || controlOn(message, 'pick'); presses++) {
    const buttons = message.components[0].components;
    const { setup, players } = await rig.game();
    if (players[0].thrown) {
      const ends = players[0].thrown.dice.map((face) => move(setup, players[0], face).to);
      const said = ends.map((to) => (to === 100 ? '🏁' : to === players[0].position ? '' : to));
      expect(buttons).toMatchObject(said.map((to) => ({ style: 1, label: expect.stringMatching(`${to}`) })));
      expect(textOf(message).trim().split('\n').length).toBeLessThanOrEqual(19);
      picks++;
    }
    ({ message } = await ana.click(message, buttons[0].custom_id));
  }
  await rig.bot.catchUp();
  expect([message.id, picks > 3, resultsIn(rig.channel).length]).toEqual([id, true, 1]);
  expect(rig.exchanges.length - before).toBe(presses + 1);
});

test('a second Roll leads back to the same dice, and so does a ping', async () => {
  const rig = await startRig();
  const board = await rig.begin([rig.ana, rig.ben], { throw: 'pick', sides: 20, board: 'odyssey' });
  const { message } = await rig.ana.click(board, 'Roll');
  expect(controlOn(message, 'pick')).toBeDefined();
  await expectRefused(rig.ana.click(board, 'Roll'), 'pick-first');
  await rig.pass(MINUTE);
  expect(rig.channel.messages.at(-1)).toMatchObject({ pinged: [rig.ana.user.id] });
  expect(rig.channel.messages.at(-1).components[0]).toEqual(message.components[0]);
});

test('an event rolls one die, where tactics is the default', async () => {
  const rig = await startRig();
  await rig.mo.command('snl-mod settings', { rules: 'tactics' });
  await createEvent(rig.mo, 'marathon');
  expect((await rig.game()).setup.rules).toEqual({ overshoot: 'stay', six: 'none', jumps: 'once' });
});
