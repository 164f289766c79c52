import Database from 'better-sqlite3';
import { PermissionFlagsBits as Permission } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { reconcileServers, serverRemoved, serversPresent } from '../../src/app/presence.js';
import { DAY, MINUTE } from '../../src/app/time.js';
import { everythingIn } from '../support/databases.js';
import { expectRefusal, startTable } from '../support/discord.js';
import { labelsOf, onTurn, playOut } from '../support/playing.js';

const SHORT = { board: 'sprint', rules: 'quick' };
const CALLBACK = /callback$/;
const POST = /^\/channels\//;
const rolls = async (table) => (await table.record()).moves.length;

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
  const table = await startTable();
  await table.begin([table.ana], SHORT);
  table.sim.failNext(CALLBACK, fault, 2);
  const { message } = await table.ana.command('snl roll');
  await table.bot.catchUp();
  expect(table.said(/rolled/)).toHaveLength(1);
  table.sim.failNext(POST, fault, 2);
  await playOut(message, [table.ana]);
  await table.bot.catchUp();
  expect(table.said(/🏆/)).toHaveLength(1);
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
  const table = await startTable();
  const board = await table.begin([table.ana]);
  breakIt(table);
  table.ana.click(board, 'Roll');
  await vi.waitFor(() => expect(table.said(/got lost[\s\S]*rolled/)).toHaveLength(1), 10_000);
  expect(await rolls(table)).toBe(1);
});

test('a win that Discord does not take is announced after a restart, once, even if a try got through', async () => {
  const table = await startTable();
  table.sim.failNext(POST, { status: 500 }, 1000);
  await playOut(await table.begin([table.ana], SHORT), [table.ana]);
  await table.bot.catchUp();
  expect(table.said(/🏆/)).toEqual([]);
  table.sim.failNext(POST, { status: 500, applied: true }, 4);
  await table.restart(MINUTE);
  await table.restart(MINUTE);
  expect(table.said(/🏆/)).toHaveLength(1);
  expect(await table.bot.app.store.read.announcements.count()).toBe(0);
});

test('however often a win has failed, it is tried again within 15 seconds and without its story', async () => {
  const table = await startTable();
  table.sim.failNext(POST, { status: 500 }, 4 * 6);
  await playOut(await table.begin([table.ana], SHORT), [table.ana]);
  await table.bot.catchUp();
  for (let attempt = 0; attempt < 6; attempt++) await table.pass(15_000);
  expect(table.said(/🏆/).map(labelsOf)).toEqual([expect.arrayContaining(['Story'])]);
  expect((await table.ben.click(table.said(/🏆/)[0], 'Story')).message.content).toContain('Luck');
});

test('a dropped gateway resumes and replays what was missed', async () => {
  const table = await startTable();
  await table.begin([table.ana]);
  table.sim.gateway.drop();
  expect((await table.ana.command('snl roll')).message.content).toContain('rolled');
  expect(table.sim.gateway).toMatchObject({ identifies: 1, resumes: 1 });
  expect(await rolls(table)).toBe(1);
});

test('after an invalid session the bot identifies again and the game goes on', async () => {
  const table = await startTable();
  const board = await table.begin([table.ana]);
  table.sim.gateway.invalidate();
  await vi.waitFor(() => expect(table.sim.gateway.identifies).toBe(2), 20_000);
  expect((await table.ana.click(board, 'Roll')).message.content).toContain('rolled');
});

test.each([
  ['a lost permission', (thread) => Object.assign(thread, { permissions: Permission.ViewChannel })],
  ['a locked thread', (thread) => Object.assign(thread, { locked: true })],
])('after %s no 403 is retried, and a win is still announced', async (_, breakIt) => {
  const table = await startTable();
  const thread = table.sim.addChannel({ server: table.server, parent: table.channel });
  const ana = table.sim.visit(table.ana.user, thread);
  const forbidden = () => table.exchanges.filter(({ status }) => status === 403);
  await table.begin([ana], { ...SHORT, clock: '1m' });
  breakIt(thread);
  await table.pass(MINUTE);
  await table.pass(MINUTE / 2);
  expect(forbidden()).toHaveLength(1);
  await playOut((await ana.command('snl board')).message, [ana]);
  await table.pass(5 * MINUTE);
  expect(table.said(/🏆/, thread)).toHaveLength(1);
  expect(forbidden()).toHaveLength(thread.locked ? 2 : 1);
});

test('a timed-out turn is announced in an archived thread', async () => {
  const table = await startTable();
  const thread = table.sim.addChannel({ server: table.server, parent: table.channel });
  await table.begin([table.sim.visit(table.ana.user, thread)], { clock: '2h' });
  thread.archived = true;
  await table.pass(120 * MINUTE);
  expect(table.said(/ran out of time/, thread)).toHaveLength(1);
});

test.each(['told', 'not told'])('a game ends with its channel when the bot is %s of the deletion', async (how) => {
  const table = await startTable();
  await table.begin([table.ana], { clock: '1m' });
  if (how === 'told') table.sim.deleteChannel(table.channel);
  else table.sim.world.channels.delete(table.channel.id);
  await table.pass(how === 'told' ? 0 : MINUTE);
  await vi.waitFor(async () => expect((await table.game()).state.ending).toBe('gone'));
});

