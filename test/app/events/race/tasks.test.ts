import { expect, test } from 'vitest';
import { confirmTask, readTaskToEdit, saveTask } from '../../../../src/app/events/race/edit-task.js';
import { skipOrReroll } from '../../../../src/app/events/race/skips.js';
import { readTask } from '../../../../src/app/events/race/tasks.js';
import { verifyGame } from '../../../../src/app/history/records.js';
import { roll } from '../../../../src/app/play/actions.js';
import { readGame } from '../../../../src/app/play/read.js';
import { verify } from '../../../../src/library/index.js';
import { attachment, CHANNEL, done } from '../../../support/app.js';
import { causeOf, DEN, LOUNGE, startRace, startReview } from '../../../support/community.js';

const save = async (rig, square, fields, options) =>
  rig.mo.does(saveTask, (await rig.game()).id, square, fields, options);
const red = async (rig) => (await rig.game()).players[0];

/** The Reroll button under a reply, as a member presses it. */
const rerollUnder =
  ({ game, you }, member) =>
  () =>
    member.does(skipOrReroll, 'reroll', game.id, you.seat, you.since);

test('deleting the task under waiting proof frees the team and tells it, and a rejection then holds nobody', async () => {
  const rig = await startReview();
  await done(save(rig, 4, {}));
  expect(await rig.told()).toContainEqual(['change', CHANNEL]);
  await rig.refuses(() => rig.reject(rig.proof), 'decided');
  await rig.rolls(rig.ana, 1);
});

test('deleting an open task frees only the teams that are on it', async () => {
  const rig = await startRace();
  await rig.rolls(rig.ana, 4);
  await rig.rolls(rig.ben, 2);
  await save(rig, 4, { title: ' ', text: '' });
  expect((await rig.game()).players.map(({ task }) => task)).toEqual(['none', 'open']);
});

test('an undo or a move holds no team on a square whose task has gone', async () => {
  const rig = await startReview();
  await rig.move({ team: 'Red' }, 6);
  await save(rig, 4, {});
  await done(rig.undo({ team: 'Red' }));
  await rig.move({ team: 'Blue' }, 4);
  expect((await rig.game()).players.map(({ task }) => task)).toEqual(['none', 'none']);
});

test('deleting the last task under a team asks first, since that ends the race', async () => {
  const rig = await startRace();
  await rig.lastProof(rig.ana, 'Red');
  const { act } = await rig.refuses(() => save(rig, 10, {}), 'confirm-end');
  expect([act.removes, (await rig.ana.does(readTask)).task.title]).toEqual([true, 'Deed 10']);
  await done(rig.mo.does(confirmTask, act.draftId, 0));
  expect((await rig.game()).state.winner).toBe(0);
});

test('the question is asked again if another team would win by then', async () => {
  const rig = await startRace();
  await rig.lastProof(rig.ana, 'Red');
  const { winner } = await rig.refuses(() => save(rig, 10, {}), 'confirm-end');
  await rig.move({ team: 'Red' }, 2);
  await rig.lastProof(rig.ben, 'Blue');
  const again = await rig.refuses(() => save(rig, 10, {}, { winner: winner.seat }), 'confirm-end');
  expect([winner.holder.name, again.winner.holder.name]).toEqual(['Red', 'Blue']);
});

test('an edit reaches the team, and hands back the task that it replaced', async () => {
  const rig = await startReview();
  expect((await save(rig, 4, { title: 'New deed' })).replaced).toEqual({ title: 'Deed 4' });
  expect((await rig.ana.does(readTask)).task).toEqual({ title: 'New deed' });
});

test('a wrong link is left out, and the rest is saved', async () => {
  const rig = await startRace();
  const saved = await save(rig, 4, { title: 'New deed', text: 'Do it', picture: 'oops' });
  expect(saved).toMatchObject({ badLink: true, task: { title: 'New deed', text: 'Do it', picture: undefined } });
});

test('a task that is saved unchanged is not logged, and so does not stand in the way of an undo', async () => {
  const rig = await startRace();
  await rig.rolls(rig.ana, 4);
  expect((await save(rig, 4, { title: 'Deed 4' })).replaced).toBeUndefined();
  await done(rig.undo());
});

test('a task is edited only on the board, and only until the end', async () => {
  const rig = await startRace();
  expect(await rig.mo.does(readTaskToEdit, { square: 11 })).toEqual({ refused: 'off-board', most: 10 });
  await rig.end();
  await rig.refuses(() => save(rig, 4, { title: 'Late' }), 'event-ended');
});

