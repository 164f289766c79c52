import { expect, test } from 'vitest';
import { newGame, rematch } from '../../../../src/app/modes/turns/opening.js';
import { DAY, SECOND } from '../../../../src/app/time.js';
import { BOARDS } from '../../../../src/boards/builtin.js';
import { DICE } from '../../../../src/engine/die.js';
import { RULES_VERSION } from '../../../../src/engine/game.js';
import { PRESETS } from '../../../../src/engine/rules.js';
import { done, startApp } from '../../../support/app.js';
import { COMPUTER, namesIn, playWhole, SHORT } from '../../../support/turns.js';

test('whoever opens a game is its host, and has the first seat', async () => {
  const { ana } = await startApp();
  const lobby = await ana.does(newGame, {});
  expect([lobby.game.state.phase, lobby.game.hostId, namesIn(lobby)]).toEqual(['lobby', ana.userId, ['Ana']]);
});

test('a game has the board, rules, die and clock that were chosen', async () => {
  const { ana } = await startApp();
  const choice = { board: 'sprint', rules: 'party', overshoot: 'win', dice: 'lucky', clock: '45s' };
  expect((await ana.does(newGame, choice)).game).toMatchObject({
    setup: { board: BOARDS.sprint, rules: { ...PRESETS.party, overshoot: 'win' }, die: DICE.lucky },
    options: { clock: 45 * SECOND },
  });
});

test("a new game's record states today's version of the rules", async () => {
  const rig = await startApp();
  await done(rig.ana.does(newGame, {}));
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
  expect(await rig.ana.does(newGame, choice)).toMatchObject(refusal);
  expect(await rig.game()).toBeUndefined();
});

test('a win frees the channel for the next game', async () => {
  const { ana, ben } = await startApp();
  await playWhole([ana]);
  expect((await ben.does(newGame, {})).game.state.phase).toBe('lobby');
});

test('a rematch keeps the board, rules and options, and whoever asked is its host', async () => {
  const { ana, ben } = await startApp();
  const { id, setup, options } = (await playWhole([ana, ben], { ...SHORT, clock: '1m' })).game;
  expect((await ben.does(rematch, id)).game).toMatchObject({ setup, options, hostId: ben.userId });
});

test("a rematch seats the old game's computer players, and no person but its host", async () => {
  const { ana, ben, cy } = await startApp();
  const { game } = await playWhole([ana, ben, COMPUTER, COMPUTER]);
  expect(namesIn(await cy.does(rematch, game.id))).toEqual(['Cy', 'Bot 1', 'Bot 2']);
});

test('a second rematch finds the first one open', async () => {
  const { ana, ben } = await startApp();
  const { game } = await playWhole([ana, ben]);
  await done(ben.does(rematch, game.id));
  expect(await ana.does(rematch, game.id)).toEqual({ refused: 'game-open' });
});
