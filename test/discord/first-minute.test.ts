import { expect, test } from 'vitest';
import { verifyRecord } from '../../src/records/verify.js';
import { expectRefused, startRig } from '../support/discord.js';
import { press, saveBoard } from '../support/events.js';
import { controlOn, labelsOf, playOut, textOf } from '../support/playing.js';

const listIn = (message, name) =>
  message.components.map((row) => row.components[0]).find(({ custom_id }) => custom_id.split(':')[0] === name).options;

test('the lobby has lists for the rules, the board and the style, which only its host can use', async () => {
  const rig = await startRig();
  await saveBoard(rig.mo, 'size 20\nladder 2 9');
  let { message: lobby } = await rig.ana.command('snl new');
  expect(listIn(lobby, 'preset').map(({ label }) => label)).toEqual(
    expect.arrayContaining(['power-ups · 6 min for four', 'tactics · 4 min for four']),
  );
  expect(listIn(lobby, 'lobby-board').at(-1)).toMatchObject({
    label: 'Quest',
    description: '20 squares, made on this server',
  });
  for (const [list, value] of [
    ['lobby-board', 'Sprint'],
    ['lobby-style', 'text'],
    ['preset', 'power-ups'],
  ]) {
    expect((await press(rig.ben, lobby, list, value)).message.onlyFor).toBe(rig.ben.user.id);
    lobby = (await press(rig.ana, lobby, list, value)).message;
  }
  expect(listIn(lobby, 'preset')[0].label).toBe('classic · 3 min for four');
  const seen = structuredClone(lobby);
  await rig.ana.click(lobby, 'Start');
  await expectRefused(press(rig.ana, seen, 'lobby-board', 'Quest'), 'already-started');
  expect(await rig.game()).toMatchObject({
    setup: { board: { name: 'Sprint' }, rules: { gifts: 'sevens' } },
    options: { style: 'text' },
  });
});

test('a lone player gets a game against a bot with one press, unless a friend came first', async () => {
  const rig = await startRig();
  const seen = structuredClone((await rig.ana.command('snl new')).message);
  await rig.ben.command('snl join');
  await expectRefused(rig.ana.click(seen, 'Play a bot'), 'not-alone');
  await rig.ben.command('snl leave');
  const { message } = await rig.ana.click((await rig.ana.command('snl roll')).message, 'Play a bot');
  expect([message.onlyFor, labelsOf(message)[0]]).toEqual([null, 'Roll']);
  await expectRefused(rig.ana.click(seen, 'Play a bot'), 'already-started');
  expect((await rig.game()).players.map(({ holder }) => holder.name)).toEqual(['Ana', 'Bot 1']);
});

test('a latecomer joins until someone is halfway, and after that is called for the next game', async () => {
  const rig = await startRig();
  const { ana, ben, cy, mo } = rig;
  await saveBoard(mo, 'size 40');
  await press(
    cy,
    (await cy.click(structuredClone((await cy.command('snl new')).message), 'Token')).message,
    'token-pick',
    '0',
  );
  await cy.command('snl leave');
  let board = await rig.begin([ana, ben], { board: 'Quest', rules: 'plain' });
  await ana.click(board, 'Roll');
  board = (await cy.click((await cy.click(board, 'Roll')).message, 'Join')).message;
  expect([board.onlyFor, textOf(board)]).toEqual([null, expect.stringContaining('**Cy** joined, at the start.')]);
  expect((await rig.game()).players.map(({ holder }) => holder.token)).toEqual([0, 1, 2]);

  while (controlOn(board, 'join'))
    board = (await [ana, ben, cy][(await rig.game()).state.turn].click(board, 'Roll')).message;
  const furthest = Math.max(...(await rig.game()).players.map(({ position }) => position));
  expect(furthest >= 20 && furthest < 26).toBe(true);
  const dee = rig.member('Dee');
  for (const member of [mo, mo, dee])
    await member.click((await member.command('snl join')).message, 'Call me for the next game');
  await dee.click(
    (await dee.click((await dee.command('snl roll')).message, 'Call me for the next game')).message,
    'Cancel',
  );
  for (const name of ['Eve', 'Fay']) {
    const member = rig.member(name);
    const { message } = await member.click((await member.command('snl join')).message, 'Call me for the next game');
    await member.click(message, 'Cancel');
  }
  board = (await ana.command('snl board')).message;
  expect(textOf(board).match(/rolled/g)).toHaveLength(4);
  await playOut(board, [ana, ben, cy]);
  expect(verifyRecord(await rig.record()).ok).toBe(true);

  const { message: next } = await ana.command('snl new');
  expect(textOf(next)).toContain(`<@${mo.user.id}>: you asked to be called`);
  expect(next.pinged).toEqual([mo.user.id]);
  await ana.command('snl stop');
  expect(textOf((await ana.command('snl new')).message)).not.toContain('asked to be called');
});

