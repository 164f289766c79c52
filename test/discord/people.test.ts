import { expect, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/app/time.js';
import { verify } from '../../src/library/index.js';
import { expectRefusal, START, startTable } from '../support/discord.js';
import { onTurn, playOut } from '../support/playing.js';

const TIMED = { clock: '30s', rules: 'plain' };

test('when time runs out the bot rolls, and the third miss in a row puts the player out', async () => {
  const table = await startTable();
  const { ana, ben, cy } = table;
  expect((await table.begin([ana, ben, cy], TIMED)).content).toContain(`<t:${START / 1000 + 30}:R>`);
  await table.pass(29 * SECOND);
  expect(table.said(/ran out of time/)).toEqual([]);
  await table.pass(SECOND);
  expect(table.channel.messages.at(-1).content).toMatch(/The bot rolled \*\*\d\*\* for 🔴 \*\*Ana\*\*/);
  for (let miss = 2; miss <= 3; miss++) {
    await ben.command('snl roll');
    await cy.command('snl roll');
    await table.pass(30 * SECOND);
  }
  expect(table.channel.messages.at(-1).content).toContain('**Ana** missed three turns in a row and is out');
  expect((await table.game()).hostId).toBe(ben.user.id);
  await expectRefusal(ana.command('snl roll'), /no longer playing/);
  expect(verify(await table.record()).ok).toBe(true);
});

test("a roll of one's own forgives earlier misses", async () => {
  const table = await startTable();
  await table.begin([table.ana, table.ben], TIMED);
  for (const missed of [true, true, false, true, true]) {
    await (missed ? table.pass(30 * SECOND) : table.ana.command('snl roll'));
    await table.ben.command('snl roll');
  }
  expect((await table.game()).seats.get(0)).toMatchObject({ status: 'playing', misses: 2 });
});

test('time during which the bot was down costs nobody a turn', async () => {
  const table = await startTable();
  await table.begin([table.ana, table.ben], TIMED);
  await table.pass(10 * SECOND);
  await table.restart(HOUR);
  await table.pass(19 * SECOND);
  expect((await table.record()).moves).toEqual([]);
  await table.pass(SECOND);
  expect((await table.record()).moves).toHaveLength(1);
});

test('a slow game pings the next player once, unless they turned that off', async () => {
  const table = await startTable();
  const { ana, ben } = table;
  const pings = (who) => table.channel.messages.filter(({ pinged }) => pinged.includes(who.user.id));
  await table.begin([ana, ben], { clock: '1d', rules: 'plain' });
  await ana.command('snl roll');
  await table.pass(HOUR);
  await table.pass(HOUR);
  expect(pings(ben)).toHaveLength(1);
  await ben.click(pings(ben)[0], 'Stop pinging me');
  await ben.click(pings(ben)[0], 'Roll');
  await ana.command('snl roll');
  await table.pass(HOUR);
  expect(pings(ben)).toHaveLength(1);
});

test('an idle lobby, an idle game and a timed game that nobody plays each close and say so', async () => {
  const table = await startTable();
  const { ana, ben } = table;
  await ana.command('snl new');
  await table.pass(HOUR);
  expect(table.said(/lobby closed because nobody started/)).toHaveLength(1);
  await table.begin([ana, ben]);
  await table.pass(DAY);
  expect(table.said(/### .*nobody was playing/)).toHaveLength(1);
  await table.begin([ana, ben], TIMED);
  for (let turn = 0; turn < 5; turn++) await table.pass(30 * SECOND);
  expect(table.said(/### .*nobody was playing/)).toHaveLength(2);
  expect((await table.record()).winner).toBeNull();
});

test('the role of host passes on, and the last player left wins by default', async () => {
  const table = await startTable();
  const { ana, ben, cy } = table;
  await table.begin([ana, ben, cy]);
  expect(onTurn((await ana.command('snl leave')).message)).toBe(ben.user.id);
  await expectRefusal(ana.command('snl kick', { member: cy.user.id }), /Only the host, \*\*Ben\*\*/);
  await expectRefusal(ben.command('snl kick', { member: ana.user.id }), /not playing/);
  await ben.command('snl kick', { member: cy.user.id });
  await table.bot.catchUp();
  expect(table.said(/🏆.* wins by default/)[0].pinged).toEqual([ben.user.id]);
});

test('a game with only computer players left ends', async () => {
  const table = await startTable();
  const lobby = (await table.ana.command('snl new')).message;
  await table.ana.click(lobby, 'Add bot');
  await table.ana.click(lobby, 'Add bot');
  await table.ana.command('snl start');
  expect((await table.ana.command('snl leave')).message.content).toContain('nobody was left to play');
  expect((await table.record()).winner).toBeNull();
});

test('whoever leaves a lobby frees their seat and can come back', async () => {
  const table = await startTable();
  const { ana, ben } = table;
  const lobby = (await ana.command('snl new')).message;
  await ana.click(lobby, 'Add bot');
  await ben.click(lobby, 'Join');
  expect((await ana.click(lobby, 'Leave')).message.content).toMatch(/\*\*Bot 1\*\*\n.* \*\*Ben\*\* \(host\)/);
  await ana.click(lobby, 'Join');
  await ben.command('snl roll');
  const record = await table.record();
  expect(record.players).toEqual(['computer-1', ben.user.id, ana.user.id]);
  expect(record.moves.at(-1).player).toBe(ben.user.id);
  expect(verify(record).ok).toBe(true);
});

test('a pause stops rolls and the clock, and a moderator can always stop a game', async () => {
  const table = await startTable();
  const { ana, ben, mo } = table;
  await table.begin([ana, ben], TIMED);
  await expectRefusal(ana.command('snl resume'), /not paused/);
  const paused = (await ana.command('snl pause')).message;
  await expectRefusal(ana.command('snl roll'), /paused/);
  await table.pass(HOUR);
  await expectRefusal(ben.click(paused, 'Resume'), /Only the host/);
  expect(onTurn((await mo.click(paused, 'Resume')).message)).toBe(ana.user.id);
  await table.pass(29 * SECOND);
  expect((await table.record()).moves).toEqual([]);
  await ana.command('snl pause');
  expect((await mo.command('snl stop')).message.content).toContain('The game was stopped');
  await table.bot.catchUp();
  expect(table.said(/was stopped/)).toHaveLength(1);
});

test('someone who hammers a command is slowed down in private, and nobody else is', async () => {
  const table = await startTable({ settings: { RATE_LIMIT: '3' } });
  const { ana, ben } = table;
  await table.begin([ana]);
  await ana.command('snl roll');
  await expectRefusal(ana.command('snl roll'), /a lot at once/);
  expect((await ben.command('snl board')).message.onlyFor).toBeNull();
  await table.pass(10 * SECOND);
  await ana.command('snl roll');
  expect((await table.record()).moves).toHaveLength(2);
});

test.each(['a group DM', 'a server without the bot'])(
  'in %s an overdue turn is settled at the next interaction',
  async (place) => {
    const table = await startTable();
    const channel = table.sim.addChannel({
      server: place === 'a group DM' ? undefined : table.sim.addServer({ hasBot: false }),
    });
    const [ana, ben] = [table.ana, table.ben].map(({ user }) => table.sim.visit(user, channel));
    await table.begin([ana, ben], { ...TIMED, board: 'sprint' });
    await table.pass(5 * MINUTE);
    expect((await table.record(channel)).moves).toEqual([]);
    const { message } = await ben.command('snl roll');
    expect(message.content).toMatch(/The bot rolled .* for .*Ana.*\n.*Ben\*\* rolled/);
    await playOut(message, [ana, ben]);
    await table.bot.catchUp();
    expect(table.said(/🏆/, channel)).toHaveLength(1);
    expect(table.exchanges.filter(({ status }) => status >= 400)).toEqual([]);
  },
);

test('a game that began where the bot could not post gets its clock once it can', async () => {
  const table = await startTable();
  table.server.hasBot = false;
  await table.begin([table.ana, table.ben], TIMED);
  table.sim.setBotPresent(table.server, true);
  await table.ana.command('snl roll');
  await table.pass(30 * SECOND);
  expect(table.said(/ran out of time/)).toHaveLength(1);
});

test('a win is announced at once, without waiting for a sweep', async () => {
  const table = await startTable();
  await table.begin([table.ana, table.ben]);
  await table.ben.command('snl leave');
  await vi.waitFor(() => expect(table.said(/wins by default/).at(-1).pinged).toEqual([table.ana.user.id]), 20_000);
});

test("someone else's leaving neither restarts the clock nor changes the host, and a resume gives a whole turn", async () => {
  const table = await startTable();
  const { ana, ben, cy } = table;
  await table.begin([ana, ben, cy], TIMED);
  await expectRefusal(ana.command('snl kick', { member: table.mo.user.id }), /not playing/);
  await table.pass(20 * SECOND);
  await cy.command('snl leave');
  expect(await table.game()).toMatchObject({ dueAt: START + 30 * SECOND, hostId: ana.user.id });
  await ana.command('snl pause');
  await ana.command('snl resume');
  expect((await table.game()).dueAt).toBe(START + 50 * SECOND);
});

test('a lobby waits an hour, and a roll that earns another restarts the clock', async () => {
  const table = await startTable();
  await table.ana.command('snl new', { clock: '30s', dice: 'lucky', board: 'odyssey' });
  expect((await table.game()).dueAt).toBe(START + HOUR);
  await table.ana.command('snl start');
  for (let roll = 0; roll < 8; roll++) {
    await table.pass(SECOND);
    await table.ana.command('snl roll');
    expect((await table.game()).dueAt).toBe(table.clock.now + 30 * SECOND);
  }
});

test("while a server's process is down, another rolls for its players and counts no miss until it is back", async () => {
  const [first, second] = ['0', '1'].map((SHARDS) => ({ SHARDS, SHARD_COUNT: '2' }));
  const settings = { ...second };
  const table = await startTable({ settings });
  const channel = table.sim.addChannel({ server: table.sim.addServer({ id: String(1001n << 22n) }) });
  const told = () => [/The bot rolled/, /ran out of time/].map((pattern) => table.said(pattern, channel).length);
  const passTurn = async () => {
    for (let beats = 0; beats < 6; beats++) await table.pass(5000);
  };
  await table.begin(
    [table.ana, table.ben].map(({ user }) => table.sim.visit(user, channel)),
    { clock: '30s', rules: 'plain' },
  );
  Object.assign(settings, first);
  await table.restart();
  for (let turn = 0; turn < 6; turn++) await passTurn();
  expect(told()).toEqual([6, 0]);

  await table.pass(5000);
  Object.assign(settings, second);
  await table.restart();
  await passTurn();
  expect(told()).toEqual([7, 0]);
  await passTurn();
  expect(told()).toEqual([8, 1]);
}, 60_000);

test('in a DM a late player who turns up keeps their turn, an abandoned game closes, and its ids work nowhere else', async () => {
  const table = await startTable();
  const [here, there] = [0, 1].map(() => table.sim.visit(table.ana.user, table.sim.addChannel()));
  const board = await table.begin([here], TIMED);
  await table.pass(5 * MINUTE);
  await here.command('snl roll');
  const rolls = async () => (await table.record(here.channel)).events.filter(({ type }) => type === 'rolled');
  expect((await rolls()).map(({ auto }) => auto)).toEqual([undefined]);
  expect((await here.click(board, 'Log')).message.content).toContain('rolled');
  await expectRefusal(there.click(table.sim.world.post(there.channel, board), 'Log'), /out of date/);
  await table.pass(31 * DAY);
  expect([(await table.game(here.channel)).state.ending, (await rolls()).length]).toEqual(['idle', 1]);
});

test('when the bot rolls a 6 for a player, it rolls again', async () => {
  const table = await startTable();
  await table.begin([table.ana, table.ben], { clock: '30s' });
  const autos = async () => (await table.record()).events.filter(({ auto }) => auto);
  while (!(await autos()).some(({ again }) => again)) {
    await table.pass(30 * SECOND);
    expect((await autos()).at(-1).again).toBe(false);
    for (const player of [table.ben, table.ana, table.ben]) await player.command('snl roll');
  }
});

test("a rematch seats the old game's computer players, and no person but its host", async () => {
  const table = await startTable();
  const { ana, ben, cy } = table;
  const { message: lobby } = await ana.command('snl new', { board: 'sprint', rules: 'quick' });
  for (const [player, label] of [
    [ben, 'Join'],
    [ana, 'Add bot'],
    [ana, 'Add bot'],
  ])
    await player.click(lobby, label);
  await playOut((await ana.command('snl start')).message, [ana, ben]);
  await table.pass(SECOND);
  await cy.click(table.said(/🏆/)[0], 'Rematch');
  expect([...(await table.game()).holders.values()].map(({ name }) => name)).toEqual(['Cy', 'Bot 1', 'Bot 2']);
});
