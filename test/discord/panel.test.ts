import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/app/time.js';
import { expectRefused, startRig } from '../support/discord.js';
import { createEvent, press, saveBoard, startRace, TASKS } from '../support/events.js';
import { textOf } from '../support/playing.js';

const open = async ({ mo }) => (await mo.command('snl-mod event panel')).message;
const fill = async (mo, opened, values) => (await mo.submit((await opened).modal, values)).message;

test('Manage on the lobby starts an event in place, and its channel is told', async () => {
  const rig = await startRig();
  const { mo } = rig;
  const lobby = await createEvent(mo, 'marathon');
  const { message: panel } = await mo.click(lobby, 'Manage');
  expect(panel.onlyFor).toBe(mo.user.id);
  const older = { ...panel };
  const { message } = await mo.click(panel, 'Start now');
  await rig.bot.catchUp();
  expect([message.id, textOf(message)]).toEqual([panel.id, expect.stringContaining('It is running')]);
  expect(rig.said(/Marathon/)).toHaveLength(3);
  await expectRefused(mo.click(older, 'Start now'), 'event-started');
  expect(textOf((await mo.click(rig.said(/live standings/)[0], 'Manage')).message)).toContain('It is running');
});

test('a pause, a new end and the end are made from the panel, which then offers only the export', async () => {
  const rig = await startRig();
  const { mo } = rig;
  await startRace(rig, { title: 'Cup' });
  let panel = await fill(mo, mo.click(await open(rig), 'Pause'), { reason: 'Lunch' });
  await rig.bot.catchUp();
  expect([textOf(panel), rig.said(/Lunch/).length]).toEqual([expect.stringContaining('It is paused'), 1]);
  panel = (await mo.click(panel, 'Resume')).message;
  panel = await fill(mo, mo.click(panel, 'Set the end'), { when: '3d' });
  expect((await rig.game()).options.event.endsAt).toBe(rig.clock.now + 3 * DAY);
  const late = await mo.click(panel, 'Pause');
  await press(mo, await fill(mo, mo.click(panel, 'End now')), 'event-end');
  await expectRefused(mo.submit(late.modal), { refused: 'event-ended', title: 'Cup' });
  const { message: ended } = await mo.click(panel, 'Refresh');
  expect(ended.components.flatMap(({ components }) => components.map(({ label }) => label))).toEqual(['Export']);
  expect((await mo.click(ended, 'Export')).message.attachments).toHaveLength(2);
});

test('a team is moved from a list, and that is undone', async () => {
  const rig = await startRig();
  const { mo } = rig;
  await startRace(rig);
  const positions = async () => (await rig.game()).players.map(({ position }) => position);
  const { message: list } = await mo.click(await open(rig), 'Move');
  const { modal } = await mo.click(list, 'Pick one', '1');
  await expectRefused(mo.submit(modal, { square: 'five', reason: 'A gift' }), {
    refused: 'not-a-square',
    text: 'five',
  });
  const { message: panel } = await mo.submit(modal, { square: '5', reason: 'A gift' });
  expect(await positions()).toEqual([0, 5]);
  await fill(mo, mo.click((await mo.click(panel, 'Undo')).message, 'Pick one', 'last'), { reason: 'A slip' });
  expect(await positions()).toEqual([0, 0]);
});

test('a runner who is not on the list is found by name, or by id if two are alike', async () => {
  const rig = await startRig();
  const { mo } = rig;
  const lobby = await createEvent(mo, 'marathon');
  await press(mo, lobby, 'start');
  const runners = Array.from({ length: 26 }, (_, index) => rig.member(index < 24 ? `Runner ${index}` : 'Twin'));
  for (const runner of runners) await runner.command('snl join');
  const { modal } = await mo.click((await mo.click(await open(rig), 'Move')).message, 'Pick one', 'typed');
  const move = (name) => mo.submit(modal, { name, square: '7', reason: 'A gift' });
  await expectRefused(move('Twin'), { refused: 'players-alike', text: 'Twin' });
  await expectRefused(move('Nobody'), { refused: 'unknown-player', text: 'Nobody' });
  for (const name of ['runner 23', runners[25].user.id]) await move(name);
  expect((await rig.game()).players.filter(({ position }) => position === 7).map(({ seat }) => seat)).toEqual([23, 25]);
});

