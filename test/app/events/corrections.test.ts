import { expect, test } from 'vitest';
import { moveToken } from '../../../src/app/events/corrections.js';
import { grantRewards } from '../../../src/app/events/grants.js';
import { pauseEvent } from '../../../src/app/events/moderate.js';
import { saveTask } from '../../../src/app/events/race/edit-task.js';
import { confirmTeam, setTeam } from '../../../src/app/events/race/manage-teams.js';
import { reopenSubmission } from '../../../src/app/events/race/proof.js';
import { join, roll } from '../../../src/app/play/actions.js';
import { verify } from '../../../src/library/index.js';
import { verifyRecord } from '../../../src/records/verify.js';
import { CHANNEL, done } from '../../support/app.js';
import { startMarathon, startRace, startReview } from '../../support/community.js';

const undone = ({ recent }) => recent.entries[0].event;

test("undo after a mistaken move takes back that move, and no other team's roll", async () => {
  const rig = await startRace();
  await rig.rolls(rig.ana, 4);
  await rig.rolls(rig.ben, 2);
  await rig.move({ team: 'Red' }, 9);
  expect(undone(await rig.undo())).toMatchObject({ what: 'undo', undid: 'move', seat: 0, from: 9 });
  expect(await rig.positions()).toEqual([4, 2]);
});

test('a second undo reaches no further back', async () => {
  const rig = await startMarathon();
  await rig.rolls(rig.ana, 4);
  await rig.rolls(rig.ben, 2);
  expect(undone(await rig.undo())).toMatchObject({ undid: 'roll', seat: 1 });
  await rig.refuses(() => rig.undo(), 'nothing-to-undo');
  await rig.refuses(() => rig.undo({ member: rig.ben }), 'nothing-to-undo');
});

test('an approval is not undone once its task is gone, which would cost a finisher its place', async () => {
  const rig = await startRace({ teams: 'Red, Blue, Green', finishers: 3 });
  await done(rig.approve(await rig.lastProof(rig.ana, 'Red')));
  await done(rig.approve(await rig.lastProof(rig.ben, 'Blue')));
  await done(rig.mo.does(saveTask, (await rig.game()).id, 10, {}));
  expect(await rig.refuses(() => rig.undo({ team: 'Red' }), 'task-gone')).toMatchObject({ square: 10 });
});

test('a move that is given twice is made once, and can still be undone', async () => {
  const rig = await startReview();
  await rig.move({ team: 'Red' }, 9);
  await rig.refuses(() => rig.mo.does(moveToken, { team: 'Red', square: 9, reason: 'A gift' }), 'already-there');
  await done(rig.undo());
  expect([await rig.positions(), await rig.statusOf(rig.proof)]).toEqual([[4, 0], 'waiting']);
});

test('before any roll there is nothing to undo', async () => {
  const rig = await startRace();
  await rig.refuses(() => rig.undo(), 'nothing-to-undo');
});

test('a runner whose roll was undone rolls again without waiting', async () => {
  const rig = await startMarathon();
  await rig.rolls(rig.ana, 4);
  await rig.undo();
  await rig.rolls(rig.ana, 2);
  expect(await rig.positions()).toEqual([2]);
});

test("undo takes the named team's step, and leaves another's proof waiting", async () => {
  const rig = await startRace();
  await rig.rolls(rig.ben, 2);
  await rig.rolls(rig.ana, 4);
  const proof = await rig.submits(rig.ana);
  await rig.undo({ team: 'blue' });
  expect([await rig.positions(), await rig.statusOf(proof)]).toEqual([[4, 0], 'waiting']);
});

test('undo looks past a pause and a sign-up', async () => {
  const rig = await startReview();
  await rig.approve(rig.proof);
  await done(rig.cy.does(join));
  await rig.mo.does(pauseEvent, 'pause');
  expect(undone(await rig.undo())).toMatchObject({ undid: 'approval', outcome: { position: 4, task: 'open' } });
});

test('undo does not reach past a change that it cannot take back, and names that', async () => {
  const rig = await startReview();
  const blocker = async () => (await rig.refuses(() => rig.undo(), 'cannot-undo')).excerpt.entries[0].event;
  await rig.place(rig.cy, { team: 'Blue' });
  expect(await blocker()).toMatchObject({ what: 'member-added' });
  await rig.team({ team: 'Blue', remove: true });
  expect(await blocker()).toMatchObject({ type: 'left' });
});

test('undo brings back a runner who was just removed, where they stood', async () => {
  const rig = await startMarathon();
  await rig.rolls(rig.ana, 4);
  await rig.place(rig.ana, { remove: true });
  await rig.undo();
  expect((await rig.game()).players).toMatchObject([{ status: 'playing', position: 4 }]);
  await rig.refuses(() => rig.undo(), 'cannot-undo');
});

test('an undone finish does not count towards the winner', async () => {
  const rig = await startMarathon({ finishers: 3 });
  await rig.finishes(rig.ana);
  await rig.finishes(rig.ben);
  await done(rig.undo({ member: rig.ana }));
  expect((await rig.end()).game.state).toMatchObject({ winner: 1, finishers: [1] });
});

