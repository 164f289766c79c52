import { expect, test } from 'vitest';
import { pauseEvent } from '../../../../src/app/events/moderate.js';
import { moveReview, readForDecision, readReviewQueue } from '../../../../src/app/events/race/proof.js';
import { HOUR } from '../../../../src/app/time.js';
import { attachment, CHANNEL, done, START } from '../../../support/app.js';
import { causeOf, DEN, LOUNGE, questWith, REVIEW, startRace, startReview } from '../../../support/community.js';

const red = async (rig) => (await rig.game()).players[0];
const queued = async ({ mo }) => (await mo.does(readReviewQueue)).waiting.map(({ submission }) => submission.id);
const moveTo = (rig, channel) => rig.mo.does(moveReview, { channel });

/** The reviewers' message is edited, and the team is told in its own channel. */
const bothTold = (status) => [
  { kind: 'submission', channelId: REVIEW, replaces: expect.any(String), outcome: { status } },
  { kind: 'decision', channelId: DEN, outcome: { status } },
];
const aboutProof = async (rig) => (await rig.news()).filter(({ submission }) => submission);

test.each([
  ['an approval', 'approved', 'none', (rig) => rig.approve(rig.proof)],
  ['a rejection', 'rejected', 'open', (rig) => rig.reject(rig.proof)],
  ['a move', 'withdrawn', 'open', (rig) => rig.move({ team: 'Red' }, 9)],
  ['an undone roll', 'withdrawn', undefined, (rig) => rig.undo()],
])('after %s, the reviewers and the team learn that the proof is %s, for good', async (_, status, task, settle) => {
  const rig = await startReview({ den: DEN });
  await done(settle(rig));
  expect(await aboutProof(rig)).toMatchObject(bothTold(status));
  expect([(await red(rig)).task, await queued(rig)]).toEqual([task, []]);
  await rig.refuses(() => rig.approve(rig.proof), 'decided');
  await rig.refuses(() => rig.mo.does(readForDecision, rig.proof), 'decided');
});

test('a team is told once when its approval is undone, and must send new proof', async () => {
  const rig = await startReview({ den: DEN });
  await rig.approve(rig.proof);
  await rig.news();
  await rig.undo();
  expect(await rig.news()).toMatchObject([
    { kind: 'submission', outcome: { status: 'undone' } },
    { kind: 'change', channelId: DEN, notices: [{ kind: 'standing', seat: 0 }] },
  ]);
  await rig.refuses(() => rig.approve(rig.proof), 'decided');
  await rig.submits(rig.ana);
});

test('proof that a mistaken move withdrew waits again once that is undone', async () => {
  const rig = await startReview({ den: DEN });
  await rig.move({ team: 'Red' }, 9);
  await rig.news();
  await rig.undo();
  expect(await aboutProof(rig)).toMatchObject(bothTold('waiting'));
  await done(rig.approve(rig.proof));
});

test("the buttons of an older proof do not decide the team's newer one", async () => {
  const rig = await startReview();
  await rig.reject(rig.proof);
  const newer = await rig.submits(rig.ana);
  await rig.refuses(() => rig.approve(rig.proof), 'decided');
  expect(await queued(rig)).toEqual([newer]);
});

test('a decision that was overtaken before it went out is not told', async () => {
  const rig = await startReview();
  await rig.reject(rig.proof);
  await rig.undo();
  const decisions = (await rig.news()).filter(({ kind }) => kind === 'decision');
  expect(decisions).toMatchObject([{ outcome: { status: 'waiting' } }]);
});

test('two reviewers at once make one decision', async () => {
  const rig = await startReview();
  const answers = await Promise.all([rig.approve(rig.proof), rig.reject(rig.proof)]);
  expect(answers.flatMap(({ refused }) => refused ?? [])).toEqual(['decided']);
  expect((await rig.log()).filter(({ event }) => ['approved', 'rejected'].includes(event.type))).toHaveLength(1);
});

test('reviewing goes on during a pause', async () => {
  const rig = await startReview();
  await rig.mo.does(pauseEvent, 'pause');
  expect((await rig.approve(rig.proof)).outcome.status).toBe('approved');
});

test('an approval for a frozen team comes with when it can roll', async () => {
  const rig = await startReview({}, { design: questWith({ kind: 'freeze', at: 4, turns: 2 }) });
  await rig.approve(rig.proof);
  expect((await rig.news()).at(-1)).toMatchObject({ kind: 'decision', readyAt: START + 2 * HOUR });
});

