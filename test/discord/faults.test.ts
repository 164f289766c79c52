import Database from 'better-sqlite3';
import { PermissionFlagsBits as Permission } from 'discord.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { DAY, MINUTE } from '../../src/app/time.js';
import { renderSetAside } from '../../src/views/play/game.js';
import { expectRefused, startRig } from '../support/discord.js';
import { boardsIn, labelsOf, onTurn, playOut, resultsIn, rollsOn } from '../support/playing.js';
import { damageGame, SHORT } from '../support/turns.js';

const CALLBACK = /callback$/;
const POST = /^\/channels\//;
const rolls = async (rig) => (await rig.record()).moves.length;

/** Checks that an answer is this failure, under the reference of the one error that was logged. */
async function expectFailed({ logs }, pending, failure) {
  const answer = await pending;
  const errors = logs.filter(({ level }) => level === 'error');
  expect(errors).toMatchObject([{ reference: expect.any(String) }]);
  await expectRefused(answer, { ...failure, reference: errors[0].reference });
}

describe.each([
  ['429s', { status: 429 }],
  ['5xx', { status: 502 }],
  ['5xx for requests that took effect', { status: 500, applied: true }],
])('through %s', (_, fault) => {
  test('a roll is shown once', async () => {
    const rig = await startRig();
    await rig.begin([rig.ana], SHORT);
    rig.sim.failNext(CALLBACK, fault, 2);
    await rig.ana.command('snl roll');
    await rig.bot.catchUp();
    expect([boardsIn(rig.channel, 1).length, await rolls(rig)]).toEqual([1, 1]);
  });

  test('a win is announced once', async () => {
    const rig = await startRig();
    rig.sim.failNext(POST, fault, 2);
    await playOut(await rig.begin([rig.ana], SHORT), [rig.ana]);
    await rig.bot.catchUp();
    expect(resultsIn(rig.channel)).toHaveLength(1);
  });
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
  await vi.waitFor(() => expect(boardsIn(rig.channel, 1)).toHaveLength(1), 10_000);
  expect(boardsIn(rig.channel, 0)).toEqual([]);
  expect(await rolls(rig)).toBe(1);
});

test('a win that Discord does not take is announced after a restart, once, even if a try got through', async () => {
  const rig = await startRig();
  rig.sim.failNext(POST, { status: 500 }, 1000);
  await playOut(await rig.begin([rig.ana], SHORT), [rig.ana]);
  await rig.bot.catchUp();
  expect(resultsIn(rig.channel)).toEqual([]);
  rig.sim.failNext(POST, { status: 500, applied: true }, 4);
  await rig.restart(MINUTE);
  await rig.restart(MINUTE);
  expect(resultsIn(rig.channel)).toHaveLength(1);
  expect(await rig.bot.app.store.read.announcements.count()).toBe(0);
});

test('a win that comes late has a button for its story', async () => {
  const rig = await startRig();
  rig.sim.failNext(POST, { status: 500 }, 4);
  await playOut(await rig.begin([rig.ana, rig.ben], SHORT), [rig.ana, rig.ben]);
  await rig.bot.catchUp();
  await rig.pass(15_000);
  const [result] = resultsIn(rig.channel);
  const { message } = await rig.cy.click(result, 'Story');
  expect([result.attachments.length, message.attachments.length, message.onlyFor]).toEqual([0, 1, rig.cy.user.id]);
  expect(labelsOf(message)).not.toContain('Story');
});

test('a dropped gateway resumes and replays what was missed', async () => {
  const rig = await startRig();
  await rig.begin([rig.ana]);
  rig.sim.gateway.drop();
  expect(rollsOn((await rig.ana.command('snl roll')).message)).toBe(1);
  expect(rig.sim.gateway).toMatchObject({ identifies: 1, resumes: 1 });
  expect(await rolls(rig)).toBe(1);
});

