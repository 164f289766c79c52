import { PermissionFlagsBits as Permission } from 'discord.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { postDailies } from '../../src/app/daily/post.js';
import { HOUR, MINUTE } from '../../src/app/time.js';
import { Sender } from '../../src/discord/delivery/sender.js';
import { leaseDue } from '../support/app.js';
import { startRig } from '../support/discord.js';
import { playOut, resultsIn } from '../support/playing.js';
import { SHORT } from '../support/turns.js';

// Requests that take no nonce, or whose nonce Discord has forgotten.

const FOLLOW_UP = /^\/webhooks\/\d+\/[^/]+$/;

/** Holds the database until the action has been deferred. */
async function slowly(rig, act) {
  const before = rig.exchanges.length;
  const deferred = () => rig.exchanges.slice(before).some(({ body }) => body?.type === 5 || body?.type === 6);
  const holding = rig.bot.app.store.write('', () => vi.waitUntil(deferred, 10_000));
  act();
  await holding;
  await rig.bot.catchUp();
}

describe.each([
  ['took effect', { status: 500, applied: true }],
  ['did nothing', { status: 502 }],
])('after a 5xx for a request that %s', (_, fault) => {
  test('a win that goes as a follow-up is there once', async () => {
    const rig = await startRig();
    rig.channel.permissions &= ~Permission.SendMessages;
    const board = await rig.begin([rig.ana], SHORT);
    rig.sim.failNext(FOLLOW_UP, fault);
    await playOut(board, [rig.ana]);
    await rig.bot.catchUp();
    await rig.pass(MINUTE);
    expect(rig.exchanges.filter(({ status }) => status === fault.status)).toHaveLength(1);
    expect(resultsIn(rig.channel)).toHaveLength(1);
  });

  test("a game's thread is there once, with its lobby", async () => {
    const rig = await startRig();
    rig.sim.failNext(/threads$/, fault);
    await rig.ana.command('snl new', { thread: true });
    await rig.bot.catchUp();
    const threads = [...rig.sim.world.channels.values()].filter(({ parent }) => parent);
    expect(threads.map(({ messages }) => messages.length)).toEqual([1]);
  });
});

test.each([{ status: 500, applied: true }, { status: 503 }])(
  'a private follow-up is there once after %j',
  async (fault) => {
    const rig = await startRig();
    await rig.begin([rig.ana]);
    rig.sim.failNext(FOLLOW_UP, fault);
    await slowly(rig, () => rig.cy.command('snl roll'));
    expect(rig.channel.messages.filter(({ onlyFor }) => onlyFor === rig.cy.user.id)).toHaveLength(1);
  },
);

test('a rematch that is deferred still pings the others', async () => {
  const rig = await startRig();
  await playOut(await rig.begin([rig.ana, rig.ben], SHORT), [rig.ana, rig.ben]);
  await rig.bot.catchUp();
  await slowly(rig, () => rig.ana.click(resultsIn(rig.channel)[0], 'Rematch'));
  expect(rig.channel.messages.at(-1)).toMatchObject({ thinking: false, pinged: [rig.ben.user.id] });
  expect(rig.channel.messages.filter(({ thinking }) => thinking)).toEqual([]);
  expect((await rig.ben.click(rig.channel.messages.at(-1), 'Join')).message.onlyFor).toBeNull();
});

describe('after a crash and an hour', () => {
  async function startPosting() {
    const rig = await startRig();
    const posts = rig.sim.addChannel({ server: rig.server });
    await rig.mo.command('snl-mod settings', { daily: posts.id });
    await rig.bot.catchUp();
    return { rig, posts };
  }

  test.each(['quiet', 'busy'])("a day's post that was about to go to a %s channel arrives", async (state) => {
    const { rig, posts } = await startPosting();
    await rig.pass(12 * HOUR - 1);
    rig.clock.now++;
    await postDailies({ ...rig.bot.app, wakeOutbox() {} });
    expect(await leaseDue(rig.bot.app)).toHaveLength(1);
    if (state === 'busy') rig.sim.visit(rig.ana.user, posts).say('Where is it?');
    await rig.restart(HOUR);
    expect(posts.messages.filter(({ authorId }) => !authorId)).toHaveLength(2);
  });

  test("a day's post that had arrived is not sent again", async () => {
    const { rig, posts } = await startPosting();
    rig.sim.failNext(/messages$/, { status: 500, applied: true }, 4);
    await rig.pass(12 * HOUR);
    await rig.restart(HOUR);
    expect(posts.messages).toHaveLength(2);
  });

  test('a win that had arrived is not sent again', async () => {
    const rig = await startRig();
    const board = await rig.begin([rig.ana, rig.ben], SHORT);
    rig.sim.failNext(/messages$/, { status: 500, applied: true }, 4);
    await playOut(board, [rig.ana, rig.ben]);
    await rig.bot.catchUp();
    await rig.restart(HOUR);
    expect(resultsIn(rig.channel)).toHaveLength(1);
  });
});

test('a process that was held up for minutes does not post a win that another has sent meanwhile', async () => {
  const send = vi.spyOn(Sender.prototype, 'send');
  onTestFinished(() => send.mockRestore());
  const rig = await startRig();
  await playOut(await rig.begin([rig.ana, rig.ben], SHORT), [rig.ana, rig.ben]);
  await rig.bot.catchUp();
  const [leased] = send.mock.calls.find(([{ topic }]) => topic.kind === 'result');
  await rig.pass(5 * MINUTE);
  await send.mock.contexts[0].send(leased);
  expect(resultsIn(rig.channel)).toHaveLength(1);
});
