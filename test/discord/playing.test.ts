import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { fold } from '../../src/engine/game.js';
import { verify } from '../../src/library/index.js';
import { expectRefusal, startRig } from '../support/discord.js';
import { labelsOf, onTurn, playOut, textOf } from '../support/playing.js';

test('new, join and roll are enough to play to a winner, who is announced once', async () => {
  const rig = await startRig();
  const { ana, ben, channel } = rig;
  await ana.command('snl new');
  await ben.command('snl join');
  const first = await ana.command('snl roll');
  expect(textOf(first.message)).toMatch(/\*\*Ana\*\* rolled \*\*\d\*\*: 0 → \d/);
  const last = await playOut(first.message, [ana, ben], (visitor) => visitor.command('snl roll'));
  await rig.bot.catchUp();

  const { winner } = await rig.record();
  const [result, ...others] = rig.said(/🏆/);
  expect(others).toEqual([]);
  expect(result).toBe(channel.messages.at(-1));
  expect(result.pinged).toEqual([winner]);
  expect(result.content).toMatch(/\*\*1\.\*\* .* finished\n\*\*2\.\*\* .* on \d+/);
  expect(channel.messages.flatMap(({ pinged }) => pinged)).toEqual([winner]);
  expect(labelsOf(last)).not.toContain('Roll');
  expect(labelsOf((await ben.command('snl new')).message)).toContain('Join');
});

test('a game by buttons stays in one message, costs one request a roll, and offers a rematch', async () => {
  const rig = await startRig();
  const { ana, ben, channel, exchanges } = rig;
  const lobby = (await ana.command('snl new', { board: 'sprint', rules: 'quick' })).message;
  await ben.click(lobby, 'Join');
  const board = (await ana.click(lobby, 'Start')).message;
  await rig.bot.catchUp();
  const before = exchanges.length;
  await playOut(board, [ana, ben]);
  await rig.bot.catchUp();
  expect(channel.messages).toHaveLength(3);
  expect(exchanges.length - before).toBe((await rig.record()).moves.length + 1);

  const again = (await ben.click(channel.messages[2], 'Rematch')).message;
  expect(again.content).toMatch(/Sprint[\s\S]*quick rules[\s\S]*\*\*Ben\*\* \(host\)/);
  await expectRefusal(ana.click(channel.messages[2], 'Rematch'), /already has a game/);
});

test('many channels and threads play at once, and each log folds to its stored state', async () => {
  const rig = await startRig();
  const { sim, server, channel: parent } = rig;
  const channels = Array.from({ length: 16 }, (_, index) =>
    sim.addChannel({ server, parent: index % 2 ? parent : undefined }),
  );
  await Promise.all(
    channels.map(async (channel) => {
      const players = [rig.ana, rig.ben, rig.cy].map(({ user }) => sim.visit(user, channel));
      await playOut(await rig.begin(players, { board: 'carnival', rules: 'party' }), players);
    }),
  );
  await rig.bot.catchUp();
  for (const channel of channels) {
    const [
      {
        setup,
        state,
        cache: { seats },
      },
      record,
    ] = [await rig.game(channel), await rig.record(channel)];
    expect(isDeepStrictEqual(fold(setup, record.events), { setup, state, seats })).toBe(true);
    expect(verify(record)).toMatchObject({ ok: true, dice: 'checked' });
    expect(rig.said(/🏆/, channel)).toHaveLength(1);
  }
});

test('twenty clicks at once make one roll', async () => {
  const rig = await startRig();
  const board = await rig.begin([rig.ana]);
  const answers = await Promise.all(Array.from({ length: 20 }, () => rig.ana.click(board, 'Roll')));
  expect((await rig.record()).moves).toHaveLength(1);
  expect(answers.filter(({ message }) => message.onlyFor && /out of date/.test(message.content))).toHaveLength(19);
});

test('an interaction delivered twice makes one roll, across a restart too', async () => {
  const rig = await startRig();
  await rig.begin([rig.ana]);
  const { interactionId } = await rig.ana.command('snl roll');
  const posted = rig.channel.messages.length;
  rig.sim.interactions.deliver(interactionId);
  await rig.ana.command('snl help');
  await rig.restart();
  rig.sim.interactions.deliver(interactionId);
  await rig.ana.command('snl help');
  await rig.bot.catchUp();
  expect(rig.exchanges.filter(({ error }) => error?.code === 40060)).toHaveLength(1);
  expect((await rig.record()).moves).toHaveLength(1);
  expect(rig.channel.messages).toHaveLength(posted + 2);
});

