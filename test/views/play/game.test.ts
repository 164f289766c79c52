import { expect, test } from 'vitest';
import { gameMessage, setAsideMessage } from '../../../src/views/play/game.js';
import { resultMessage } from '../../../src/views/play/result.js';
import { renderTurnsBoard } from '../../../src/views/turns/board.js';
import { lobbyMessage } from '../../../src/views/turns/lobby.js';
import { gameAfter, lobbyAfter, TINY } from '../../support/turn-snapshots.js';

test.each([
  ['not begun shows as its lobby', lobbyAfter(), lobbyMessage],
  ['running shows as its board', gameAfter([1]), renderTurnsBoard],
  ['won shows as its last board', gameAfter([6], { board: TINY }), renderTurnsBoard],
  ['stopped shows as its result', gameAfter([{ type: 'end', how: 'stopped' }]), resultMessage],
])('a game that is %s', (_, snapshot, view) => {
  expect(gameMessage(snapshot)).toEqual(view(snapshot));
});

test('an unreadable game is said to be set aside', () => {
  expect(setAsideMessage().text).toMatch(/could not be read, so it was set aside.*\/snl new/);
});
