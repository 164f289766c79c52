import { expect, test } from 'vitest';
import { askToEnd } from '../../../src/app/events/moderate.js';
import { confirmTask, saveTask } from '../../../src/app/events/race/edit-task.js';
import { confirmTeam, placeMembers, setTeam } from '../../../src/app/events/race/manage-teams.js';
import { importSheet, previewSheet } from '../../../src/app/events/race/sheet.js';
import { erase } from '../../../src/app/history/erase.js';
import { stop } from '../../../src/app/play/actions.js';
import { renderAnnouncement } from '../../../src/views/announcements.js';
import { attachment, CHANNEL, done } from '../../support/app.js';
import { DEN, QUEST, REVIEW, startMarathon, startRace, startReview, startServer } from '../../support/community.js';

const edit = async (rig, square, form) => rig.mo.does(saveTask, (await rig.game()).id, square, form);

/** Each notice that is due, with its channel. */
const noticesOf = async (rig) =>
  (await rig.news()).flatMap(({ notices = [], channelId }) => notices.map((notice) => ({ ...notice, channelId })));

const sheetWithout = (...squares) => {
  const rows = Object.entries(QUEST.tasks).map(
    ([at, { title }]) => `${at},${squares.includes(Number(at)) ? '' : title}`,
  );
  return { file: attachment('Quest.csv', `size,10\nsquare,task\n${rows.join('\n')}`) };
};

test.each([
  [{ title: 'Harder' }, 'replaced'],
  [{ title: 'Deed 4', count: '3' }, 'recounted'],
  [{ title: 'Deed 4', text: 'With a photo' }, 'edited'],
])('a team and its reviewers are told of the edit %j', async (form, how) => {
  const rig = await startRace({ den: DEN });
  await rig.rolls(rig.ana, 4);
  await rig.rolls(rig.ben, 2);
  await done(edit(rig, 4, form));
  const notice = { kind: 'task', seat: 0, how, task: { title: form.title } };
  expect(await noticesOf(rig)).toMatchObject([DEN, REVIEW].map((channelId) => ({ ...notice, channelId })));
});

test("a hidden task stays out of a notice in the race's channel", async () => {
  const rig = await startRace({ hidden: true });
  await rig.rolls(rig.ana, 4);
  await done(edit(rig, 4, { title: 'Secret' }));
  const shown = (await rig.news()).map((one) => [one.channelId, renderAnnouncement(one).text.includes('Secret')]);
  expect(shown).toEqual([
    [CHANNEL, false],
    [REVIEW, true],
  ]);
});

test('proof for a task that was replaced under its team shows the reviewer the former one', async () => {
  const rig = await startRace();
  await rig.rolls(rig.ana, 4);
  await done(edit(rig, 4, { title: 'Harder' }));
  await rig.rolls(rig.ben, 4);
  for (const member of [rig.ana, rig.ben]) await rig.submits(member);
  const proofs = (await rig.news()).filter(({ kind }) => kind === 'submission');
  expect(proofs.map(({ titleOnArrival }) => titleOnArrival)).toEqual(['Deed 4', undefined]);
});

test('a member is pinged when they are moved to another team, removed, or lose their team', async () => {
  const rig = await startRace();
  const pinged = async () => (await rig.news()).flatMap(({ userIds }) => userIds);
  await done(rig.place(rig.ana, { team: 'Blue' }));
  expect(await pinged()).toEqual([rig.ana.userId]);
  await done(rig.place(rig.ben, { remove: true }));
  expect(await pinged()).toEqual([rig.ben.userId]);
  await rig.team({ team: 'Blue', remove: true });
  expect(await pinged()).toEqual([rig.ana.userId]);
});

test('filling teams before the start tells nobody, and moving someone then does', async () => {
  const rig = await startServer();
  const { game } = await rig.create('race');
  await done(rig.mo.does(placeMembers, game.id, 0, [rig.ana, rig.ben]));
  expect(await noticesOf(rig)).toEqual([]);
  await done(rig.mo.does(placeMembers, game.id, 1, [rig.ana, rig.ben]));
  expect(await noticesOf(rig)).toMatchObject([{ kind: 'placed', seat: 1, userIds: [rig.ana.userId, rig.ben.userId] }]);
});

test('an unsent notice does not keep the id of someone who is erased', async () => {
  const rig = await startRace();
  await done(rig.place(rig.ana, { team: 'Blue' }));
  await erase(rig.app, rig.ana.userId);
  expect(JSON.stringify(await rig.news())).not.toContain(rig.ana.userId);
});

test('whoever sent proof that a lowered count or the end leaves over is pinged', async () => {
  const rig = await startRace();
  await done(edit(rig, 4, { title: 'Deed 4', count: '3' }));
  for (const member of [rig.ana, rig.ben]) await rig.rolls(member, 4);
  const [first] = [await rig.submits(rig.ana), await rig.submits(rig.ana), await rig.submits(rig.ben)];
  await done(edit(rig, 4, { title: 'Deed 4' }));
  await rig.announcements();
  await done(rig.approve(first));
  expect(await noticesOf(rig)).toMatchObject([{ kind: 'unneeded', userIds: [rig.ana.userId] }]);
  await rig.end();
  expect(await noticesOf(rig)).toMatchObject([{ kind: 'unreviewed', userIds: [rig.ben.userId] }]);
});

