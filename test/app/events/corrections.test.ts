import { expect, test } from 'vitest';
import { moveToken } from '../../../src/app/events/corrections.js';
import { pauseEvent } from '../../../src/app/events/moderate.js';
import { saveTask } from '../../../src/app/events/race/tasks.js';
import { join, roll } from '../../../src/app/play/actions.js';
import { verify } from '../../../src/library/index.js';
import { done } from '../../support/app.js';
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
  await rig.reject(rig.proof);
  expect(await blocker()).toMatchObject({ type: 'rejected' });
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