test.each(['up', 'down'])("a server's data goes 30 days after it removes the bot while that is %s", async (state) => {
  const table = await startTable();
  const { sim, server } = table;
  const elsewhere = sim.addChannel({ server: sim.addServer() });
  await table.begin([table.ana]);
  await table.begin([sim.visit(table.ana.user, elsewhere)]);
  if (state === 'up') sim.setBotPresent(server, false);
  else server.hasBot = false;
  if (state === 'down') await table.restart();
  await vi.waitFor(async () => expect((await table.game()).state.ending).toBe('gone'));
  await table.bot.catchUp();
  await table.pass(29 * DAY);
  expect(await table.game()).toBeDefined();
  await table.pass(DAY);
  const everything = await everythingIn(table);
  expect([server.id, table.channel.id, elsewhere.id].map((id) => everything.includes(id))).toEqual([
    false,
    false,
    true,
  ]);
});

test('a server that invites the bot back keeps its data', async () => {
  const table = await startTable();
  await table.begin([table.ana]);
  for (const present of [false, true]) {
    table.sim.setBotPresent(table.server, present);
    await table.ana.command('snl help');
    await table.pass(20 * DAY);
  }
  expect(await table.game()).toBeDefined();
});

test('a locked database gets an honest private answer and changes nothing', async () => {
  const table = await startTable({ errorsExpected: true });
  const board = await table.begin([table.ana]);
  const file = openFile(table).exec('BEGIN IMMEDIATE');
  await expectRefusal(table.ana.click(board, 'Roll'), /busy, so nothing was changed/);
  expect(onTurn((await table.ben.command('snl board')).message)).toBe(table.ana.user.id);
  file.exec('ROLLBACK');
  expect(await rolls(table)).toBe(0);
  await table.ana.click(board, 'Roll');
  expect(await rolls(table)).toBe(1);
});

test('one unreadable game stops no other, and a moderator can free its channel', async () => {
  const table = await startTable({ errorsExpected: true });
  const ben = table.sim.visit(table.ben.user, table.sim.addChannel({ server: table.server }));
  await table.begin([table.ana]);
  await table.begin([ben]);
  openFile(table).prepare("UPDATE games SET state = '{oops' WHERE channel_id = ?").run(table.channel.id);
  await table.restart();
  const [broken, sound] = await Promise.all([table.ana.command('snl roll'), ben.command('snl roll')]);
  expect(sound.message.content).toContain('rolled');
  const [, reference] = broken.message.content.match(/damaged.*reference `(\w+)`/);
  expect(table.logs.filter((line) => line.reference === reference)).toHaveLength(1);
  await expectRefusal(table.cy.command('snl stop'), /damaged/);
  expect((await table.mo.command('snl stop')).message.content).toContain('set aside');
  expect(onTurn(await table.begin([table.ana]))).toBe(table.ana.user.id);
});

test('slow work is deferred: a roll fills its placeholder, and a refusal stays private', async () => {
  const table = await startTable();
  const board = await table.begin([table.ana, table.ben], { rules: 'plain' });
  const deferrals = () => table.exchanges.filter(({ body }) => body?.type === 5 || body?.type === 6);
  const slowWork = table.bot.app.store.write('', () => vi.waitFor(() => expect(deferrals()).toHaveLength(4), 10_000));
  const answers = [
    table.cy.command('snl roll'),
    table.cy.click(board, 'Roll'),
    table.ana.click(board, 'Roll'),
    table.ben.command('snl roll'),
  ];
  await slowWork;
  const messages = (await Promise.all(answers)).map(({ message }) => message);
  expect(messages.map(({ onlyFor }) => onlyFor)).toEqual([table.cy.user.id, table.cy.user.id, null, null]);
  expect(messages[2].id).toBe(board.id);
  expect(table.channel.messages.filter(({ thinking }) => thinking)).toEqual([]);
  expect(await rolls(table)).toBe(2);
});

test('a server that arrives just after a list of servers, or just after its removal, counts as present', async () => {
  const { app } = (await startTable()).bot;
  await Promise.all([
    reconcileServers(app, ['1'], () => true),
    serversPresent(app, ['2']),
    serverRemoved(app, '1'),
    serversPresent(app, ['1']),
  ]);
  expect((await app.store.read.servers.present()).sort()).toEqual(['1', '2']);
});

test('an unreadable game whose deadline passes gives up its channel, and is logged once', async () => {
  const table = await startTable({ errorsExpected: true });
  await table.begin([table.ana], { clock: '1m' });
  openFile(table).exec("UPDATE games SET state = '{oops'");
  for (const _ of [1, 2]) await table.pass(MINUTE);
  expect(table.logs.filter(({ level }) => level === 'error')).toHaveLength(1);
  expect(onTurn(await table.begin([table.ana]))).toBe(table.ana.user.id);
});
