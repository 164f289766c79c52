import { expect, test, vi } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../src/app/time.js';
import { StorageError } from '../../src/store/errors.js';
import { expectRefused, startRig } from '../support/discord.js';
import { controlsOf, PICTURE, press, startRace, TASKS } from '../support/events.js';
import { textOf } from '../support/playing.js';

/** A race in which Red has rolled, with the reply to that as its `board`. */
async function rolled(choices, options, sheet = TASKS) {
  const rig = await startRig(options);
  const race = await startRace(rig, choices, sheet);
  const { message: board } = await rig.ana.command('snl roll');
  const bytesIn = ({ attachments }) => attachments.map(({ id }) => Buffer.from(rig.sim.cdn.read(id).data));
  return Object.assign(rig, race, { board, bytesIn });
}

const publicIn = ({ messages }) => messages.filter(({ onlyFor }) => !onlyFor);
const pingsIn = ({ messages }) => messages.flatMap(({ pinged }) => pinged);
const red = async (rig) => (await rig.game()).players[0];
const eventsOf = async (rig, ...types) => (await rig.record()).events.filter(({ type }) => types.includes(type));

/** Opens the oldest proof from the queue. */
async function fromQueue(reviewer) {
  const { message } = await reviewer.command('snl-mod event queue');
  return (await press(reviewer, message, 'queue-pick', message.components[0].components[0].options[0].value)).message;
}

test('Approve works after a restart, takes the buttons away in place, and pings the sender', async () => {
  const rig = await rolled();
  const proof = await rig.submit(rig.ana, { picture: PICTURE });
  await rig.restart();
  const { message } = await press(rig.reviewer, proof, 'approve');
  await rig.bot.catchUp();
  expect(message).toMatchObject({ id: proof.id, components: [] });
  expect([publicIn(rig.review).map(rig.bytesIn), pingsIn(rig.channel)]).toEqual([[[PICTURE.data]], [rig.ana.user.id]]);
});

test('a picture outlives its link, and proof pings nobody', async () => {
  const rig = await rolled();
  rig.sim.failNext(new RegExp(rig.review.id), { status: 500 }, 4);
  await rig.submit(rig.ana, { picture: PICTURE, link: 'https://example.test/@everyone', note: '@everyone' });
  expect(rig.review.messages).toEqual([]);
  await rig.restart(2 * DAY);
  expect([rig.review.messages.map(rig.bytesIn), pingsIn(rig.review)]).toEqual([[[PICTURE.data]], []]);
});

test('a pasted link to a picture on Discord is copied, since it would expire', async () => {
  const rig = await rolled();
  const link = rig.sim.cdn.store(PICTURE).url.replace(rig.sim.address, 'https://cdn.discordapp.com');
  expect(rig.bytesIn(await rig.submit(rig.ana, { link }))).toEqual([PICTURE.data]);
});

test('a form that was opened before another reviewer decided changes nothing', async () => {
  const rig = await rolled();
  const proof = await rig.submit(rig.ana);
  const other = rig.member('Other', { manages: true }, rig.review);
  const { modal } = await press(other, proof, 'reject');
  await press(rig.reviewer, proof, 'approve');
  await expectRefused(other.submit(modal, { reason: 'Blurry' }), 'decided');
  expect(await eventsOf(rig, 'approved', 'rejected')).toHaveLength(1);
});

test('the queue shows proof with its pictures in private, and a rejection there reaches everyone', async () => {
  const rig = await rolled();
  const { ana, reviewer } = rig;
  await rig.submit(ana, { picture: PICTURE });
  const opened = await fromQueue(reviewer);
  expect([rig.bytesIn(opened), opened.onlyFor]).toEqual([[PICTURE.data], reviewer.user.id]);
  await reviewer.submit((await press(reviewer, opened, 'reject')).modal, { reason: 'Too blurry' });
  await rig.bot.catchUp();
  const reason = expect.stringContaining('Too blurry');
  expect(rig.channel.messages.at(-1)).toMatchObject({ content: reason, pinged: [ana.user.id] });
  expect(publicIn(rig.review)).toMatchObject([
    { content: reason, components: [{ components: [{ label: 'Take back' }] }] },
  ]);
});

