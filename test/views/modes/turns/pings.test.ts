import { expect, test } from 'vitest';
import { pingsMessage, turnPingMessage } from '../../../../src/views/modes/turns/pings.js';
import { buttonsOf, gameAfter } from '../../../support/turn-snapshots.js';

const PING = turnPingMessage({ game: gameAfter([1], { dueAt: 60_000 }).game, userId: '2' });

test('a ping notifies its player, and says when their time runs out', () => {
  expect(PING).toMatchObject({ text: '<@2>, it is your turn. Time runs out <t:60:R>.', pings: ['2'] });
});

test('a ping offers to roll, or to stop', () => {
  expect(buttonsOf(PING)).toEqual({ Roll: 'roll:7:1', 'Stop pinging me': 'pings-off' });
});

test.each([
  [true, 'You will be pinged when a slow game waits for you.'],
  [false, 'You will not be pinged for your turn. `/snl pings` turns that back on.'],
])('choosing %s is confirmed in private', (wanted, text) => {
  expect(pingsMessage(wanted)).toEqual({ text, private: true });
});
