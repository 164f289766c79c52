import Database from 'better-sqlite3';
import { PermissionFlagsBits as Permission } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { reconcileServers, serverRemoved, serversPresent } from '../../src/app/server/presence.js';
import { DAY, MINUTE } from '../../src/app/time.js';
import { everythingIn } from '../support/databases.js';
import { expectRefusal, startRig } from '../support/discord.js';
import { labelsOf, onTurn, playOut } from '../support/playing.js';

const SHORT = { board: 'sprint', rules: 'quick' };
const CALLBACK = /callback$/;
const POST = /^\/channels\//;
const rolls = async (rig) => (await rig.record()).moves.length;

function openFile({ env }) {
  const file = new Database(env.DATABASE_URL);
  onTestFinished(() => file.close());
  return file;
}

test.each([
  ['429s', { status: 429 }],
  ['5xx', { status: 502 }],
  ['5xx for requests that took effect', { status: 500, applied: true }],
])('a roll and a win each get through %s once', async (_, fault) => {
  const rig = await startRig();
  await rig.begin([rig.ana], SHORT);
  rig.sim.failNext(CALLBACK, fault, 2);
  const { message } = await rig.ana.command('snl roll');
  await rig.bot.catchUp();
  expect(rig.said(/rolled/)).toHaveLength(1);
  rig.sim.failNext(POST, fault, 2);
  await playOut(message, [rig.ana]);
  await rig.bot.catchUp();
  expect(rig.said(/🏆/)).toHaveLength(1);
});

test.each([
  ['Discord keeps failing', ({ sim }) => sim.failNext(CALLBACK, { status: 503 }, 4)],
  [
    'its token has died',
    ({ sim }) =>
      Object.assign(sim, { fault: ({ path }) => void (CALLBACK.test(path) && sim.interactions.expireAll()) }),
  ],
  ['its message was deleted', ({ sim, channel }) => sim.world.deleteMessage(channel.messages.at(-1))],
])('a reply that is lost because %s is repaired, not rolled again', async (_, breakIt) => {
  const rig = await startRig();
  const board = await rig.begin([rig.ana]);
  breakIt(rig);
  rig.ana.click(board, 'Roll');
  await vi.waitFor(() => expect(rig.said(/got lost[\s\S]*rolled/)).toHaveLength(1), 10_000);
  expect(await rolls(rig)).toBe(1);
});

test('a win that Discord does not take is announced after a restart, once, even if a try got through', async () => {
  const rig = await startRig();
  rig.sim.failNext(POST, { status: 500 }, 1000);
  await playOut(await rig.begin([rig.ana], SHORT), [rig.ana]);
  await rig.bot.catchUp();
  expect(rig.said(/🏆/)).toEqual([]);
  rig.sim.failNext(POST, { status: 500, applied: true }, 4);
  await rig.restart(MINUTE);
  await rig.restart(MINUTE);
  expect(rig.said(/🏆/)).toHaveLength(1);
  expect(await rig.bot.app.store.read.announcements.count()).toBe(0);
});

test('however often a win has failed, it is tried again within 15 seconds and without its story', async () => {
  const rig = await startRig();
  rig.sim.failNext(POST, { status: 500 }, 4 * 6);
  await playOut(await rig.begin([rig.ana], SHORT), [rig.ana]);
  await rig.bot.catchUp();
  for (let attempt = 0; attempt < 6; attempt++) await rig.pass(15_000);
  expect(rig.said(/🏆/).map(labelsOf)).toEqual([expect.arrayContaining(['Story'])]);
  expect((await rig.ben.click(rig.said(/🏆/)[0], 'Story')).message.content).toContain('Luck');
});

test('a dropped gateway resumes and replays what was missed', async () => {
  const rig = await startRig();
  await rig.begin([rig.ana]);
  rig.sim.gateway.drop();
  expect((await rig.ana.command('snl roll')).message.content).toContain('rolled');
  expect(rig.sim.gateway).toMatchObject({ identifies: 1, resumes: 1 });
  expect(await rolls(rig)).toBe(1);
});

test('after an invalid session the bot identifies again and the game goes on', async () => {
  const rig = await startRig();
  const board = await rig.begin([rig.ana]);
  rig.sim.gateway.invalidate();
  await vi.waitFor(() => expect(rig.sim.gateway.identifies).toBe(2), 20_000);
  expect((await rig.ana.click(board, 'Roll')).message.content).toContain('rolled');
});

test.each([
  ['a lost permission', (thread) => Object.assign(thread, { permissions: Permission.ViewChannel })],
  ['a locked thread', (thread) => Object.assign(thread, { locked: true })],
])('after %s no 403 is retried, and a win is still announced', async (_, breakIt) => {
  const rig = await startRig();
  const thread = rig.sim.addChannel({ server: rig.server, parent: rig.channel });
  const ana = rig.sim.visit(rig.ana.user, thread);
  const forbidden = () => rig.exchanges.filter(({ status }) => status === 403);
  await rig.begin([ana], { ...SHORT, clock: '1m' });
  breakIt(thread);
  await rig.pass(MINUTE);
  await rig.pass(MINUTE / 2);
  expect(forbidden()).toHaveLength(1);
  await playOut((await ana.command('snl board')).message, [ana]);
  await rig.pass(5 * MINUTE);
  expect(rig.said(/🏆/, thread)).toHaveLength(1);
  expect(forbidden()).toHaveLength(thread.locked ? 2 : 1);
});

test('a timed-out turn is announced in an archived thread', async () => {
  const rig = await startRig();
  const thread = rig.sim.addChannel({ server: rig.server, parent: rig.channel });
  await rig.begin([rig.sim.visit(rig.ana.user, thread)], { clock: '2h' });
  thread.archived = true;
  await rig.pass(120 * MINUTE);
  expect(rig.said(/ran out of time/, thread)).toHaveLength(1);
});