test('each mistake gets a private answer and changes nothing', async () => {
  const rig = await startRig();
  const { ana, ben, cy } = rig;
  for (const name of ['roll', 'join', 'board', 'start', 'leave', 'stop', 'log'])
    await expectRefusal(ana.command(`snl ${name}`), /no game.*\/snl new/);
  await expectRefusal(ana.command('snl new', { board: 'nope' }), /no board called “nope”/);
  await expectRefusal(ana.command('snl new', { clock: '5' }), /from 30 seconds to 14 days/);
  await expectRefusal(ana.command('snl new', { board: 'sprint', dice: 'even' }), /finish cannot be reached/);
  const lobby = (await ana.command('snl new')).message;
  await expectRefusal(ana.command('snl roll'), /Nobody else has joined/);
  await ben.command('snl join');
  const { version } = await rig.game();
  await expectRefusal(ben.command('snl new'), /already has a game/);
  await expectRefusal(ben.command('snl join'), /already have a seat/);
  await expectRefusal(cy.command('snl roll'), /\/snl join/);
  await expectRefusal(cy.command('snl leave'), /nothing to leave/);
  await expectRefusal(ben.command('snl roll'), /Wait for the host, \*\*Ana\*\*/);
  for (const label of ['Start', 'Add bot']) await expectRefusal(ben.click(lobby, label), /Only the host/);
  await expectRefusal(ben.command('snl stop'), /Only the host/);
  expect((await rig.game()).version).toBe(version);

  const board = (await ana.command('snl start')).message;
  await expectRefusal(ben.click(board, 'Roll'), /It is \*\*Ana\*\*'s turn/);
  await expectRefusal(cy.click(lobby, 'Join'), /already begun/);
  await expectRefusal(cy.command('snl roll'), /not in this game/);
  await expectRefusal(ana.command('snl verify'), /sealed/);
  expect((await rig.game()).version).toBe(version + 1);
});

test("an old game's Roll button never rolls in the next game", async () => {
  const rig = await startRig();
  const old = await rig.begin([rig.ana]);
  await rig.ana.command('snl stop');
  await rig.begin([rig.ana]);
  const { message } = await rig.ana.click(old, 'Roll');
  expect((await rig.record()).moves).toEqual([]);
  expect(onTurn((await rig.ana.click(message, 'Show the board')).message)).toBe(rig.ana.user.id);
});

test('twelve seats have twelve tokens, and there is no thirteenth', async () => {
  const { ana, member } = await startRig();
  let { message } = await ana.command('snl new');
  for (let seat = 2; seat <= 12; seat++) ({ message } = await member(`P${seat}`).click(message, 'Join'));
  expect(new Set(message.content.match(/^\S+(?= \*\*(Ana|P\d+))/gm)).size).toBe(12);
  await expectRefusal(member('Late').command('snl join'), /All 12 seats/);
});

test('names ping nobody and format nothing', async () => {
  const rig = await startRig();
  const board = await rig.begin([
    rig.member('@everyone'),
    rig.member('**x**'),
    rig.member(`<@${rig.ben.user.id.slice(0, 8)}>`),
  ]);
  expect(board.content).toContain('**@\u200beveryone**');
  expect(board.content).toContain(String.raw`**\*\*x\*\***`);
  expect(board.content).toContain('**\\<@\u200b');
  expect(rig.channel.messages.flatMap(({ pinged }) => pinged)).toEqual([]);
});

test("a computer player's moves come in the same reply", async () => {
  const rig = await startRig();
  const { ana } = rig;
  const lobby = (await ana.command('snl new', { rules: 'plain', board: 'sprint' })).message;
  await ana.click(lobby, 'Add bot');
  const board = (await ana.command('snl roll')).message;
  expect(board.content).toMatch(/\*\*Ana\*\* rolled .*\n.*\*\*Bot 1\*\* rolled/);
  await playOut(board, [ana]);
  expect(await rig.record()).toMatchObject({ players: [ana.user.id, 'computer-2'], winner: expect.any(String) });
});

test('the log pages through every move', async () => {
  const rig = await startRig();
  await playOut(await rig.begin([rig.ana, rig.ben]), [rig.ana, rig.ben]);
  let { message } = await rig.cy.command('snl log');
  let rolls = message.content.match(/rolled/g).length;
  while (!message.components[0].components[2].disabled) {
    ({ message } = await rig.cy.click(message, 'Next'));
    rolls += message.content.match(/rolled/g)?.length ?? 0;
  }
  expect(message.edits).toBeGreaterThan(0);
  expect(rolls).toBe((await rig.record()).moves.length);
});

test('the lobby states the rules, warns of a crooked die, and boards are suggested', async () => {
  const { ana } = await startRig();
  expect((await ana.complete('snl new', 'board', 'C')).choices).toEqual(['Classic', 'Carnival']);
  const { message } = await ana.command('snl new', { rules: 'party', overshoot: 'win', dice: 'lucky' });
  expect(message.content).toMatch(
    /house rules:\n- Reaching or passing.*\n- .*sends you to the start.\n- .*chain.*\n.*CROOKED.*6: 38%/,
  );
});

test('the secret is shown only after the end, and then proves the published seal', async () => {
  const rig = await startRig();
  const { ana, sim } = rig;
  const [seal] = (await ana.command('snl new', { board: 'sprint' })).message.content.match(/[0-9a-f]{64}/);
  const { secret } = await rig.game();
  const board = (await ana.command('snl start')).message;
  const { interactionId, message } = await ana.click(board, 'Roll');
  await ana.command('snl log');
  expect(JSON.stringify([rig.exchanges, rig.logs, await rig.record()])).not.toContain(secret);
  await playOut(message, [ana]);
  const verdict = (await ana.command('snl verify')).message;
  expect(verdict.content).toContain('The dice check out');
  const record = JSON.parse(Buffer.from(sim.cdn.read(verdict.attachments[0].id).data));
  expect(record.proof).toEqual({ hash: seal, secret });
  expect(record.events.find(({ type }) => type === 'rolled').entropy).toBe(interactionId);
});
