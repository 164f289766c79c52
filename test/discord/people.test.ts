import { expect, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/app/time.js';
import { verify } from '../../src/library/index.js';
import { expectRefusal, START, startRig } from '../support/discord.js';
import { onTurn, playOut } from '../support/playing.js';

const TIMED = { clock: '30s', rules: 'plain' };

test('when time runs out the bot rolls, and the third miss in a row puts the player out', async () => {
  const rig = await startRig();
  const { ana, ben, cy } = rig;
  expect((await rig.begin([ana, ben, cy], TIMED)).content).toContain(`<t:${START / 1000 + 30}:R>`);
  await rig.pass(29 * SECOND);
  expect(rig.said(/ran out of time/)).toEqual([]);
  await rig.pass(SECOND);
  expect(rig.channel.messages.at(-1).content).toMatch(/The bot rolled \*\*\d\*\* for 🔴 \*\*Ana\*\*/);
  for (let miss = 2; miss <= 3; miss++) {
    await ben.command('snl roll');
    await cy.command('snl roll');
    await rig.pass(30 * SECOND);
  }
  expect(rig.channel.messages.at(-1).content).toContain('**Ana** missed three turns in a row and is out');
  expect((await rig.game()).hostId).toBe(ben.user.id);
  await expectRefusal(ana.command('snl roll'), /no longer playing/);
  expect(verify(await rig.record()).ok).toBe(true);
});

test("a roll of one's own forgives earlier misses", async () => {
  const rig = await startRig();
  await rig.begin([rig.ana, rig.ben], TIMED);
  for (const missed of [true, true, false, true, true]) {
    await (missed ? rig.pass(30 * SECOND) : rig.ana.command('snl roll'));
    await rig.ben.command('snl roll');
  }
  expect((await rig.game()).players[0]).toMatchObject({ status: 'playing', misses: 2 });
});

test('time during which the bot was down costs nobody a turn', async () => {
  const rig = await startRig();
  await rig.begin([rig.ana, rig.ben], TIMED);
  await rig.pass(10 * SECOND);
  await rig.restart(HOUR);
  await rig.pass(19 * SECOND);
  expect((await rig.record()).moves).toEqual([]);
  await rig.pass(SECOND);
  expect((await rig.record()).moves).toHaveLength(1);
});

test('a slow game pings the next player once, unless they turned that off', async () => {
  const rig = await startRig();
  const { ana, ben } = rig;
  const pings = (who) => rig.channel.messages.filter(({ pinged }) => pinged.includes(who.user.id));
  await rig.begin([ana, ben], { clock: '1d', rules: 'plain' });
  await ana.command('snl roll');
  await rig.pass(HOUR);
  await rig.pass(HOUR);
  expect(pings(ben)).toHaveLength(1);
  await ben.click(pings(ben)[0], 'Stop pinging me');
  await ben.click(pings(ben)[0], 'Roll');
  await ana.command('snl roll');
  await rig.pass(HOUR);
  expect(pings(ben)).toHaveLength(1);
});

test('an idle lobby, an idle game and a timed game that nobody plays each close and say so', async () => {
  const rig = await startRig();
  const { ana, ben } = rig;
  await ana.command('snl new');
  await rig.pass(HOUR);
  expect(rig.said(/lobby closed because nobody started/)).toHaveLength(1);
  await rig.begin([ana, ben]);
  await rig.pass(DAY);
  expect(rig.said(/### .*nobody was playing/)).toHaveLength(1);
  await rig.begin([ana, ben], TIMED);
  for (let turn = 0; turn < 5; turn++) await rig.pass(30 * SECOND);
  expect(rig.said(/### .*nobody was playing/)).toHaveLength(2);
  expect((await rig.record()).winner).toBeNull();
});

test('the role of host passes on, and the last player left wins by default', async () => {
  const rig = await startRig();
  const { ana, ben, cy } = rig;
  await rig.begin([ana, ben, cy]);
  expect(onTurn((await ana.command('snl leave')).message)).toBe(ben.user.id);
  await expectRefusal(ana.command('snl kick', { member: cy.user.id }), /Only the host, \*\*Ben\*\*/);
  await expectRefusal(ben.command('snl kick', { member: ana.user.id }), /not playing/);
  await ben.command('snl kick', { member: cy.user.id });
  await rig.bot.catchUp();
  expect(rig.said(/🏆.* wins by default/)[0].pinged).toEqual([ben.user.id]);
});

test('a game with only computer players left ends', async () => {
  const rig = await startRig();
  const lobby = (await rig.ana.command('snl new')).message;
  await rig.ana.click(lobby, 'Add bot');
  await rig.ana.click(lobby, 'Add bot');
  await rig.ana.command('snl start');
  expect((await rig.ana.command('snl leave')).message.content).toContain('nobody was left to play');
  expect((await rig.record()).winner).toBeNull();
});

test('whoever leaves a lobby frees their seat and can come back', async () => {
  const rig = await startRig();
  const { ana, ben } = rig;
  const lobby = (await ana.command('snl new')).message;
  await ana.click(lobby, 'Add bot');
  await ben.click(lobby, 'Join');
  expect((await ana.click(lobby, 'Leave')).message.content).toMatch(/\*\*Bot 1\*\*\n.* \*\*Ben\*\* \(host\)/);
  await ana.click(lobby, 'Join');
  await ben.command('snl roll');
  const record = await rig.record();
  expect(record.players).toEqual(['computer-1', ben.user.id, ana.user.id]);
  expect(record.moves.at(-1).player).toBe(ben.user.id);
  expect(verify(record).ok).toBe(true);
});

test('a pause stops rolls and the clock, and a moderator can always stop a game', async () => {
  const rig = await startRig();
  const { ana, ben, mo } = rig;
  await rig.begin([ana, ben], TIMED);
  await expectRefusal(ana.command('snl resume'), /not paused/);
  const paused = (await ana.command('snl pause')).message;
  await expectRefusal(ana.command('snl roll'), /paused/);
  await rig.pass(HOUR);
  await expectRefusal(ben.click(paused, 'Resume'), /Only the host/);
  expect(onTurn((await mo.click(paused, 'Resume')).message)).toBe(ana.user.id);
  await rig.pass(29 * SECOND);
  expect((await rig.record()).moves).toEqual([]);
  await ana.command('snl pause');
  expect((await mo.command('snl stop')).message.content).toContain('The game was stopped');
  await rig.bot.catchUp();
  expect(rig.said(/was stopped/)).toHaveLength(1);
});

test('someone who hammers a command is slowed down in private, and nobody else is', async () => {
  const rig = await startRig({ settings: { RATE_LIMIT: '3' } });
  const { ana, ben } = rig;
  await rig.begin([ana]);
  await ana.command('snl roll');
  await expectRefusal(ana.command('snl roll'), /a lot at once/);
  expect((await ben.command('snl board')).message.onlyFor).toBeNull();
  await rig.pass(10 * SECOND);
  await ana.command('snl roll');
  expect((await rig.record()).moves).toHaveLength(2);
});

test.each(['a group DM', 'a server without the bot'])(
  'in %s an overdue turn is settled at the next interaction',
  async (place) => {
    const rig = await startRig();
    const channel = rig.sim.addChannel({
      server: place === 'a group DM' ? undefined : rig.sim.addServer({ hasBot: false }),
    });
    const [ana, ben] = [rig.ana, rig.ben].map(({ user }) => rig.sim.visit(user, channel));
    await rig.begin([ana, ben], { ...TIMED, board: 'sprint' });
    await rig.pass(5 * MINUTE);
    expect((await rig.record(channel)).moves).toEqual([]);
    const { message } = await ben.command('snl roll');
    expect(message.content).toMatch(/The bot rolled .* for .*Ana.*\n.*Ben\*\* rolled/);
    await playOut(message, [ana, ben]);
    await rig.bot.catchUp();
    expect(rig.said(/🏆/, channel)).toHaveLength(1);
    expect(rig.exchanges.filter(({ status }) => status >= 400)).toEqual([]);
  },
);

test('a game that began where the bot could not post gets its clock once it can', async () => {
  const rig = await startRig();
  rig.server.hasBot = false;
  await rig.begin([rig.ana, rig.ben], TIMED);
  rig.sim.setBotPresent(rig.server, true);
  await rig.ana.command('snl roll');
  await rig.pass(30 * SECOND);
  expect(rig.said(/ran out of time/)).toHaveLength(1);
});

test('a win is announced at once, without waiting for a sweep', async () => {
  const rig = await startRig();
  await rig.begin([rig.ana, rig.ben]);
  await rig.ben.command('snl leave');
  await vi.waitFor(() => expect(rig.said(/wins by default/).at(-1).pinged).toEqual([rig.ana.user.id]), 20_000);
});

test("someone else's leaving neither restarts the clock nor changes the host, and a resume gives a whole turn", async () => {
  const rig = await startRig();
  const { ana, ben, cy } = rig;
  await rig.begin([ana, ben, cy], TIMED);
  await expectRefusal(ana.command('snl kick', { member: rig.mo.user.id }), /not playing/);
  await rig.pass(20 * SECOND);
  await cy.command('snl leave');
  expect(await rig.game()).toMatchObject({ dueAt: START + 30 * SECOND, hostId: ana.user.id });
  await ana.command('snl pause');
  await ana.command('snl resume');
  expect((await rig.game()).dueAt).toBe(START + 50 * SECOND);
});

test('a lobby waits an hour, and a roll that earns another restarts the clock', async () => {
  const rig = await startRig();
  await rig.ana.command('snl new', { clock: '30s', dice: 'lucky', board: 'odyssey' });
  expect((await rig.game()).dueAt).toBe(START + HOUR);
  await rig.ana.command('snl start');
  for (let roll = 0; roll < 8; roll++) {
    await rig.pass(SECOND);
    await rig.ana.command('snl roll');
    expect((await rig.game()).dueAt).toBe(rig.clock.now + 30 * SECOND);
  }
});

test("while a server's process is down, another rolls for its players and counts no miss until it is back", async () => {
  const [first, second] = ['0', '1'].map((SHARDS) => ({ SHARDS, SHARD_COUNT: '2' }));
  const settings = { ...second };
  const rig = await startRig({ settings });
  const channel = rig.sim.addChannel({ server: rig.sim.addServer({ id: String(1001n << 22n) }) });
  const told = () => [/The bot rolled/, /ran out of time/].map((pattern) => rig.said(pattern, channel).length);
  const passTurn = async () => {
    for (let beats = 0; beats < 6; beats++) await rig.pass(5000);
  };
  await rig.begin(
    [rig.ana, rig.ben].map(({ user }) => rig.sim.visit(user, channel)),
    { clock: '30s', rules: 'plain' },
  );
  Object.assign(settings, first);
  await rig.restart();
  for (let turn = 0; turn < 6; turn++) await passTurn();
  expect(told()).toEqual([6, 0]);

  await rig.pass(5000);
  Object.assign(settings, second);
  await rig.restart();
  await passTurn();
  expect(told()).toEqual([7, 0]);
  await passTurn();
  expect(told()).toEqual([8, 1]);
}, 60_000);

test('in a DM a late player who turns up keeps their turn, an abandoned game closes, and its ids work nowhere else', async () => {
  const rig = await startRig();
  const [here, there] = [0, 1].map(() => rig.sim.visit(rig.ana.user, rig.sim.addChannel()));
  const board = await rig.begin([here], TIMED);
  await rig.pass(5 * MINUTE);
  await here.command('snl roll');
  const rolls = async () => (await rig.record(here.channel)).events.filter(({ type }) => type === 'rolled');
  expect((await rolls()).map(({ auto }) => auto)).toEqual([undefined]);
  expect((await here.click(board, 'Log')).message.content).toContain('rolled');
  await expectRefusal(there.click(rig.sim.world.post(there.channel, board), 'Log'), /out of date/);
  await rig.pass(31 * DAY);
  expect([(await rig.game(here.channel)).state.ending, (await rolls()).length]).toEqual(['idle', 1]);
});

test('when the bot rolls a 6 for a player, it rolls again', async () => {
  const rig = await startRig();
  await rig.begin([rig.ana, rig.ben], { clock: '30s' });
  const autos = async () => (await rig.record()).events.filter(({ auto }) => auto);
  while (!(await autos()).some(({ again }) => again)) {
    await rig.pass(30 * SECOND);
    expect((await autos()).at(-1).again).toBe(false);
    for (const player of [rig.ben, rig.ana, rig.ben]) await player.command('snl roll');
  }
});

test("a rematch seats the old game's computer players, and no person but its host", async () => {
  const rig = await startRig();
  const { ana, ben, cy } = rig;
  const { message: lobby } = await ana.command('snl new', { board: 'sprint', rules: 'quick' });
  for (const [player, label] of [
    [ben, 'Join'],
    [ana, 'Add bot'],
    [ana, 'Add bot'],
  ])
    await player.click(lobby, label);
  await playOut((await ana.command('snl start')).message, [ana, ben]);
  await rig.pass(SECOND);
  await cy.click(rig.said(/🏆/)[0], 'Rematch');
  expect((await rig.game()).players.map(({ holder }) => holder.name)).toEqual(['Cy', 'Bot 1', 'Bot 2']);
});