test('the approval that ends the race asks in private, and leaves the proof its buttons until then', async () => {
  const rig = await startRig();
  const { ana, mo } = rig;
  const { submit, reviewer, review } = await startRace(rig, {}, 'size,10\nsquare,task\n10,The last deed');
  await mo.command('snl-mod event move', { team: 'Red', square: 9, reason: 'A gift' });
  while ((await red(rig)).position < 10) await ana.command('snl roll');
  const { message: question } = await press(reviewer, await submit(ana), 'approve');
  expect([question.onlyFor, publicIn(review)[0].components.length]).toEqual([mo.user.id, 1]);
  await press(reviewer, question, 'approve-last');
  await rig.bot.catchUp();
  expect([(await rig.game()).state.winner, publicIn(review)[0].components]).toEqual([0, []]);
});

test('proof that still waits at the end loses its buttons and keeps its pictures', async () => {
  const rig = await rolled({ ends: '1d' });
  await rig.submit(rig.ana, { picture: PICTURE });
  await rig.pass(DAY);
  expect(rig.review.messages.map((proof) => [proof.components, rig.bytesIn(proof)])).toEqual([[[], [PICTURE.data]]]);
});

test('a review that moves away and straight back has its proof once, with the pictures', async () => {
  const rig = await rolled();
  const other = rig.sim.addChannel({ server: rig.server });
  await rig.submit(rig.ana, { picture: PICTURE });
  for (const { id } of [other, rig.review]) {
    await rig.mo.command('snl-mod event review', { channel: id });
    await rig.bot.catchUp();
  }
  const shown = ({ messages }) => messages.map((proof) => [proof.components.length, rig.bytesIn(proof).length]);
  expect(shown(other)).toEqual([[0, 0]]);
  expect(shown(rig.review)).toEqual([
    [0, 0],
    [1, 1],
  ]);
});

/** The proof is in the review channel, but the bot never learnt that. It comes back after `downFor`, owing it still. */
async function diedWhilePosting(downFor) {
  const rig = await rolled();
  const failing = (call) => call.method === 'POST' && call.path.includes(rig.review.id);
  rig.sim.fault = (call) => (failing(call) ? { status: 500, applied: true } : undefined);
  const proof = await rig.submit(rig.ana, { picture: PICTURE });
  await rig.restart();
  rig.sim.fault = () => undefined;
  rig.clock.now += downFor;
  return Object.assign(rig, { proof });
}

test.each([
  ['its message', 'within', 0],
  ['its message', 'beyond', 10 * MINUTE],
  ['the queue', 'within', 0],
])(
  'proof whose posting was cut short and is approved from %s, %s the life of a nonce, is there once',
  async (from, _, downFor) => {
    const rig = await diedWhilePosting(downFor);
    await press(rig.reviewer, from === 'the queue' ? await fromQueue(rig.reviewer) : rig.proof, 'approve');
    await rig.pass(20 * SECOND);
    expect(publicIn(rig.review)).toMatchObject([{ id: rig.proof.id, components: [] }]);
    expect([rig.bytesIn(rig.review.messages[0]), pingsIn(rig.channel)]).toEqual([[PICTURE.data], [rig.ana.user.id]]);
  },
);

// Once Discord has forgotten the nonce, only a press on the first message tells the bot that there is one.
test('beyond the life of a nonce, approval from the queue makes one more copy, and the first decides nothing', async () => {
  const rig = await diedWhilePosting(10 * MINUTE);
  await press(rig.reviewer, await fromQueue(rig.reviewer), 'approve');
  await rig.pass(20 * SECOND);
  expect(publicIn(rig.review).slice(1)).toMatchObject([{ components: [] }]);
  await expectRefused(press(rig.reviewer, rig.proof, 'approve'), 'decided');
});

test('where proof was posted again, approving the first copy settles both', async () => {
  const rig = await diedWhilePosting(10 * MINUTE);
  // The bot finds its own message only while that is the channel's last.
  rig.sim.world.post(rig.review, { content: 'Nice shot', authorId: rig.mo.user.id });
  await rig.bot.catchUp();
  await press(rig.reviewer, rig.proof, 'approve');
  await rig.bot.catchUp();
  expect(publicIn(rig.review).filter(({ authorId }) => !authorId)).toMatchObject([
    { components: [] },
    { components: [] },
  ]);
});

const everySquare = (lineOf) => `size 10\n${Array.from({ length: 10 }, (_, index) => lineOf(index + 1)).join('\n')}`;

