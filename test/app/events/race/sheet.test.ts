import { expect, test } from 'vitest';
import { saveTask } from '../../../../src/app/events/race/edit-task.js';
import { importSheet, previewSheet } from '../../../../src/app/events/race/sheet.js';
import { setStop } from '../../../../src/app/events/race/tasks.js';
import { start } from '../../../../src/app/play/actions.js';
import { attachment, CHANNEL, done } from '../../../support/app.js';
import { DEN, questWith, REVIEW, startRace, startReview, startServer } from '../../../support/community.js';

/** The quest's sheet, with other cells on some squares. */
function sheet(changed = {}, size = 10) {
  const rows = Array.from(
    { length: size },
    (_, index) => `${index + 1},${changed[index + 1] ?? `Deed ${index + 1},,`}`,
  );
  return { file: attachment('Quest.csv', `size,${size}\nsquare,task,count,goes to\n${rows.join('\n')}`) };
}

const preview = (rig, ...values) => done(rig.mo.does(previewSheet, sheet(...values)));
const tasksOf = async (rig) => rig.app.store.read.races.listTasks((await rig.game()).id);

test('the same sheet changes nothing', async () => {
  expect(await preview(await startRace())).toMatchObject({ tasks: [], board: undefined });
});

test('a running race takes the tasks and keeps its board', async () => {
  const rig = await startReview();
  const { setup } = await rig.game();
  const shown = await preview(rig, { 2: 'Deed 2,3,', 4: ',,', 5: 'Deed 5,,8' }, 12);
  expect(shown).toMatchObject({
    tasks: [
      { square: 2, after: { count: 3 } },
      { square: 4, after: undefined },
    ],
    effects: {
      notices: [
        { kind: 'freed', seat: 0 },
        { kind: 'unneeded', userIds: [rig.ana.userId] },
      ],
    },
    board: { size: 12, added: [{ at: 5, to: 8 }] },
    beyond: [11, 12],
  });
  await rig.refuses(() => rig.mo.does(importSheet, shown.draftId, { withBoard: true }), 'board-fixed');
  await done(rig.mo.does(importSheet, shown.draftId));
  expect([(await rig.game()).setup, (await tasksOf(rig)).size, await rig.statusOf(rig.proof)]).toEqual([
    setup,
    9,
    'withdrawn',
  ]);
  expect((await rig.log()).find(({ event }) => event.what === 'sheet-imported').actorId).toBe(rig.mo.userId);
});

test('a team is told in its own channel when a lower count completes its task', async () => {
  const rig = await startRace();
  await rig.team({ team: 'Red', channelId: DEN });
  await done(rig.mo.does(importSheet, (await preview(rig, { 4: 'Deed 4,3,' })).draftId));
  await rig.rolls(rig.ana, 4);
  await done(rig.approve(await rig.submits(rig.ana)));
  await rig.announcements();
  await done(rig.mo.does(importSheet, (await preview(rig)).draftId));
  const [notice, ...others] = await rig.news();
  expect([notice.channelId, others]).toEqual([DEN, []]);
  expect(notice).toMatchObject({
    kind: 'change',
    notices: [{ kind: 'freed', seat: 0 }],
  });
});

test('proof that waits is shown anew when its own task changes', async () => {
  const rig = await startReview();
  await done(rig.mo.does(importSheet, (await preview(rig, { 2: 'Other,,' })).draftId));
  expect(await rig.news()).toEqual([]);
  await done(rig.mo.does(importSheet, (await preview(rig, { 4: 'Harder,3,' })).draftId));
  expect(await rig.news()).toMatchObject([
    { kind: 'change', channelId: CHANNEL },
    { kind: 'change', channelId: REVIEW },
    { kind: 'submission', channelId: REVIEW, task: { title: 'Harder', count: 3 } },
  ]);
});

test('before the start the board changes too', async () => {
  const rig = await startServer();
  await rig.create('race');
  await done(rig.mo.does(importSheet, (await preview(rig, { 2: 'Deed 2,,5' }, 8)).draftId, { withBoard: true }));
  await done(rig.mo.does(start));
  expect((await rig.record()).board).toMatchObject({ name: 'Quest', size: 8, squares: [{ at: 2, to: 5 }] });
  expect((await tasksOf(rig)).size).toBe(8);
});

test('a preview is refused once a task has changed', async () => {
  const rig = await startRace();
  const { draftId, game } = await preview(rig, { 2: 'Other,,' });
  await done(rig.mo.does(saveTask, game.id, 7, { title: 'Newer' }));
  await rig.refuses(() => rig.mo.does(importSheet, draftId), 'sheet-outdated');
});

test('a sheet that would end the race asks first', async () => {
  const rig = await startRace();
  await rig.lastProof(rig.ana, 'Red');
  const { draftId } = await preview(rig, { 10: ',,' });
  const { act } = await rig.refuses(() => rig.mo.does(importSheet, draftId), 'confirm-end');
  await rig.refuses(() => rig.mo.does(importSheet, act.draftId, { winner: 1 }), 'confirm-end');
  await done(rig.mo.does(importSheet, act.draftId, { winner: 0 }));
  expect(await rig.phase()).toBe('over');
});

test('a faulty sheet, and a stop on a ladder, are refused', async () => {
  const rig = await startServer({ design: questWith({ kind: 'ladder', at: 2, to: 5 }) });
  const { game } = await rig.create('race');
  const { problems, draftId } = await preview(rig, { 3: 'Deed 3,,99' });
  expect(problems).toMatchObject([{ line: 5 }]);
  await rig.refuses(() => rig.mo.does(importSheet, draftId), 'draft-gone');
  await rig.refuses(() => rig.mo.does(setStop, game.id, 2, true), 'stop-unplayable');
});
