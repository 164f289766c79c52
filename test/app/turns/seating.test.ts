import { expect, test } from 'vitest';
import { join, kick, leave, roll, start } from '../../../src/app/play/actions.js';
import { MINUTE } from '../../../src/app/time.js';
import { openRematch } from '../../../src/app/turns/opening.js';
import { done, startApp } from '../../support/app.js';
import { begin, COMPUTER, gather, namesIn, playWhole } from '../../support/turns.js';

test('there are twelve seats, and no thirteenth', async () => {
  const { ana, member } = await startApp();
  await gather(Array.from({ length: 12 }, (_, seat) => member(`P${seat}`)));
  expect(await ana.does(join)).toEqual({ refused: 'lobby-full' });
});

test('whoever leaves a lobby frees their seat, and can come back to the last one', async () => {
  const { ana, ben } = await startApp();
  await gather([ana, COMPUTER, ben]);
  expect(namesIn(await ana.does(leave))).toEqual(['Bot 1', 'Ben']);
  expect(namesIn(await ana.does(join))).toEqual(['Bot 1', 'Ben', 'Ana']);
});

test.each([
  ['a lobby', gather],
  ['a game', begin],
])('when the host leaves %s, the role passes to the earliest member', async (_, setUp) => {
  const { ana, ben, cy } = await startApp();
  await setUp([ana, COMPUTER, ben, cy]);
  expect((await ana.does(leave)).game.hostId).toBe(ben.userId);
});

test('a host who has left is no longer in charge', async () => {
  const { ana, ben, cy } = await startApp();
  await begin([ana, ben, cy]);
  await done(ana.does(leave));
  expect(await ana.does(kick, cy.userId)).toMatchObject({ refused: 'not-host', host: { name: 'Ben' } });
});

test("someone else's leaving does not change the host", async () => {
  const { ana, ben, cy } = await startApp();
  await begin([ana, ben, cy]);
  expect((await cy.does(leave)).game.hostId).toBe(ana.userId);
});

test.each([
  ['Start', start],
  ['a roll', roll],
])('after five quiet minutes %s by anyone seated begins the game, unless its clock is slow', async (_, act) => {
  const { ana, ben, cy, pass } = await startApp();
  const [brisk, slow] = [
    [ana, ben],
    [ana.in('slow'), ben.in('slow')],
  ];
  await gather(brisk);
  await gather(slow, { clock: '10m' });
  await pass(5 * MINUTE - 1);
  expect(await ben.does(act)).toMatchObject({ refused: 'host-starts', anyoneLater: true });
  await pass(1);
  expect(await cy.does(act)).toHaveProperty('refused');
  expect(await slow[1].does(act)).toMatchObject({ refused: 'host-starts', anyoneLater: false });
  expect((await ben.does(act)).game.state.phase).toBe('playing');
});

test('in a rematch everyone has the token that they had, whoever calls it', async () => {
  const { ana, ben } = await startApp();
  const { game } = await playWhole([ana, ben]);
  await done(ben.does(openRematch, game.id));
  const { players } = await ana.does(join);
  expect(players.map(({ holder }) => [holder.name, holder.token])).toEqual([
    ['Ben', 1],
    ['Ana', 0],
  ]);
});