test('the queue has the oldest first', async () => {
  const rig = await startRace();
  for (const member of [rig.ana, rig.ben]) await rig.rolls(member, 2);
  const sent = [await rig.submits(rig.ben), await rig.submits(rig.ana)];
  expect(await queued(rig)).toEqual(sent);
});

test.each([
  [false, 'own-team'],
  [true, undefined],
])('with self-review %s, a moderator who approves their own team is refused for %s', async (selfReview, cause) => {
  const rig = await startReview({ selfReview });
  await rig.place(rig.mo, { team: 'Red' });
  expect(await causeOf(rig.approve(rig.proof))).toBe(cause);
});

test('a moderator who sent proof cannot approve it after changing teams', async () => {
  const rig = await startRace();
  await rig.place(rig.mo, { team: 'Red' });
  await rig.rolls(rig.mo, 4);
  const proof = await rig.submits(rig.mo);
  await rig.place(rig.mo, { team: 'Blue' });
  await rig.refuses(() => rig.approve(proof), 'own-team');
});

test('the approval that would end the race asks first', async () => {
  const rig = await startRace();
  const proof = await rig.lastProof(rig.ana, 'Red');
  await rig.news();
  const question = await rig.refuses(() => rig.approve(proof), 'confirm-end');
  expect(question).toMatchObject({
    act: { kind: 'approval', submissionId: proof },
    winner: { seat: 0 },
    unreviewed: 0,
  });
  expect([await rig.statusOf(proof), await rig.news()]).toEqual(['waiting', []]);
});

test('the confirmation of a last proof that was rejected meanwhile ends nothing', async () => {
  const rig = await startRace();
  const proof = await rig.lastProof(rig.ana, 'Red');
  await rig.reject(proof);
  await rig.submits(rig.ana);
  await rig.refuses(() => rig.approve(proof, { winner: 0 }), 'decided');
});

test('proof that still waits at the end is marked unreviewed, and can no longer be decided', async () => {
  const rig = await startReview();
  await rig.end();
  expect(await aboutProof(rig)).toMatchObject(bothTold('unreviewed').slice(0, 1));
  await rig.refuses(() => rig.approve(rig.proof), 'event-ended');
  await rig.refuses(() => rig.reject(rig.proof), 'event-ended');
});

test('pictures are kept for as long as their proof may yet be reviewed', async () => {
  const rig = await startRace();
  await rig.rolls(rig.ana, 4);
  const proof = await rig.submits(rig.ana, { pictures: [attachment('shot.png', 'bytes')] });
  const kept = () => rig.news().then(() => rig.app.store.read.submissions.listFiles(proof));
  await rig.move({ team: 'Red' }, 9);
  expect(await kept()).toHaveLength(1);
  await rig.undo();
  await rig.approve(proof);
  expect(await kept()).toEqual([]);
});

test('the review moves with what is waiting, and takes down its old message', async () => {
  const rig = await startReview();
  await done(moveTo(rig, LOUNGE));
  expect(await rig.news()).toMatchObject([
    { kind: 'review-moved', channelId: REVIEW, replaces: expect.any(String) },
    { kind: 'submission', channelId: LOUNGE, replaces: undefined },
  ]);
});

test('the review does not move to where players read', async () => {
  const rig = await startReview({ den: DEN });
  for (const channel of [CHANNEL, DEN]) await rig.refuses(() => moveTo(rig, channel), 'review-is-public');
});

test('proof that had yet to be posted goes only to the new channel', async () => {
  const rig = await startRace();
  await rig.rolls(rig.ana, 4);
  await rig.submits(rig.ana);
  await moveTo(rig, LOUNGE);
  expect(await rig.told()).toEqual([['submission', LOUNGE]]);
});

test('proof that was settled before the move is kept up to date where it is', async () => {
  const rig = await startReview();
  await rig.approve(rig.proof);
  await rig.news();
  await moveTo(rig, LOUNGE);
  await rig.undo({ team: 'Red' });
  expect(await rig.told()).toContainEqual(['submission', REVIEW]);
});

test('proof that waits again after the move comes to the new channel', async () => {
  const rig = await startReview();
  await rig.move({ team: 'Red' }, 9);
  await moveTo(rig, LOUNGE);
  await rig.news();
  await rig.undo({ team: 'Red' });
  expect(await rig.told()).toEqual([
    ['review-moved', REVIEW],
    ['submission', LOUNGE],
    ['decision', CHANNEL],
    ['change', CHANNEL],
  ]);
});

test('naming the channel that the review has shows what waits again, and logs no move', async () => {
  const rig = await startReview();
  expect((await moveTo(rig, REVIEW)).acted).toBe(false);
  expect(await rig.news()).toMatchObject(bothTold('waiting').slice(0, 1));
});
