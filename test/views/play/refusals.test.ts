import { expect, test } from 'vitest';
import { renderRefusal } from '../../../src/views/refusals.js';

test.each([
  ['no-game', {}, /no game.*\/snl new/],
  ['game-open', {}, /already has a game/],
  ['already-seated', {}, /already have a seat/],
  ['already-started', {}, /already begun/],
  ['not-seated', {}, /no seat.*\/snl join/],
  ['not-playing', {}, /nothing to leave/],
  ['out', {}, /no longer playing/],
  ['paused', {}, /is paused/],
  ['not-paused', {}, /not paused/],
  ['target-not-seated', {}, /That member is not playing/],
  ['not-your-turn', { holder: { name: 'Ana' } }, /It is \*\*Ana\*\*'s turn/],
  ['not-host', { host: { name: 'Ben' } }, /Only the host, \*\*Ben\*\*, or a moderator/],
  ['not-host', { host: undefined }, /Only the host or a moderator/],
])('%s %j', (refused, parameters, words) => {
  expect(renderRefusal({ refused, ...parameters }).text).toMatch(words);
});
