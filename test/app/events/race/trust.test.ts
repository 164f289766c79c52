import { expect, test } from 'vitest';
import { saveTask } from '../../../../src/app/events/race/edit-task.js';
import { decideSubmission, readReviewQueue, reopenSubmission } from '../../../../src/app/events/race/proof.js';
import { skipOrReroll } from '../../../../src/app/events/race/skips.js';
import { submit } from '../../../../src/app/events/race/submit.js';
import { readTask } from '../../../../src/app/events/race/tasks.js';
import { verifyRecord } from '../../../../src/records/verify.js';
import { CHANNEL, done } from '../../../support/app.js';
import { DEN, LOUNGE, QUEST, REVIEW, startRace } from '../../../support/community.js';

async function startOnTrust(choice, design = QUEST) {
  const rig = await startRace({ reviewChannelId: undefined, ...choice }, { design });
  return Object.assign(rig, {
    red: async () => (await rig.game()).players[0],
    reject: (id) => rig.mo.does(decideSubmission, id, { type: 'rejected', reason: 'Not that book' }),
    async rollsAndProves(face, member = rig.ana) {
      await rig.rolls(member, face);
      return rig.submits(member);
    },
  });
}

const listProofChannels = async (rig) =>
  (await rig.news()).filter(({ kind }) => kind === 'submission').map(({ channelId }) => channelId);

test.each([
  ['without a review channel, where the others play', {}, [CHANNEL]],
  ['with one, still where the others play', { reviewChannelId: REVIEW, trust: true }, [CHANNEL]],
  ['with hidden tasks, only to the reviewers', { reviewChannelId: REVIEW, trust: true, hidden: true }, [REVIEW]],
  ['with hidden tasks and no reviewers, nowhere', { hidden: true, den: DEN }, []],
])('proof counts at once, and is posted %s', async (_, choice, channels) => {
  const rig = await startOnTrust(choice);
  const proof = await rig.rollsAndProves(4);
  expect(await rig.red()).toMatchObject({ position: 4, task: 'none' });
  expect(await listProofChannels(rig)).toEqual(channels);
  const { waiting } = await done(rig.mo.does(readReviewQueue));
  expect(waiting.map(({ submission }) => submission.id)).toEqual([proof]);
});

test('proof on the last square wins without a question', async () => {
  const rig = await startOnTrust();
  await rig.rollsAndProves(6);
  await rig.rollsAndProves(4);
  expect((await rig.game()).state).toMatchObject({ phase: 'over', winner: 0 });
});

test('a rejection leads back to that task, voids what came later, and tells the team', async () => {
  const rig = await startOnTrust({ byPoints: true });
  const proofs = [await rig.rollsAndProves(1), await rig.rollsAndProves(2), await rig.rollsAndProves(3)];
  await rig.rolls(rig.ana, 1);
  await rig.announcements();
  await done(rig.reject(proofs[1]));

  expect(await rig.red()).toMatchObject({ position: 3, task: 'open', points: 1 });
  expect(await Promise.all(proofs.map(rig.statusOf))).toEqual(['approved', 'rejected', 'undone']);
  expect((await done(rig.ana.does(readTask))).rejections).toEqual(['Not that book']);
  expect(await rig.told()).toContainEqual(['decision', CHANNEL]);
  await rig.refuses(() => rig.reject(proofs[1]), 'decided');
  await rig.refuses(() => rig.reject(proofs[2]), 'decided');

  await rig.submits(rig.ana);
  expect(await rig.red()).toMatchObject({ position: 3, task: 'none', points: 2 });
  expect(verifyRecord(await rig.record()).ok).toBe(true);
});

test.each([
  ['Take back', (rig, proof) => rig.mo.does(reopenSubmission, proof)],
  ['undo', (rig) => rig.undo()],
])('%s restores all that a rejection took, until the team has acted', async (_, takeBack) => {
  const rig = await startOnTrust({ byPoints: true });
  const proofs = [await rig.rollsAndProves(2), await rig.rollsAndProves(3)];
  await rig.rolls(rig.ana, 1);
  const { previous: __, ...before } = await rig.red();
  await done(rig.reject(proofs[0]));
  await done(takeBack(rig, proofs[0]));
  expect(await rig.red()).toEqual(before);
  expect(await Promise.all(proofs.map(rig.statusOf))).toEqual(['approved', 'approved']);

  await done(rig.reject(proofs[0]));
  await rig.submits(rig.ana);
  await rig.refuses(() => rig.mo.does(reopenSubmission, proofs[0]), 'acted-since');
});

