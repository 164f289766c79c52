import { expect, test } from 'vitest';
import { renderGame, renderSetAside } from '../../../src/views/play/game.js';
import { renderResult } from '../../../src/views/play/result.js';
import { renderTurnsBoard } from '../../../src/views/turns/board.js';
import { renderLobby } from '../../../src/views/turns/lobby.js';
import { gameAfter, lobbyAfter, TINY } from '../../support/turn-snapshots.js';

test.each([
  ['not begun shows as its lobby', lobbyAfter(), renderLobby],
  ['running shows as its board', gameAfter([1]), renderTurnsBoard],
  ['won shows as its last board', gameAfter([6], { board: TINY }), renderTurnsBoard],
  ['stopped shows as its result', gameAfter([{ type: 'end', how: 'stopped' }]), renderResult],
])('a game that is %s', (_, snapshot, view) => {
  expect(renderGame(snapshot)).toEqual({ ...view(snapshot), watchable: snapshot.game.id });
});

test('an unreadable game is said to be set aside', () => {
  expect(renderSetAside().text).toMatch(/could not be read, so it was set aside.*\/snl new/);
});
