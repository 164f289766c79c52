import { expect, test } from 'vitest';
import { Throttle } from '../../src/app/throttle.js';
import { SECOND } from '../../src/app/time.js';

/** Ana has acted three times at time 0. */
function afterThreeActions(limit) {
  const throttle = new Throttle(limit);
  for (const _ of [1, 2, 3]) throttle.refuse('ana', 0);
  return throttle;
}

test('an action over the limit is refused until ten seconds after the first', () => {
  expect(afterThreeActions(3).refuse('ana', SECOND)).toEqual({ refused: 'slow-down', until: 10 * SECOND });
});

test.each([
  ['the last action within the limit', 4, 'ana', SECOND],
  ["someone else's action", 3, 'ben', SECOND],
  ['an action ten seconds later', 3, 'ana', 10 * SECOND],
  ['any action where there is no limit', 0, 'ana', SECOND],
])('%s goes through', (_, limit, userId, now) => {
  expect(afterThreeActions(limit).refuse(userId, now)).toBeUndefined();
});