test('undoing the first finisher tells the moderator and the new winner', async () => {
  const rig = await startMarathon({ finishers: 3 });
  for (const member of [rig.ana, rig.ben]) await rig.finishes(member);
  await rig.announcements();
  const { notices } = await done(rig.undo({ member: rig.ana }));
  expect(notices).toContainEqual(expect.objectContaining({ kind: 'place', seat: 1, place: 1 }));
  const [told] = await rig.news();
  expect([told.channelId, told.userIds]).toEqual([CHANNEL, [rig.ana.userId, rig.ben.userId]]);
});

test("a sheet's preview names whoever it makes finish, and changes nothing", async () => {
  const rig = await startRace({ finishers: 2 });
  await rig.lastProof(rig.ana, 'Red');
  await rig.announcements();
  const before = await rig.log();
  const { effects, draftId } = await done(rig.mo.does(previewSheet, sheetWithout(10)));
  expect(effects).toMatchObject({ ends: false, finishers: [{ player: { seat: 0 }, place: 1 }] });
  expect([await rig.log(), await rig.announcements()]).toEqual([before, []]);
  expect((await done(rig.mo.does(importSheet, draftId))).effects).toEqual(effects);
});

test('a sheet that would now do more than its preview said is previewed again', async () => {
  const rig = await startRace({ finishers: 2 });
  const { draftId } = await done(rig.mo.does(previewSheet, sheetWithout(10)));
  await rig.lastProof(rig.ana, 'Red');
  const again = await done(rig.mo.does(importSheet, draftId));
  expect([again.renewed, again.effects.finishers.length, (await rig.game()).state.finishers]).toEqual([true, 1, []]);
  await done(rig.mo.does(importSheet, again.draftId));
  expect((await rig.game()).state.finishers).toEqual([0]);
});

test('lowering the last count asks before it makes a winner, and then keeps the task', async () => {
  const rig = await startRace({ finishers: 2 });
  await done(edit(rig, 10, { title: 'Deed 10', count: '2' }));
  await done(rig.approve(await rig.lastProof(rig.ana, 'Red')));
  const question = await rig.refuses(() => edit(rig, 10, { title: 'Deed 10' }), 'confirm-end');
  expect(question).toMatchObject({ ends: false, winner: { seat: 0 } });
  const { task } = await done(rig.mo.does(confirmTask, question.act.draftId, 0));
  expect([task.title, (await rig.game()).state.finishers]).toEqual(['Deed 10', [0]]);
});

test('"Approve and end" does nothing if the count was raised while the question was open', async () => {
  const rig = await startRace();
  const proof = await rig.lastProof(rig.ana, 'Red');
  const { act } = await rig.refuses(() => rig.approve(proof), 'confirm-end');
  await done(edit(rig, 10, { title: 'Deed 10', count: '5' }));
  await rig.refuses(() => rig.approve(proof, { credit: act.credit, winner: 0 }), 'outdated');
});

test("an export's earlier rows keep the titles, names and reasons of their time", async () => {
  const rig = await startReview();
  await rig.rolls(rig.ben, 2);
  await done(rig.reject(rig.proof, 'Blurry'));
  const { audit } = await rig.exported();
  await done(rig.undo());
  await done(rig.reject(rig.proof, 'Wrong fish'));
  await done(edit(rig, 2, { title: 'Later' }));
  await done(rig.mo.does(importSheet, (await done(rig.mo.does(previewSheet, sheetWithout(4)))).draftId));
  await rig.team({ team: 'Blue', rename: 'Navy' });
  const later = (await rig.exported()).audit;
  expect(later.slice(0, audit.length)).toEqual(audit);
  expect(later.flatMap(({ event, reason }) => (event === 'rejected' ? reason : []))).toEqual(['Blurry', 'Wrong fish']);
  expect(later.at(-1)['player or team']).toBe('Navy');
});

test("a team is pinged for a move in the race's own channel: by its role, or else member by member", async () => {
  const rig = await startRace();
  await rig.team({ team: 'Red', roleId: '77' });
  for (const team of ['Red', 'Blue']) await rig.move({ team }, 3);
  expect((await rig.news()).map(({ calledRoles, userIds }) => [calledRoles, userIds])).toEqual([
    [['77'], []],
    [[], [rig.ben.userId]],
  ]);
});

test('a removed team is told through the role and the channel that it had', async () => {
  const rig = await startRace({ den: DEN });
  await rig.team({ team: 'Red', roleId: '77' });
  await rig.team({ team: 'Red', remove: true });
  expect((await rig.news()).find(({ channelId }) => channelId === DEN).calledRoles).toEqual(['77']);
});

test.each([askToEnd, stop])('the question of %o is asked again if proof was sent since', async (ask) => {
  const rig = await startRace();
  await rig.rolls(rig.ana, 4);
  const question = await rig.mo.does(ask, {});
  await rig.submits(rig.ana);
  const again = await rig.refuses(() => rig.agree(question), 'confirm-end');
  expect([question.unreviewed, again.unreviewed]).toEqual([0, 1]);
  await done(rig.agree(again));
});

test('a team is not removed if it has gained a member since the question', async () => {
  const rig = await startRace();
  const { draftId } = await rig.mo.does(setTeam, { team: 'Blue', remove: true });
  await done(rig.place(rig.cy, { team: 'Blue' }));
  await rig.refuses(() => rig.mo.does(confirmTeam, draftId), 'outdated');
});
