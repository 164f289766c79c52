import { expect, test } from 'vitest';
import { runSlice } from '../../src/app/slices.js';

test('slices never overlap, other work gets a turn between them, and one that fails stops no other', async () => {
  const seen = [];
  const slice = (name) =>
    runSlice(async () => {
      seen.push(`${name} begins`);
      await new Promise(setImmediate);
      seen.push(`${name} ends`);
      setTimeout(() => seen.push('a roll'));
      if (name === 'first') throw new Error('Failed');
    });
  const outcomes = await Promise.allSettled([slice('first'), slice('second')]);
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
  expect(seen).toEqual(['first begins', 'first ends', 'a roll', 'second begins', 'second ends']);
});