test('a move needs a runner who is playing, and a square short of the finish', async () => {
  const rig = await startMarathon({ finishers: 2 });
  const { ana, ben, cy, mo } = rig;
  const move = (member, square) => () => mo.does(moveToken, { member, square, reason: 'A gift' });
  await rig.finishes(ben);
  await rig.rolls(ana, 1);
  expect(await rig.refuses(move(ana, 10), 'off-board')).toMatchObject({ most: 9 });
  await rig.refuses(move(undefined, 5), 'whom');
  await rig.refuses(move(ben, 5), 'target-finished');
  await rig.refuses(move(cy, 5), 'target-not-seated');
});

test('a move does not shorten the wait for the next roll', async () => {
  const rig = await startMarathon();
  await rig.rolls(rig.ana, 1);
  await rig.move({ member: rig.ana }, 5);
  await rig.refuses(() => rig.ana.does(roll), 'not-yet');
});

test('the record verifies after every kind of correction', async () => {
  const rig = await startReview();
  await rig.move({ team: 'Red' }, 7);
  await done(rig.undo());
  await done(rig.approve(rig.proof));
  await done(rig.undo());
  await rig.rolls(rig.ben, 3);
  await done(rig.undo());
  await rig.team({ team: 'Blue', remove: true });
  await rig.team({ team: 'Blue' });
  await rig.end({ reason: 'Bedtime' });
  expect(verify(await rig.record())).toMatchObject({ ok: true, dice: 'checked' });
});

test('undoing a removal puts the runner back ahead of whoever came later', async () => {
  const rig = await startMarathon();
  for (const member of [rig.ana, rig.ben]) await rig.rolls(member, 4);
  const { players } = await rig.game();
  await done(rig.place(rig.ana, { remove: true }));
  await done(rig.undo());
  expect((await rig.game()).players).toEqual(players);
  expect((await rig.end()).game.state.winner).toBe(0);
});

test("a team's undo takes back its grant first, and then the approval before it", async () => {
  const rig = await startReview();
  await done(rig.approve(rig.proof));
  await done(rig.mo.does(grantRewards, { team: 'Red', skips: 2, reason: 'A gift' }));
  await done(rig.undo({ team: 'Red' }));
  expect([(await rig.game()).players[0].skips, await rig.statusOf(rig.proof)]).toEqual([0, 'approved']);
  await done(rig.undo({ team: 'Red' }));
  expect(await rig.statusOf(rig.proof)).toBe('undone');
});

test.each([
  ['undo', (rig) => rig.undo()],
  ["the team's undo", (rig) => rig.undo({ team: 'Red' })],
  ['its own button', (rig) => rig.mo.does(reopenSubmission, rig.proof)],
])('a rejection is taken back by %s, and the proof can then be approved', async (_, takeBack) => {
  const rig = await startReview();
  await done(rig.reject(rig.proof));
  await rig.announcements();
  await done(takeBack(rig));
  expect([await rig.statusOf(rig.proof), await rig.positions()]).toEqual(['waiting', [4, 0]]);
  expect(await rig.told()).toContainEqual(['decision', CHANNEL]);
  await rig.refuses(() => rig.mo.does(reopenSubmission, rig.proof), 'not-rejected');
  await done(rig.approve(rig.proof));
  expect(verifyRecord(await rig.record()).ok).toBe(true);
});

test('a rejection stands once the team has left that task', async () => {
  const rig = await startReview();
  await done(rig.reject(rig.proof));
  await rig.move({ team: 'Red' }, 6);
  await rig.refuses(() => rig.mo.does(reopenSubmission, rig.proof), 'moved-on');
});

test('removing the last unfinished team ends the race, as its question says', async () => {
  const rig = await startRace({ finishers: 2 });
  await done(rig.approve(await rig.lastProof(rig.ana, 'Red')));
  const question = await rig.refuses(
    () => rig.mo.does(setTeam, { team: 'Blue', remove: true }),
    'confirm-team-removal',
  );
  expect(question.winner.seat).toBe(0);
  await done(rig.mo.does(confirmTeam, question.draftId));
  expect((await rig.game()).state).toMatchObject({ phase: 'over', winner: 0 });
});

test('an option that does not fit the event is refused', async () => {
  const marathon = await startMarathon();
  const { ana } = marathon;
  await marathon.rolls(ana, 2);
  for (const attempt of [
    () => marathon.place(marathon.ben, { team: 'Blue' }),
    () => marathon.place(ana, { team: 'Blue', remove: true }),
    () => marathon.undo({ member: ana, team: 'Blue' }),
  ])
    await marathon.refuses(attempt, 'option-unfit');
  const race = await startReview();
  await race.refuses(() => race.undo({ member: race.ana }), 'option-unfit');
  await race.refuses(() => race.place(race.ana, { team: 'Blue', remove: true }), 'not-on-that-team');
  await race.refuses(() => race.mo.does(setTeam, { team: 'Blue', remove: true, rename: 'Navy' }), 'remove-and-change');
  await done(race.place(race.ana, { team: 'Red', remove: true }));
});

test.each(['   ', '\u200b', '\u2800\n'])('%j is no reason', async (reason) => {
  const rig = await startReview();
  for (const attempt of [
    () => rig.reject(rig.proof, reason),
    () => rig.undo({ reason }),
    () => rig.place(rig.cy, { team: 'Red', reason }),
    () => rig.mo.does(moveToken, { team: 'Red', square: 2, reason }),
    () => rig.mo.does(grantRewards, { team: 'Red', skips: 1, reason }),
  ])
    await rig.refuses(attempt, 'reason-needed');
});
