import { expect, test } from 'vitest';
import { join, kick, leave, start, stop } from '../../../src/app/play/actions.js';
import { DAY, SECOND } from '../../../src/app/time.js';
import { setPings } from '../../../src/app/turns/clock.js';
import { removeComputer } from '../../../src/app/turns/lobby.js';
import { openNewGame, openRematch } from '../../../src/app/turns/opening.js';
import { BOARDS } from '../../../src/boards/builtin.js';
import { DICE } from '../../../src/engine/die.js';
import { RULES_VERSION } from '../../../src/engine/game.js';
import { PRESETS } from '../../../src/engine/rules.js';
import { done, startApp } from '../../support/app.js';
import { begin, COMPUTER, finish, gather, namesIn, playWhole, SHORT } from '../../support/turns.js';

test('whoever opens a game is its host, and has the first seat', async () => {
  const { ana } = await startApp();
  const lobby = await ana.does(openNewGame, {});
  expect([lobby.game.state.phase, lobby.game.hostId, namesIn(lobby)]).toEqual(['lobby', ana.userId, ['Ana']]);
});

test('a game has the board, rules, die and clock that were chosen', async () => {
  const { ana } = await startApp();
  const choice = { board: 'sprint', rules: 'party', overshoot: 'win', dice: 'lucky', clock: '45s' };
  expect((await ana.does(openNewGame, choice)).game).toMatchObject({
    setup: { board: BOARDS.sprint, rules: { ...PRESETS.party, overshoot: 'win' }, die: DICE.lucky },
    options: { clock: 45 * SECOND },
  });
});

test("a new game's record states today's version of the rules", async () => {
  const rig = await startApp();
  await done(rig.ana.does(openNewGame, {}));
  expect((await rig.record()).rulesVersion).toBe(RULES_VERSION);
});

test.each([
  [{ board: 'nope' }, { refused: 'unknown-board', name: 'nope' }],
  [{ clock: '5' }, { refused: 'bad-duration', text: '5', least: 30 * SECOND, most: 14 * DAY }],
  [
    { board: 'sprint', dice: 'even' },
    { refused: 'unplayable', faults: [{ cause: expect.stringMatching(/^trapped/) }] },
  ],
])('%o opens no game', async (choice, refusal) => {
  const rig = await startApp();
  expect(await rig.ana.does(openNewGame, choice)).toMatchObject(refusal);
  expect(await rig.game()).toBeUndefined();
});

test('a win frees the channel for the next game', async () => {
  const { ana, ben } = await startApp();
  await playWhole([ana]);
  expect((await ben.does(openNewGame, {})).game.state.phase).toBe('lobby');
});

test('a rematch keeps the board, rules and options, and whoever asked is its host', async () => {
  const { ana, ben } = await startApp();
  const { id, setup, options } = (await playWhole([ana, ben], { ...SHORT, clock: '1m' })).game;
  expect((await ben.does(openRematch, id)).game).toMatchObject({ setup, options, hostId: ben.userId });
});

test("a rematch seats the old game's computer players, and no person but its host", async () => {
  const { ana, ben, cy } = await startApp();
  const { game } = await playWhole([ana, ben, COMPUTER, COMPUTER]);
  expect(namesIn(await cy.does(openRematch, game.id))).toEqual(['Cy', 'Bot 1', 'Bot 2']);
});

test('a rematch calls those who played to the end, and a second press of it joins', async () => {
  const { ana, ben, cy, mo } = await startApp();
  await begin([ana, ben, cy, mo], SHORT);
  await mo.does(setPings, false);
  const { game } = await finish(await cy.does(leave), [ana, ben, mo]);
  expect(await ben.does(openRematch, game.id)).toMatchObject({
    awaited: [{ name: 'Ana' }, { name: 'Mo' }],
    called: [ana.userId],
  });
  const joined = await ana.does(openRematch, game.id);
  expect([namesIn(joined), joined.awaited.length, joined.called]).toEqual([['Ben', 'Ana'], 1, []]);
  expect(await ana.does(openRematch, game.id)).toEqual({ refused: 'already-seated' });
  await ben.does(start);
  expect(await mo.does(openRematch, game.id)).toEqual({ refused: 'game-open' });
});

test('a rematch by someone who did not play pings nobody', async () => {
  const { ana, ben, cy } = await startApp();
  expect((await cy.does(openRematch, (await playWhole([ana, ben])).game.id)).called).toEqual([]);
});

test('the host removes the last bot, while there is one', async () => {
  const { ana, ben } = await startApp();
  const { id } = (await gather([ana, COMPUTER, ben, COMPUTER])).game;
  expect(namesIn(await ana.does(removeComputer, id))).toEqual(['Ana', 'Bot 1', 'Ben']);
  await done(ana.does(removeComputer, id));
  expect(await ana.does(removeComputer, id)).toEqual({ refused: 'no-computer' });
});

test('whoever is kicked from a lobby stays out of that game, and whoever left may come back', async () => {
  const { ana, ben, cy } = await startApp();
  await gather([ana, ben, cy]);
  await done(ana.does(kick, ben.userId));
  await done(cy.does(leave));
  expect(await ben.does(join)).toEqual({ refused: 'kicked' });
  expect(namesIn(await cy.does(join))).toEqual(['Ana', 'Cy']);
  await done(ana.does(stop));
  expect(namesIn(await gather([ana, ben]))).toEqual(['Ana', 'Ben']);
});