test('against five bots a player always sees their own roll', async () => {
  const rig = await startRig();
  const { message: lobby } = await rig.ana.command('snl new', { board: 'odyssey' });
  for (let bots = 0; bots < 5; bots++) await rig.ana.click(lobby, 'Add bot');
  let { message: board } = await rig.ana.click(lobby, 'Start');
  while (controlOn(board, 'roll')) {
    board = (await rig.ana.click(board, 'Roll')).message;
    const own = (await rig.record()).events.findLast(({ type, seat }) => type === 'rolled' && seat === 0);
    expect(textOf(board)).toContain(`**Ana** rolled **${own.roll}**`);
    expect(textOf(board).trim().split('\n').length).toBeLessThanOrEqual(21);
  }
});

test('the grid shows where a slide began, and where it went', async () => {
  const rig = await startRig();
  await saveBoard(rig.mo, 'size 10\nladder 1 5\nsnake 6 2\nladder 3 10');
  let board = await rig.begin([rig.ana], { board: 'Quest', dice: 'none' });
  for (let moves = 0; moves < 2; moves++) board = (await press(rig.ana, board, 'roll')).message;
  expect(textOf(board)).toContain('🪜🔴🪜◽👣⬇️◽◽◽🏁');
});

test('the chat keeps who left and who kicked', async () => {
  const rig = await startRig();
  const { ana, ben, cy, mo } = rig;
  await rig.begin([ana, ben, cy]);
  await ana.command('snl leave');
  await ben.command('snl board');
  await rig.bot.catchUp();
  await ben.command('snl roll');
  await rig.bot.catchUp();
  expect(rig.said(/-# .*Ana\*\* left the game\.\n-# \*\*Ben\*\* is now the host/)).toHaveLength(1);
  await mo.command('snl stop');
  await ana.command('snl new');
  const { message } = await mo.command('snl kick', { member: ana.user.id });
  expect(textOf(message)).toMatch(/\*\*Ana\*\* was removed from the game by .*Mo/);
});

test("a host's /snl forget leaves the name of whoever stopped the game", async () => {
  const rig = await startRig();
  await rig.ana.click(await rig.begin([rig.ana, rig.ben]), 'Roll');
  await rig.mo.command('snl stop');
  await press(rig.ana, (await rig.ana.command('snl forget')).message, 'forget');
  const { message } = await press(
    rig.ben,
    (await rig.ben.command('snl history')).message,
    'history-pick',
    (await rig.game()).id,
  );
  expect(textOf(message)).toContain('(Mo)');
});

test('a win by default has no turning point, and is in the history even with no rolls', async () => {
  const rig = await startRig();
  const { ana, ben } = rig;
  for (const rolls of [0, 6]) {
    await rig.begin([ana, ben], { rules: 'plain' });
    for (let roll = 0; roll < rolls; roll++) await [ana, ben][roll % 2].command('snl roll');
    await ben.command('snl leave');
    await rig.bot.catchUp();
  }
  expect([rig.said(/wins by default/).length > 1, rig.said(/turning point/i)]).toEqual([true, []]);
  expect(listIn((await ana.command('snl history')).message, 'history-pick')).toHaveLength(2);
});

test('equal records share a place in the table', async () => {
  const rig = await startRig();
  const members = [rig.ana, rig.ben, rig.cy];
  await playOut(await rig.begin(members, { board: 'sprint' }), members);
  expect(textOf((await rig.ana.command('snl top')).message).match(/\*\*\d\.\*\*/g)).toEqual([
    '**1.**',
    '**2.**',
    '**2.**',
  ]);
});

test('autoplay says why it turned itself off', async () => {
  const rig = await startRig();
  await saveBoard(rig.mo, 'size 1000');
  const board = await rig.begin([rig.ana], { board: 'Quest', dice: 'none' });
  expect(textOf((await rig.ana.click(board, 'Autoplay')).message)).toContain('off autoplay, because');
});
