import { expect, test } from 'vitest';
import { verify } from '../../src/library/index.js';
import { parseControl } from '../../src/views/controls.js';
import { expectRefused, startRig } from '../support/discord.js';
import { controlOn, labelsOf, onTurn, playOut, resultsIn, rollsOn } from '../support/playing.js';
import { namesIn, SHORT } from '../support/turns.js';

/** Ana and Ben play a whole game by its buttons. */
async function startFinished(choices = SHORT) {
  const rig = await startRig();
  await playOut(await rig.begin([rig.ana, rig.ben], choices), [rig.ana, rig.ben]);
  await rig.bot.catchUp();
  return rig;
}

test('new, join and roll are enough to play to a winner', async () => {
  const rig = await startRig();
  const { ana, ben } = rig;
  await ana.command('snl new');
  await ben.command('snl join');
  const first = (await ana.command('snl roll')).message;
  const last = await playOut(first, [ana, ben], (visitor) => visitor.command('snl roll'));
  expect([rollsOn(first), (await rig.game()).state.ending]).toEqual([1, 'won']);
  expect(labelsOf(last)).not.toContain('Roll');
});

test("the result comes once and last, and its ping for the winner is the game's only one", async () => {
  const { channel, record } = await startFinished();
  const { winner } = await record();
  expect(resultsIn(channel)).toEqual([channel.messages.at(-1)]);
  expect(channel.messages.at(-1).pinged).toEqual([winner]);
  expect(channel.messages.flatMap(({ pinged }) => pinged)).toEqual([winner]);
});

test("a lobby's buttons change it in place", async () => {
  const rig = await startRig();
  const { ana, ben, channel } = rig;
  const lobby = (await ana.command('snl new')).message;
  await ana.click(lobby, 'Add bot');
  await ben.click(lobby, 'Join');
  await ana.click(lobby, 'Leave');
  expect(namesIn(await rig.game())).toEqual(['Bot 1', 'Ben']);
  expect(channel.messages).toMatchObject([{ id: lobby.id, edits: 3 }]);
});

test('a game by buttons is three messages: its lobby, its board and its result', async () => {
  const { ana, ben, channel, bot } = await startRig();
  const lobby = (await ana.command('snl new', SHORT)).message;
  await ben.click(lobby, 'Join');
  const board = await playOut((await ana.click(lobby, 'Start')).message, [ana, ben]);
  await bot.catchUp();
  expect(channel.messages.map(({ id }) => id)).toEqual([lobby.id, board.id, resultsIn(channel)[0].id]);
});

test('a roll costs one request, and so does the result', async () => {
  const rig = await startRig();
  const board = await rig.begin([rig.ana, rig.ben], SHORT);
  await rig.bot.catchUp();
  const before = rig.exchanges.length;
  await playOut(board, [rig.ana, rig.ben]);
  await rig.bot.catchUp();
  expect(rig.exchanges.length - before).toBe((await rig.record()).moves.length + 1);
});

test('Rematch opens a lobby in a new message', async () => {
  const { ben, channel, game } = await startFinished();
  const { message } = await ben.click(resultsIn(channel)[0], 'Rematch');
  expect(message).toMatchObject({ onlyFor: null, edits: 0 });
  expect(await game()).toMatchObject({ id: controlOn(message, 'join')[0], hostId: ben.user.id });
});

test('many channels and threads play at once, and each gets its own result', async () => {
  const rig = await startRig();
  const { sim, server, channel: parent } = rig;
  const channels = Array.from({ length: 16 }, (_, index) =>
    sim.addChannel({ server, parent: index % 2 ? parent : undefined }),
  );
  await Promise.all(
    channels.map(async (channel) => {
      const players = [rig.ana, rig.ben, rig.cy].map(({ user }) => sim.visit(user, channel));
      await playOut(await rig.begin(players, SHORT), players);
    }),
  );
  await rig.bot.catchUp();
  for (const channel of channels)
    expect(resultsIn(channel).map((result) => controlOn(result, 'rematch'))).toEqual([[(await rig.game(channel)).id]]);
});

