import { expect, test } from 'vitest';
import { renderRefusal } from '../../../src/views/refusals.js';

test.each([
  ['alone', {}, /Nobody else has joined/],
  ['watching', {}, /not in this game/],
  ['lobby-full', {}, /All 12 seats/],
  ['turns-only', {}, /only for games played in turns/],
  ['host-starts', { host: { name: 'Ana' } }, /Wait for the host, \*\*Ana\*\*, to begin/],
  ['host-starts', { host: undefined }, /Wait for the host to begin/],
])('%s %j', (refused, parameters, words) => {
  expect(renderRefusal({ refused, ...parameters }).text).toMatch(words);
});