test('the panel counts waiting proof, and leads to it and to a task', async () => {
  const rig = await startRig();
  const { mo, ana } = rig;
  const { submit } = await startRace(rig);
  await ana.command('snl roll');
  await submit(ana);
  await rig.pass(MINUTE);
  const panel = await open(rig);
  expect(textOf(panel)).toContain('1 proof is waiting');
  const { message: queue } = await mo.click(panel, 'Review queue');
  expect([queue.id === panel.id, textOf(queue)]).toEqual([false, expect.stringContaining('1 proof waiting')]);
  const square = await fill(mo, mo.click(panel, 'Edit a task'), { square: '9' });
  expect(textOf(await fill(mo, mo.click(square, 'Edit the task'), { title: 'New deed' }))).toContain('9: New deed');
});

test('a stop is set and cleared before the start, and not after it', async () => {
  const rig = await startRig();
  const { mo, sim, server } = rig;
  await saveBoard(mo, TASKS);
  const lobby = await createEvent(mo, 'race', { board: 'Quest', teams: 'Red', review: sim.addChannel({ server }).id });
  const squares = async () => (await rig.game()).setup.board.squares;
  const square = await fill(mo, mo.click(await open(rig), 'Edit a task or stop'), { square: '4' });
  const older = { ...square };
  await mo.click(square, 'Make it a stop');
  const { message: stop } = await mo.click(older, 'Make it a stop');
  expect(stop.id).toBe(square.id);
  expect(await squares()).toEqual([{ kind: 'stop', at: 4 }]);
  await mo.click(stop, 'Clear the stop');
  expect(await squares()).toEqual([]);
  await press(mo, lobby, 'start');
  await expectRefused(mo.click(older, 'Make it a stop'), 'board-fixed');
});

test('roles are pinged at the start, on proof and on a decision, but never the whole server', async () => {
  const rig = await startRig();
  const { mo, sim, server, channel } = rig;
  server.roles.push({ id: '77', name: 'Reds' }, { id: '88', name: 'Reviewers' });
  const review = sim.addChannel({ server });
  await saveBoard(mo, TASKS);
  const lobby = await createEvent(mo, 'race', { board: 'Quest', teams: 'Red, Blue', review: review.id });
  await mo.command('snl-mod event team', { team: 'Red', role: '77' });
  await expectRefused(mo.command('snl-mod event review', { role: server.id }), 'everyone-not-called');
  await expectRefused(mo.command('snl-mod event review'), 'review-unchanged');
  await mo.command('snl-mod event review', { role: '88' });
  await press(mo, lobby, 'start');
  const red = rig.member('Red', { roles: ['77'] });
  await red.command('snl roll');
  await red.command('snl submit', { note: 'Done' });
  await rig.bot.catchUp();
  await press(sim.visit(mo.user, review), review.messages.at(-1), 'approve');
  await rig.bot.catchUp();
  const pingsIn = ({ messages }) => messages.flatMap(({ pinged }) => pinged);
  expect([pingsIn(channel), pingsIn(review)]).toEqual([['77', red.user.id, '77'], ['88']]);

  const older = { ...(await open(rig)) };
  for (const _ of [1, 2]) await press(mo, older, 'panel-call', 'decision off');
  expect((await rig.game()).options.event.calls).toEqual(['start', 'proof', 'waiting', 'end']);
});

test('a corrected sheet is previewed, and imported once', async () => {
  const rig = await startRig();
  const { mo } = rig;
  await startRace(rig);
  const file = { name: 'Quest.csv', data: Buffer.from(TASKS.replace('Secret deed 3', '@everyone')) };
  const { message: preview } = await mo.command('snl-mod event sheet', { file });
  const older = { ...preview };
  expect(textOf(preview)).toMatch(/add 0 tasks to .*, change 1 and remove 0/);
  await mo.click(preview, 'Import the tasks');
  expect(textOf((await mo.command('snl log')).message)).toContain('imported a corrected sheet');
  await expectRefused(mo.click(older, 'Import the tasks'), 'draft-gone');
});

test.each([
  ['last', false],
  ['1', false],
  ['0', true],
])('when Blue rolls while the form to undo %s is open, only a step that was seen is undone', async (who, undone) => {
  const rig = await startRig();
  const { mo, ana, ben } = rig;
  await startRace(rig);
  await ana.command('snl roll');
  const { modal } = await mo.click((await mo.click(await open(rig), 'Undo')).message, 'Pick one', who);
  await ben.command('snl roll');
  const answer = mo.submit(modal, { reason: 'A slip' });
  await (undone ? answer : expectRefused(answer, 'overtaken'));
  expect((await rig.game()).players.map(({ position }) => position > 0)).toEqual([!undone, true]);
});