test('of twenty clicks at once, one rolls and the others are refused in private', async () => {
  const rig = await startRig();
  const board = await rig.begin([rig.ana]);
  const answers = await Promise.all(Array.from({ length: 20 }, () => rig.ana.click(board, 'Roll')));
  const refused = answers.filter(({ message }) => message.id !== board.id);
  expect([(await rig.record()).moves.length, refused.length]).toEqual([1, 19]);
  for (const answer of refused) await expectRefused(answer, 'stale');
});

test.each([
  ['is ignored', async () => {}, 0],
  ['after a restart is answered in vain', (rig) => rig.restart(), 1],
])('an interaction delivered again %s, and adds no roll and no message', async (_, meanwhile, vainAnswers) => {
  const rig = await startRig();
  await rig.begin([rig.ana]);
  const { interactionId } = await rig.ana.command('snl roll');
  const posted = [...rig.channel.messages];
  await meanwhile(rig);
  rig.sim.interactions.deliver(interactionId);
  // The gateway keeps its order, so by this answer the repeat has arrived.
  const { message: help } = await rig.ana.command('snl help');
  await rig.bot.catchUp();
  expect(rig.exchanges.filter(({ error }) => error?.code === 40060)).toHaveLength(vainAnswers);
  expect((await rig.record()).moves).toHaveLength(1);
  expect(rig.channel.messages).toEqual([...posted, help]);
});

test('a refused click is answered in private, and leaves the board alone', async () => {
  const rig = await startRig();
  const board = await rig.begin([rig.ana, rig.ben]);
  await expectRefused(rig.ben.click(board, 'Roll'), { refused: 'not-your-turn', holder: { name: 'Ana' } });
  expect(rig.channel.messages).toContainEqual(board);
});

test("a stale button's refusal leads to the game as it stands", async () => {
  const rig = await startRig();
  const old = await rig.begin([rig.ana]);
  await rig.ana.command('snl stop');
  await rig.begin([rig.ben]);
  const { message } = await rig.ana.click(old, 'Roll');
  expect(onTurn((await rig.ana.click(message, 'board')).message)).toBe(rig.ben.user.id);
});

test('names ping nobody', async () => {
  const rig = await startRig();
  const names = ['@everyone', '@here', `<@${rig.ben.user.id.slice(0, 8)}>`];
  expect(onTurn(await rig.begin(names.map((name) => rig.member(name))))).toBeDefined();
  expect(rig.channel.messages.flatMap(({ pinged }) => pinged)).toEqual([]);
});

test('the log is private, and turns its pages in place up to the last', async () => {
  const { cy } = await startFinished({});
  const first = (await cy.command('snl log')).message;
  const button = (message, label) => message.components[0].components.find((part) => part.label === label);
  const { values } = parseControl(button(first, 'Last').custom_id);
  let message = first;
  while (!button(message, 'Next').disabled) ({ message } = await cy.click(message, 'Next'));
  expect(message).toMatchObject({ id: first.id, onlyFor: cy.user.id, edits: values[1] - 1 });
});

test('boards are suggested as a member types', async () => {
  const { ana } = await startRig();
  expect((await ana.complete('snl new', 'board', 'C')).choices).toEqual(['Classic', 'Carnival', 'Crossroads']);
});

test("a running game's secret is in no request, no log and no record", async () => {
  const rig = await startRig();
  await rig.ana.click(await rig.begin([rig.ana]), 'Roll');
  for (const name of ['log', 'board', 'odds', 'verify']) await rig.ana.command(`snl ${name}`);
  expect(JSON.stringify([rig.exchanges, rig.logs, await rig.record()])).not.toContain((await rig.game()).secret);
});

test('verify attaches a record that proves the seal in the lobby, and names the click behind a roll', async () => {
  const rig = await startRig();
  const { ana, sim } = rig;
  const [hash] = (await ana.command('snl new', SHORT)).message.content.match(/[0-9a-f]{64}/);
  const { interactionId, message } = await ana.click((await ana.command('snl start')).message, 'Roll');
  await playOut(message, [ana]);
  const [file] = (await ana.command('snl verify')).message.attachments;
  const record = JSON.parse(Buffer.from(sim.cdn.read(file.id).data));
  expect(record.proof).toEqual({ hash, secret: (await rig.game()).secret });
  expect(verify(record)).toMatchObject({ ok: true, dice: 'checked' });
  expect(record.events.find(({ type }) => type === 'rolled').entropy).toBe(interactionId);
});
