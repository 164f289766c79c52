import { expect, test } from 'vitest';
import { renderAnnouncement } from '../../src/views/announcements.js';
import { renderTurnsBoard } from '../../src/views/turns/board.js';
import { gameAfter } from '../support/turn-snapshots.js';

test('the board that makes up for a lost reply says so first', () => {
  const snapshot = gameAfter([2]);
  expect(renderAnnouncement({ ...snapshot, kind: 'board', why: 'repair' }).text).toBe(
    `-# A reply got lost on its way. What it answered counted, once.\n${renderTurnsBoard(snapshot).text}`,
  );
});

test.each([
  ['passes the turn', [{ type: 'miss', seat: 0 }, 2]],
  ['ends the game', [{ type: 'leave', seat: 0, why: 'missed' }]],
])('a timeout that %s shows the board', (_, steps) => {
  const snapshot = gameAfter(steps, { names: ['Ana'] });
  expect(renderAnnouncement({ ...snapshot, kind: 'board', why: 'timeout' })).toEqual(renderTurnsBoard(snapshot));
});
