import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { MINUTE } from '../../src/app/time.js';
import { verifyRecord } from '../../src/records/verify.js';
import { expectRefused, startRig } from '../support/discord.js';
import { controlsOf, createEvent, press, saveBoard, TASKS } from '../support/events.js';
import { textOf } from '../support/playing.js';

const BOOKS = `size,6
square,task
1,A book with a blue cover
2,A debut novel
3,A book in translation
4,A collection of poems
5,A book older than you
6,A friend's favourite`;

async function startSolo(board, choices) {
  const rig = await startRig();
  const review = rig.sim.addChannel({ server: rig.server, name: 'review' });
  await saveBoard(rig.mo, board);
  const lobby = await createEvent(rig.mo, 'race', { board: 'Quest', review: review.id, ...choices });
  await press(rig.mo, lobby, 'start');
  return Object.assign(rig, { review, lobby, reviewer: rig.sim.visit(rig.mo.user, review) });
}

test('200 readers race alone until three have finished', async () => {
  const rig = await startSolo(BOOKS, { finishers: 3, overshoot: 'win' });
  const { mo, reviewer, review } = rig;
  const readers = Array.from({ length: 200 }, (_, index) => rig.member(`Reader ${index}`));
  async function read(reader) {
    await reader.command('snl roll');
    await reader.command('snl submit', { note: 'Read it' });
    await rig.pass(MINUTE);
  }
  for (const reader of readers) await read(reader);
  const { message: queue } = await reviewer.command('snl-mod event queue');
  expect(textOf(queue)).toContain('200 proofs waiting');
  expect(queue.components[0].components[0].options).toHaveLength(25);

  let approved = 0;
  for (let over = false; !over; approved++) {
    const proof = review.messages.filter(({ onlyFor }) => !onlyFor)[approved];
    const sender = readers.find(({ user }) => textOf(proof).includes(`<@${user.id}>`));
    const { message } = await press(reviewer, proof, 'approve');
    over = 'approve-last' in controlsOf(message);
    await (over ? press(reviewer, message, 'approve-last') : read(sender));
  }
  await rig.pass(MINUTE);

  const { state, players } = await rig.game();
  expect([state.phase, state.seats, state.finishers.length]).toEqual(['over', 200, 3]);
  expect(textOf(rig.said(/wins!/).at(-1))).toContain(
    `**${players[state.winner].holder.name}** finished, 1 approved proof`,
  );
  expect(textOf((await mo.command('snl standings', { page: 10 })).message)).toContain('**200.**');
  expect(verifyRecord(await rig.record())).toMatchObject({ ok: true });
  const [file] = (await mo.command('snl-mod event export')).message.attachments;
  const results = parse(Buffer.from(rig.sim.cdn.read(file.id).data), { bom: true, columns: true });
  expect(results).toHaveLength(200);
  expect(results.reduce((sum, row) => sum + Number(row['approved proofs']), 0)).toBe(approved);
  expect([...rig.said(/team/i), ...rig.said(/team/i, review)].map(textOf)).toEqual([]);
}, 120_000);

test('a hidden task reaches only the reader who is on it, and the reviewers', async () => {
  const rig = await startSolo(TASKS, { hidden: true });
  const { ana, ben, cy, mo, reviewer, review, channel } = rig;
  await press(ben, rig.lobby, 'join');
  const { message: board } = await ana.command('snl roll');
  const { position: square } = (await rig.game()).players[1];
  expect(textOf((await press(ana, board, 'task')).message)).toContain(`Secret deed ${square}`);
  await expectRefused(press(ben, board, 'task'), 'no-task');
  await expectRefused(press(cy, board, 'task'), 'not-racing');
  for (const member of [ben, cy]) await expectRefused(member.command('snl task', { square }), 'task-hidden');
  await ana.command('snl submit', { note: 'Done' });
  await rig.pass(MINUTE);
  const { modal } = await press(reviewer, review.messages.at(-1), 'reject');
  await reviewer.submit(modal, { reason: 'That is no Secret deed' });
  for (const member of [ana, ben]) {
    for (const name of ['board', 'standings', 'log', 'stats']) await member.command(`snl ${name}`);
    await press(member, board, 'picture');
  }
  await mo.command('snl-mod event move', { member: ana.user.id, square: 9, reason: 'A gift' });
  await rig.pass(MINUTE);
  const others = channel.messages.filter(({ onlyFor }) => ![ana.user.id, mo.user.id].includes(onlyFor));
  expect(
    others.filter((message) => JSON.stringify([textOf(message), message.attachments]).includes('Secret deed')),
  ).toEqual([]);
});

test('the Edit form turns a solo race into a team race, and back', async () => {
  const { mo, sim, server } = await startRig();
  await saveBoard(mo, TASKS);
  const { message } = await mo.command('snl-mod event race', { board: 'Quest', review: sim.addChannel({ server }).id });
  const withTeams = async (teams) =>
    textOf((await mo.submit((await press(mo, message, 'event-edit')).modal, { teams })).message);
  expect(await withTeams('Red, Blue')).toContain('Teams: Red, Blue.');
  expect(await withTeams('')).toContain('Everyone races alone');
});
