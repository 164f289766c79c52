import { expect, test } from 'vitest';
import { setAutoplay } from '../../src/app/turns/actions.js';
import { readReplay } from '../../src/app/turns/read.js';
import { listScenes } from '../../src/pictures/replay.js';
import { deriveGift } from '../../src/records/seal.js';
import { verifyRecord } from '../../src/records/verify.js';
import { estimateHeight } from '../../src/views/layout.js';
import { done, startApp } from '../support/app.js';
import { startRig } from '../support/discord.js';
import { controlsOf, press, startRace } from '../support/events.js';
import { controlOn, labelsOf, resultsIn, textOf } from '../support/playing.js';
import { begin, COMPUTER } from '../support/turns.js';

test.each(['emoji', 'text'])('four play power-ups by buttons in the %s style, within a phone screen', async (style) => {
  const rig = await startRig();
  const members = [rig.ana, rig.ben, rig.cy, rig.member('Christopher')];
  const pressed = new Set();
  let message = await rig.begin(members, { rules: 'power-ups', style });
  while (controlOn(message, 'roll') || controlOn(message, 'item-at')) {
    const lines = textOf(message).trim().split('\n');
    expect([lines.length <= 19, estimateHeight(lines) <= 21, message.components.length], textOf(message)).toEqual([
      true,
      true,
      2,
    ]);
    const control = ['item-at', 'item', 'roll'].find((name) => controlOn(message, name));
    pressed.add(control);
    const before = message;
    ({ message } = await press(members[(await rig.game()).state.turn], message, control));
    if (message.onlyFor) ({ message } = await press(members[(await rig.game()).state.turn], before, 'roll'));
    expect(message.id).toBe(before.id);
  }
  await rig.bot.catchUp();
  expect([...pressed].sort()).toEqual(['item', 'item-at', 'roll']);
  expect(textOf(resultsIn(rig.channel)[0])).toContain('Items rule out exact odds');

  const record = await rig.record();
  expect(verifyRecord(record)).toMatchObject({ ok: true, dice: 'checked' });
  const index = record.events.findIndex(({ gift }) => gift);
  const event = record.events[index];
  expect(event.gift).toEqual(deriveGift(record.proof.secret, index + 1, event.entropy, record));
  event.gift = { kind: event.gift.kind === 'swap' ? 'shield' : 'swap' };
  expect(verifyRecord(record).fault.cause).toBe('gift-against-secret');
});

test('a target is asked for on the board, where only its player can pick one and Back costs nothing', async () => {
  const rig = await startRig();
  const members = [rig.ana, rig.ben, rig.cy];
  let message = await rig.begin(members, { rules: 'power-ups', board: 'odyssey' });
  const getMover = async () => members[(await rig.game()).state.turn];
  while (!labelsOf(message).includes('Push')) ({ message } = await press(await getMover(), message, 'roll'));
  const [mover, { state }] = [await getMover(), await rig.game()];
  const other = members.find((member) => member !== mover);
  expect(textOf((await other.click(message, 'Push')).message)).toContain("someone else's");
  ({ message } = await mover.click(message, 'Push'));
  expect([textOf(message).includes('Push whom back 3?'), labelsOf(message).length]).toEqual([true, 3]);
  expect((await press(other, message, 'item-at')).message.onlyFor).toBe(other.user.id);
  ({ message } = await mover.click(message, 'Back'));
  expect((await rig.game()).state).toEqual(state);
  const { message: seen } = await mover.click(message, 'Push');
  for (let times = 0; times < 2; times++) await press(mover, seen, 'item-at');
  expect((await rig.record()).events.filter(({ type }) => type === 'played')).toHaveLength(1);
  expect(textOf((await mover.click(seen, 'Back').then((back) => mover.click(back.message, 'Key'))).message)).toContain(
    '👊 push, 🔄 swap.',
  );
  expect(textOf((await mover.command('snl odds')).message)).toContain('sampled');
});

test('a replay has every token where pushes and swaps had put it', async () => {
  const rig = await startApp();
  const { game } = await begin([rig.ana, COMPUTER, COMPUTER, COMPUTER], { rules: 'power-ups', board: 'odyssey' });
  await done(rig.ana.does(setAutoplay, game.id, true));
  const { moves, players } = await done(rig.ana.does(readReplay, game.id));
  const { tokens } = listScenes({ tokens: players }, moves, 1).at(-1);
  expect(moves.some(({ displaced }) => displaced)).toBe(true);
  expect(tokens.map(({ position }) => position)).toEqual(players.map(({ position }) => position));
});

test('bots play their items, and autoplay keeps them', async () => {
  const rig = await startRig();
  const { message: lobby } = await rig.ana.command('snl new', { rules: 'power-ups', board: 'odyssey' });
  await rig.ana.click((await rig.ana.click(lobby, 'Play a bot')).message, 'Autoplay');
  const { events } = await rig.record();
  const count = (seat, test) => events.filter((event) => event.seat === seat && test(event)).length;
  const used = [0, 1].map((seat) => count(seat, ({ type, boost }) => type === 'played' || boost) > 0);
  expect([used, count(0, ({ gift }) => gift) > 0]).toEqual([[false, true], true]);
});

test("a race's reward comes from its sheet, is shown with the task, and is played from the notice", async () => {
  const rig = await startRig();
  const sheet = `Square,Task,Reward\n1,Bake,push 1\n2,Boil,\n3,Fry,`;
  const { submit, reviewer } = await startRace(rig, { dice: 'none', teams: 'Red, Blue, Green' }, sheet);
  await rig.cy.command('snl join');
  for (const member of [rig.ben, rig.cy]) await member.command('snl roll');
  expect(textOf((await rig.ana.command('snl roll')).message)).toContain('Reward: 👊 a push of 1.');
  await press(reviewer, await submit(rig.ana), 'approve');
  await rig.bot.catchUp();
  const notice = rig.said(/That earns/).at(-1);
  const { message: question } = await rig.ana.click(notice, 'Push 1');
  const { message } = await press(rig.ana, question, 'event-item-list', '1');
  expect([question.onlyFor, message.onlyFor, controlsOf(message)['event-item']]).toEqual([
    rig.ana.user.id,
    null,
    undefined,
  ]);
  expect(textOf(message)).toMatch(/Red.*played a push against.*Blue/);
});