test('after an invalid session the bot identifies again and the game goes on', async () => {
  const rig = await startRig();
  const board = await rig.begin([rig.ana]);
  rig.sim.gateway.invalidate();
  await vi.waitFor(() => expect(rig.sim.gateway.identifies).toBe(2), 20_000);
  expect(rollsOn((await rig.ana.click(board, 'Roll')).message)).toBe(1);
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
  ana.say('The board is no longer the last message');
  breakIt(thread);
  await rig.pass(MINUTE);
  await rig.pass(MINUTE / 2);
  expect(forbidden()).toHaveLength(1);
  await playOut((await ana.command('snl board')).message, [ana]);
  await rig.pass(5 * MINUTE);
  expect(resultsIn(thread)).toHaveLength(1);
  expect(forbidden()).toHaveLength(1);
});

test('a timed-out turn is announced in an archived thread', async () => {
  const rig = await startRig();
  const thread = rig.sim.addChannel({ server: rig.server, parent: rig.channel });
  await rig.begin([rig.sim.visit(rig.ana.user, thread)], { clock: '2h', rules: 'plain' });
  thread.archived = true;
  await rig.pass(120 * MINUTE);
  expect(boardsIn(thread, 1)).toHaveLength(1);
});

test.each(['told', 'not told'])('a game ends with its channel when the bot is %s of the deletion', async (how) => {
  const rig = await startRig();
  await rig.begin([rig.ana], { clock: '1m' });
  if (how === 'told') rig.sim.deleteChannel(rig.channel);
  else rig.sim.world.channels.delete(rig.channel.id);
  await rig.pass(how === 'told' ? 0 : MINUTE);
  await vi.waitFor(async () => expect((await rig.game()).state.ending).toBe('gone'));
});

test.each(['up', 'down'])(
  "a server's game ends, and later goes, if it removes the bot while that is %s",
  async (state) => {
    const rig = await startRig();
    await rig.begin([rig.ana]);
    if (state === 'up') rig.sim.setBotPresent(rig.server, false);
    else {
      rig.server.hasBot = false;
      await rig.restart();
    }
    await vi.waitFor(async () => expect((await rig.game()).state.ending).toBe('gone'));
    await rig.pass(30 * DAY);
    expect(await rig.game()).toBeUndefined();
  },
);

test('the bot notices that a server has invited it back', async () => {
  const rig = await startRig();
  await rig.begin([rig.ana]);
  for (const present of [false, true]) {
    rig.sim.setBotPresent(rig.server, present);
    await rig.ana.command('snl help');
    await rig.pass(20 * DAY);
  }
  expect(await rig.game()).toBeDefined();
});

describe('while the database is locked', () => {
  async function startLocked() {
    const rig = await startRig({ errorsExpected: true });
    const board = await rig.begin([rig.ana]);
    const file = new Database(rig.env.DATABASE_URL).exec('BEGIN IMMEDIATE');
    onTestFinished(() => file.close());
    return { rig, board, file };
  }

  test('a roll gets an honest private answer, and its button works afterwards', async () => {
    const { rig, board, file } = await startLocked();
    await expectFailed(rig, rig.ana.click(board, 'Roll'), { refused: 'storage', trouble: 'locked' });
    file.exec('ROLLBACK');
    expect(await rolls(rig)).toBe(0);
    await rig.ana.click(board, 'Roll');
    expect(await rolls(rig)).toBe(1);
  });

  test('the board can still be shown', async () => {
    const { rig } = await startLocked();
    expect(onTurn((await rig.ben.command('snl board')).message)).toBe(rig.ana.user.id);
  });
});

describe('an unreadable game', () => {
  async function startDamaged() {
    const rig = await startRig({ errorsExpected: true });
    await rig.begin([rig.ana]);
    await damageGame(rig, rig.channel.id);
    await rig.restart();
    return rig;
  }

  test.each(['snl roll', 'snl stop'])("answers a member's %s with a reference to the log", async (name) => {
    const rig = await startDamaged();
    await expectFailed(rig, rig.ana.command(name), { refused: 'unreadable' });
  });

  test('is set aside in public by a moderator', async () => {
    const { mo } = await startDamaged();
    expect((await mo.command('snl stop')).message).toMatchObject({ content: renderSetAside().text, onlyFor: null });
  });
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