test.each([
  ['single', TASKS, false],
  [
    'chosen',
    everySquare((square) => `task ${square} Secret deed ${square}\noption ${square} Secret deed, again`),
    false,
  ],
  ['drawn', everySquare((square) => `pool all Secret deed ${square}\ndraw ${square} all 3`), false],
  ['trusted', everySquare((square) => `pool all Secret deed ${square}\ndraw ${square} all`), true],
])(
  'hidden %s tasks reach nobody but the team that stands on them, in any message or file',
  async (_, sheet, onTrust) => {
    const rig = await rolled(
      { hidden: true, style: 'picture', ...(onTrust && { review: undefined }) },
      undefined,
      sheet,
    );
    const { ana, ben, cy, mo, reviewer, board } = rig;
    await ana.command('snl submit', { note: 'Did the Secret deed', task: '1' });
    const decider = onTrust ? mo : reviewer;
    const { modal } = await press(decider, await fromQueue(decider), 'reject');
    await decider.submit(modal, { reason: 'That is not the Secret deed' });
    await rig.pass(MINUTE);
    expect(textOf((await press(ana, board, 'task')).message)).toContain('Secret deed');
    await ana.command('snl board');
    for (const outsider of [ben, cy]) {
      for (const name of ['board', 'log', 'standings', 'task', 'history', 'odds'])
        await outsider.command(`snl ${name}`);
      for (const control of Object.keys(controlsOf(board))) await press(outsider, board, control);
      await expectRefused(outsider.command('snl task', { square: (await red(rig)).position }), 'task-hidden');
    }
    await press(mo, (await mo.command('snl-mod event end')).message, 'event-end');
    await cy.command('snl verify');
    await rig.pass(DAY);
    const open = rig.channel.messages.filter(({ onlyFor }) => ![ana.user.id, mo.user.id].includes(onlyFor));
    const files = open.flatMap(rig.bytesIn).map(String);
    expect(files.some((file) => file.includes('snl-record'))).toBe(true);
    expect(JSON.stringify([open, files])).not.toContain('Secret deed');
  },
);

test('a double click on Roll rolls once where the square has no task', async () => {
  const rig = await startRig();
  await startRace(rig, {}, 'size: 50');
  const { message } = await rig.ana.command('snl board');
  await Promise.all([1, 2].map(() => press(rig.ana, message, 'event-roll')));
  expect(await eventsOf(rig, 'rolled')).toHaveLength(1);
});

test('a double click on Reroll spends one', async () => {
  const rig = await rolled({ rerolls: 2 });
  await Promise.all([1, 2].map(() => press(rig.ana, rig.board, 'reroll')));
  expect((await red(rig)).rerolls).toBe(1);
});

test("a task's form comes filled in, so that changing one field keeps the others", async () => {
  const rig = await rolled();
  const { modal } = await rig.mo.command('snl-mod event task', { square: 9 });
  expect((await rig.mo.submit(modal, { title: 'New deed' })).message.onlyFor).toBe(rig.mo.user.id);
  const task = await rig.bot.app.store.read.races.getTask((await rig.game()).id, 9);
  expect(task).toEqual({ title: 'New deed', text: 'Do it **well**' });
});

test('a reviewer whose decision was saved is not told that nothing changed when the database then goes away', async () => {
  const rig = await rolled({}, { errorsExpected: true });
  const proof = await rig.submit(rig.ana);
  vi.spyOn(rig.bot.app.store.read.races, 'getTask').mockRejectedValueOnce(new StorageError('unavailable'));
  expect((await press(rig.reviewer, proof, 'approve')).message).toMatchObject({ id: proof.id, components: [] });
  expect(await eventsOf(rig, 'approved')).toHaveLength(1);
});

test("of two open forms for one task, the later keeps the other's changes to fields that it left alone", async () => {
  const rig = await startRig();
  await startRace(rig);
  const open = async () => (await rig.mo.command('snl-mod event task', { square: 3 })).modal;
  const stored = async () => rig.bot.app.store.read.races.getTask((await rig.game()).id, 3);
  const [first, second, third] = [await open(), await open(), await open()];
  await rig.mo.submit(first, { text: 'Newer words', count: '4' });
  await rig.mo.submit(second, { title: 'Newer title' });
  expect(await stored()).toMatchObject({ title: 'Newer title', text: 'Newer words', count: 4 });
  await rig.mo.submit(third, { title: '', text: '' });
  expect(await stored()).toBeUndefined();
});

test('a roll after the end is told that the race has ended', async () => {
  const rig = await startRig();
  await startRace(rig, { title: 'Cup' });
  await press(rig.mo, (await rig.mo.command('snl-mod event end')).message, 'event-end');
  await expectRefused(rig.ana.command('snl roll'), { refused: 'event-is-over', title: 'Cup' });
});