test('a rejection takes a finisher out of its place, and taking that back returns it there', async () => {
  const rig = await startOnTrust({ teams: 'Red, Blue, Green', finishers: 3, byPoints: true, finishPoints: '10, 5' });
  const proof = await rig.rollsAndProves(6);
  await rig.rollsAndProves(4);
  await rig.rollsAndProves(6, rig.ben);
  await rig.rollsAndProves(4, rig.ben);
  const standing = async () => {
    const { state, players } = await rig.game();
    return [state.finishers, players.slice(0, 2).map(({ points }) => points ?? 0)];
  };
  expect(await standing()).toEqual([
    [0, 1],
    [12, 7],
  ]);
  await done(rig.reject(proof));
  expect(await standing()).toEqual([[1], [0, 12]]);
  await done(rig.undo());
  expect(await standing()).toEqual([
    [0, 1],
    [12, 7],
  ]);
  expect(verifyRecord(await rig.record()).ok).toBe(true);
});

test('taking back a rejection ends the race, once confirmed, if that finish was the last one missing', async () => {
  const rig = await startOnTrust({ finishers: 2 });
  await rig.rollsAndProves(6);
  const proof = await rig.rollsAndProves(4);
  await done(rig.reject(proof));
  await rig.rollsAndProves(6, rig.ben);
  await rig.rollsAndProves(4, rig.ben);
  expect((await rig.refuses(() => rig.undo({ team: 'Red' }), 'confirm-end')).act.submissionId).toBe(proof);
  const { winner } = await rig.refuses(() => rig.mo.does(reopenSubmission, proof), 'confirm-end');
  await done(rig.mo.does(reopenSubmission, proof, { winner: winner.seat }));
  expect((await rig.game()).state).toMatchObject({ phase: 'over', winner: 0, finishers: [0, 1] });
  expect(verifyRecord(await rig.record())).toMatchObject({ ok: true, dice: 'checked' });
});

test('the proof of a reader who was removed cannot be rejected, and the moderator is told why', async () => {
  const rig = await startOnTrust({ teams: undefined });
  const proof = await rig.rollsAndProves(2);
  await done(rig.place(rig.ana, { remove: true }));
  await rig.refuses(() => rig.reject(proof), 'target-not-seated');
});

test('late proof is told that its race has ended, and is not sent to another', async () => {
  const rig = await startOnTrust();
  await rig.end();
  await rig.launch('race', {}, rig.mo.in(LOUNGE));
  await rig.refuses(() => rig.ana.does(submit, { pictures: [], note: 'Late' }), 'event-is-over');
});

test('rejecting one proof of a count keeps the others', async () => {
  const rig = await startOnTrust({}, { ...QUEST, tasks: { ...QUEST.tasks, 4: { title: 'Gather', count: 3 } } });
  const proofs = [await rig.rollsAndProves(4), await rig.submits(rig.ana), await rig.submits(rig.ana)];
  await rig.rolls(rig.ana, 2);
  await done(rig.reject(proofs[0]));
  expect(await rig.red()).toMatchObject({ position: 4, task: 'open', done: 2 });
  await done(rig.reject(proofs[2]));
  expect(await rig.red()).toMatchObject({ position: 4, task: 'open', done: 1 });
});

test('a skip that was spent after the rejected proof stays spent', async () => {
  const rig = await startOnTrust({ skips: '1' });
  const proof = await rig.rollsAndProves(2);
  const { game, you } = await rig.rolls(rig.ana, 2);
  await done(rig.ana.does(skipOrReroll, 'skip', game.id, 0, you.since));
  await done(rig.reject(proof));
  expect(await rig.red()).toMatchObject({ position: 2, skips: 1 });
});

test('no rejection leads back to a task that was removed', async () => {
  const rig = await startOnTrust();
  const proof = await rig.rollsAndProves(2);
  await done(rig.mo.does(saveTask, (await rig.game()).id, 2, { title: '' }));
  await rig.refuses(() => rig.reject(proof), 'task-gone');
});

test('nor to one that has been eased so far that the other proof completes it', async () => {
  const rig = await startOnTrust({}, { ...QUEST, tasks: { ...QUEST.tasks, 4: { title: 'Gather', count: 2 } } });
  const [proof] = [await rig.rollsAndProves(4), await rig.submits(rig.ana)];
  await done(rig.mo.does(saveTask, (await rig.game()).id, 4, { title: 'Gather', count: '1' }));
  await rig.refuses(() => rig.reject(proof), 'done-without');
});

test('one task for every square needs no sheet, and leaves out the squares where nobody stays', async () => {
  const rig = await startOnTrust({ board: 'classic', commonTask: 'Read for 15 minutes' });
  const tasks = await rig.app.store.read.races.listTasks((await rig.game()).id);
  // The classic board has 9 ladders and 10 snakes.
  expect([tasks.size, tasks.has(1), tasks.get(100)]).toEqual([81, false, { title: 'Read for 15 minutes' }]);
});