test.each(['told', 'not told'])('a game ends with its channel when the bot is %s of the deletion', async (how) => {
  const rig = await startRig();
  await rig.begin([rig.ana], { clock: '1m' });
  if (how === 'told') rig.sim.deleteChannel(rig.channel);
  else rig.sim.world.channels.delete(rig.channel.id);
  await rig.pass(how === 'told' ? 0 : MINUTE);
  await vi.waitFor(async () => expect((await rig.game()).state.ending).toBe('gone'));
});

test.each(['up', 'down'])("a server's data goes 30 days after it removes the bot while that is %s", async (state) => {
  const rig = await startRig();
  const { sim, server } = rig;
  const elsewhere = sim.addChannel({ server: sim.addServer() });
  await rig.begin([rig.ana]);
  await rig.begin([sim.visit(rig.ana.user, elsewhere)]);
  if (state === 'up') sim.setBotPresent(server, false);
  else server.hasBot = false;
  if (state === 'down') await rig.restart();
  await vi.waitFor(async () => expect((await rig.game()).state.ending).toBe('gone'));
  await rig.bot.catchUp();
  await rig.pass(29 * DAY);
  expect(await rig.game()).toBeDefined();
  await rig.pass(DAY);
  const everything = await everythingIn(rig);
  expect([server.id, rig.channel.id, elsewhere.id].map((id) => everything.includes(id))).toEqual([false, false, true]);
});

test('a server that invites the bot back keeps its data', async () => {
  const rig = await startRig();
  await rig.begin([rig.ana]);
  for (const present of [false, true]) {
    rig.sim.setBotPresent(rig.server, present);
    await rig.ana.command('snl help');
    await rig.pass(20 * DAY);
  }
  expect(await rig.game()).toBeDefined();
});

test('a locked database gets an honest private answer and changes nothing', async () => {
  const rig = await startRig({ errorsExpected: true });
  const board = await rig.begin([rig.ana]);
  const file = openFile(rig).exec('BEGIN IMMEDIATE');
  await expectRefusal(rig.ana.click(board, 'Roll'), /busy, so nothing was changed/);
  expect(onTurn((await rig.ben.command('snl board')).message)).toBe(rig.ana.user.id);
  file.exec('ROLLBACK');
  expect(await rolls(rig)).toBe(0);
  await rig.ana.click(board, 'Roll');
  expect(await rolls(rig)).toBe(1);
});

test('one unreadable game stops no other, and a moderator can free its channel', async () => {
  const rig = await startRig({ errorsExpected: true });
  const ben = rig.sim.visit(rig.ben.user, rig.sim.addChannel({ server: rig.server }));
  await rig.begin([rig.ana]);
  await rig.begin([ben]);
  openFile(rig).prepare("UPDATE games SET state = '{oops' WHERE channel_id = ?").run(rig.channel.id);
  await rig.restart();
  const [broken, sound] = await Promise.all([rig.ana.command('snl roll'), ben.command('snl roll')]);
  expect(sound.message.content).toContain('rolled');
  const [, reference] = broken.message.content.match(/damaged.*reference `(\w+)`/);
  expect(rig.logs.filter((line) => line.reference === reference)).toHaveLength(1);
  await expectRefusal(rig.cy.command('snl stop'), /damaged/);
  expect((await rig.mo.command('snl stop')).message.content).toContain('set aside');
  expect(onTurn(await rig.begin([rig.ana]))).toBe(rig.ana.user.id);
});

test('slow work is deferred: a roll fills its placeholder, and a refusal stays private', async () => {
  const rig = await startRig();
  const board = await rig.begin([rig.ana, rig.ben], { rules: 'plain' });
  const deferrals = () => rig.exchanges.filter(({ body }) => body?.type === 5 || body?.type === 6);
  const slowWork = rig.bot.app.store.write('', () => vi.waitFor(() => expect(deferrals()).toHaveLength(4), 10_000));
  const answers = [
    rig.cy.command('snl roll'),
    rig.cy.click(board, 'Roll'),
    rig.ana.click(board, 'Roll'),
    rig.ben.command('snl roll'),
  ];
  await slowWork;
  const messages = (await Promise.all(answers)).map(({ message }) => message);
  expect(messages.map(({ onlyFor }) => onlyFor)).toEqual([rig.cy.user.id, rig.cy.user.id, null, null]);
  expect(messages[2].id).toBe(board.id);
  expect(rig.channel.messages.filter(({ thinking }) => thinking)).toEqual([]);
  expect(await rolls(rig)).toBe(2);
});

test('a server that arrives just after a list of servers, or just after its removal, counts as present', async () => {
  const { app } = (await startRig()).bot;
  await Promise.all([
    reconcileServers(app, ['1'], () => true),
    serversPresent(app, ['2']),
    serverRemoved(app, '1'),
    serversPresent(app, ['1']),
  ]);
  expect((await app.store.read.servers.present()).sort()).toEqual(['1', '2']);
});

test('an unreadable game whose deadline passes gives up its channel, and is logged once', async () => {
  const rig = await startRig({ errorsExpected: true });
  await rig.begin([rig.ana], { clock: '1m' });
  openFile(rig).exec("UPDATE games SET state = '{oops'");
  for (const _ of [1, 2]) await rig.pass(MINUTE);
  expect(rig.logs.filter(({ level }) => level === 'error')).toHaveLength(1);
  expect(onTurn(await rig.begin([rig.ana]))).toBe(rig.ana.user.id);
});