test("anyone reads any square's task unless they are hidden", async () => {
  const rig = await startRace();
  expect((await rig.cy.does(readTask, 7)).task.title).toBe('Deed 7');
});

test('a hidden task is read only by the team that is on it, even after the end', async () => {
  const rig = await startReview({ hidden: true });
  const { ana, ben, cy } = rig;
  expect((await ana.does(readTask, 4)).task.title).toBe('Deed 4');
  const causes = () => Promise.all([ana.does(readTask, 5), ben.does(readTask, 4), cy.does(readTask, 4)].map(causeOf));
  expect(await causes()).toEqual(['task-hidden', 'task-hidden', 'task-hidden']);
  await rig.end();
  expect(await causes()).toEqual(['task-hidden', 'task-hidden', 'task-hidden']);
});

test("the board shows a hidden task only to its team, in that team's own channel", async () => {
  const rig = await startReview({ hidden: true, den: DEN });
  const shown = async (member) => (await member.does(readGame)).players[0].shownTask?.title;
  const viewers = [rig.ana.in(DEN), rig.ana, rig.ben.in(DEN)];
  expect(await Promise.all(viewers.map(shown))).toEqual(['Deed 4', undefined, undefined]);
});

test('a task comes with why its proof was rejected, also once another is sent', async () => {
  const rig = await startReview();
  await rig.reject(rig.proof, 'Blurry');
  await rig.submits(rig.ana);
  expect((await rig.ana.does(readTask)).rejections).toEqual(['Blurry']);
});

test('a reroll starts from the square before, for as many as the team has', async () => {
  const rig = await startRace({ rerolls: 2 });
  let reply = await rig.rolls(rig.ana, 4);
  for (const _ of [1, 2]) reply = await done(rerollUnder(reply, rig.ana)());
  await rig.refuses(rerollUnder(reply, rig.ana), 'no-rerolls');
  const record = await rig.record();
  expect([record.moves.map(({ from }) => from), verify(record).ok]).toEqual([[0, 0, 0], true]);
});

test('a Reroll button works once, and only for its own team', async () => {
  const rig = await startRace({ rerolls: 2 });
  const reply = await rig.rolls(rig.ana, 4);
  await rig.rolls(rig.ben, 2);
  await rig.refuses(rerollUnder(reply, rig.ben), 'not-your-button');
  await rerollUnder(reply, await rig.throwing(rig.ana, 3))();
  await rig.refuses(rerollUnder(reply, rig.ana), 'stale');
  expect(await red(rig)).toMatchObject({ position: 3, rerolls: 1 });
});

test('more proof can be sent once the count is raised from 1 under one that waits', async () => {
  const rig = await startReview();
  await done(save(rig, 4, { title: 'Deed 4', count: '2' }));
  for (const proof of [rig.proof, await rig.submits(rig.ana)]) await done(rig.approve(proof));
  expect((await red(rig)).task).toBe('none');
});

test('a picture that was sent before is marked, even once the first copy is deleted', async () => {
  const rig = await startRace();
  for (const member of [rig.ana, rig.ben]) await rig.rolls(member, 4);
  const pictures = (...contents) => ({ pictures: contents.map((content) => attachment('a.png', content)) });
  await done(rig.approve(await rig.submits(rig.ana, pictures('fish'))));
  expect((await rig.news())[0].samePicture).toBeUndefined();
  await rig.submits(rig.ben, pictures('pie', 'fish'));
  expect((await rig.news())[0].samePicture).toMatchObject({ square: 4, team: { seat: 0 } });
});

test("after the end a team's channel speaks of its own race, though another is running", async () => {
  const rig = await startRace({ den: DEN });
  const { game } = await rig.end();
  await rig.launch('race', { title: 'Other' }, rig.mo.in(LOUNGE));
  const ana = rig.ana.in(DEN);
  for (const useCase of [roll, readTask, readGame])
    expect(await ana.does(useCase)).toEqual({ refused: 'event-is-over', title: 'Team race' });
  expect((await ana.does(verifyGame)).game.id).toBe(game.id);
});

test('during an event, verifying says which earlier game it checked', async () => {
  const rig = await startRace({ title: 'Spring' });
  await rig.end();
  await rig.launch('race', { title: 'Summer' });
  expect(await rig.ana.does(verifyGame)).toMatchObject({
    isAnotherOpen: true,
    game: { options: { event: { title: 'Spring' } } },
  });
});
