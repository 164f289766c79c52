import { expect, test } from 'vitest';
import { renderPingSetting, renderTurnPing } from '../../../src/views/turns/board.js';
import { buttonsOf, gameAfter } from '../../support/turn-snapshots.js';

const PING = renderTurnPing({ ...gameAfter([1], { clock: 60_000, dueAt: 60_000 }), userId: '2' });

test('a ping notifies its player, and says when their time runs out', () => {
  expect(PING).toMatchObject({ text: expect.stringMatching(/<@2>.*<t:60:R>/), pings: ['2'] });
});

test('a ping offers to roll, or to stop', () => {
  expect(buttonsOf(PING)).toMatchObject({ Roll: 'roll:7:1', 'Stop pinging me': 'pings-off' });
});

test.each([
  [true, 'You will be pinged when a game waits for you.'],
  [false, 'You will not be pinged for your turn. `/snl pings` turns that back on.'],
])('choosing %s is confirmed in private', (wanted, text) => {
  expect(renderPingSetting(wanted)).toEqual({ text, private: true });
});
