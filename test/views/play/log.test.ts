import { expect, test } from 'vitest';
import { renderLog } from '../../../src/views/play/log.js';
import { gameAfter, linesOf, lobbyAfter, logPageOf } from '../../support/turn-snapshots.js';

test('a page is private, and has a line for each move', () => {
  const message = renderLog(logPageOf(gameAfter([1, 2]), 1, 3));
  expect(message.private).toBe(true);
  expect(linesOf(message)).toEqual([
    '**Log of Sprint** · page 1 of 3',
    'The game began.',
    '🔴 **Ana** rolled **1**: 0 → 1.',
    '🔷 **Ben** rolled **2**: 0 → 2.',
  ]);
});

test("a lobby's log says that it is empty", () => {
  expect(linesOf(renderLog(logPageOf(lobbyAfter())))).toEqual(['**Log of Sprint**', 'Nothing has happened yet.']);
});

test.each([
  [1, 1, []],
  [1, 3, ['log-page:7:2:Next', 'log-page:7:3:Last']],
  [3, 3, ['log-page:7:1:First', 'log-page:7:2:Back']],
])('page %i of %i leads to %j', (page, pages, ids) => {
  const buttons = renderLog(logPageOf(gameAfter(), page, pages)).rows.flat();
  expect(buttons.filter(({ disabled }) => !disabled).map(({ id }) => id)).toEqual(ids);
});
