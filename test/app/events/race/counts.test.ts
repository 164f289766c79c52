import { expect, test } from 'vitest';
import { saveTask } from '../../../../src/app/events/race/edit-task.js';
import { decideSubmission } from '../../../../src/app/events/race/proof.js';
import { submit } from '../../../../src/app/events/race/submit.js';
import { readTask } from '../../../../src/app/events/race/tasks.js';
import { roll } from '../../../../src/app/play/actions.js';
import { HOUR } from '../../../../src/app/time.js';
import { done } from '../../../support/app.js';
import { QUEST, startRace } from '../../../support/community.js';

const counted = (count) => ({ title: 'Gather', count });
const design = { ...QUEST, tasks: { ...QUEST.tasks, 4: counted(5), 10: counted(2) } };

/** Red is on a task that needs five, and has sent so many proofs. */
async function gathering(sent, choice = {}) {
  const rig = await startRace(choice, { design });
  await rig.rolls(rig.ana, 4);
  const proofs = [];
  while (proofs.length < sent) proofs.push(await rig.submits(rig.ana));
  const red = async () => (await rig.game()).players[0];
  const statuses = () => Promise.all(proofs.map(rig.statusOf));
  return Object.assign(rig, { proofs, red, statuses });
}

test('each proof waits and is judged on its own, in any order', async () => {
  const rig = await gathering(3);
  await done(rig.approve(rig.proofs[2]));
  await done(rig.reject(rig.proofs[0]));
  expect(await rig.statuses()).toEqual(['rejected', 'waiting', 'approved']);
  await rig.refuses(() => rig.approve(rig.proofs[2]), 'decided');
  await done(rig.approve(rig.proofs[1], { credit: 2 }));
  expect(await rig.ana.does(readTask)).toMatchObject({ team: { done: 3 }, task: { count: 5 } });
  await rig.refuses(() => rig.ana.does(roll), 'task-open');
});

test('no more proofs wait than the task still needs', async () => {
  const rig = await gathering(2);
  await done(rig.approve(rig.proofs[0], { credit: 4 }));
  await rig.refuses(() => rig.ana.does(submit, { pictures: [], note: 'More' }), 'enough-waiting');
});

test.each([0, -1, 1.5, Number.NaN])('a proof cannot count for %d', async (credit) => {
  const rig = await gathering(1);
  await rig.refuses(() => rig.approve(rig.proofs[0], { credit }), 'bad-credit');
});

test('completing the task withdraws the other proofs, and an undo brings them back', async () => {
  const rig = await gathering(3);
  await done(rig.approve(rig.proofs[0]));
  await rig.announcements();
  await done(rig.approve(rig.proofs[1], { credit: 'all' }));
  expect(await rig.statuses()).toEqual(['approved', 'approved', 'withdrawn']);
  const told = (await rig.news()).filter(({ kind }) => kind === 'decision');
  expect(told).toMatchObject([{ outcome: { entry: { event: { credit: 4, done: 5 } } }, team: { task: 'none' } }]);
  await done(rig.undo());
  expect(await rig.statuses()).toEqual(['approved', 'undone', 'waiting']);
  expect(await rig.red()).toMatchObject({ done: 1, task: 'submitted' });
});

test('undo takes back a rejection and then the credit before it, and leaves later proofs as they are', async () => {
  const rig = await gathering(2);
  await done(rig.approve(rig.proofs[0], { credit: 2 }));
  await done(rig.reject(rig.proofs[1]));
  rig.proofs.push(await rig.submits(rig.ana));
  await done(rig.undo({ team: 'Red' }));
  expect(await rig.statuses()).toEqual(['approved', 'waiting', 'waiting']);
  await done(rig.undo({ team: 'Red' }));
  expect(await rig.statuses()).toEqual(['undone', 'waiting', 'waiting']);
  expect((await rig.red()).done).toBeUndefined();
});

test('a move starts the count anew, and its undo restores it', async () => {
  const rig = await gathering(3);
  await done(rig.approve(rig.proofs[0]));
  await rig.move({ team: 'Red' }, 7);
  expect([(await rig.red()).done, await rig.statuses()]).toEqual([undefined, ['approved', 'withdrawn', 'withdrawn']]);
  await done(rig.undo());
  expect([(await rig.red()).done, await rig.statuses()]).toEqual([1, ['approved', 'waiting', 'waiting']]);
});

test('a count that is lowered to what a team has frees it', async () => {
  const rig = await gathering(2);
  await done(rig.approve(rig.proofs[0], { credit: 3 }));
  await done(rig.mo.does(saveTask, (await rig.game()).id, 4, { title: 'Gather', count: '3' }));
  expect([(await rig.red()).task, await rig.statuses()]).toEqual(['none', ['approved', 'withdrawn']]);
});

test('only the approval that completes the last task asks whether to end the race', async () => {
  const rig = await startRace({}, { design });
  await done(rig.approve(await rig.lastProof(rig.ana, 'Red')));
  expect(await rig.mo.does(decideSubmission, await rig.submits(rig.ana), { type: 'approved' })).toMatchObject({
    refused: 'confirm-end',
  });
});

test('unreviewed proof is approved after the wait, each in its turn', async () => {
  const rig = await gathering(1, { approveAfter: '3h' });
  await rig.pass(2 * HOUR);
  rig.proofs.push(await rig.submits(rig.ana));
  await rig.pass(HOUR);
  expect(await rig.statuses()).toEqual(['approved', 'waiting']);
  await rig.pass(2 * HOUR);
  expect([await rig.statuses(), await rig.phase()]).toEqual([['approved', 'approved'], 'playing']);
});

test('proof for the last square waits for a person', async () => {
  const rig = await startRace({ approveAfter: '1h' });
  const proof = await rig.lastProof(rig.ana, 'Red');
  await rig.pass(5 * HOUR);
  expect([await rig.statusOf(proof), await rig.phase()]).toEqual(['waiting', 'playing']);
});

test('the bot rolls once the task is complete, and tells the team', async () => {
  const rig = await gathering(2, { autoRoll: true });
  await done(rig.approve(rig.proofs[0]));
  expect((await rig.red()).position).toBe(4);
  await rig.announcements();
  await done(rig.approve(rig.proofs[1], { credit: 'all' }));
  const { position, task } = await rig.red();
  expect([position > 4, task]).toEqual([true, 'open']);
  const notice = (await rig.news()).find(({ kind }) => kind === 'decision');
  expect(notice.rolls.entries.at(-1).event).toMatchObject({ to: position, auto: true });
  expect(notice.nextTask).toBeDefined();
});
