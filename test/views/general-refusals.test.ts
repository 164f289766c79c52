import { expect, test } from 'vitest';
import { DAY, SECOND } from '../../src/app/time.js';
import { BOARDS } from '../../src/boards/builtin.js';
import { DICE } from '../../src/engine/die.js';
import { checkCourse } from '../../src/engine/faults.js';
import { PRESETS } from '../../src/engine/rules.js';
import { renderRefusal } from '../../src/views/refusals.js';
import { buttonsOf } from '../support/turn-snapshots.js';

const reference = 'c0ffee00';

test.each([
  ['stale', {}, /out of date/],
  ['unknown-control', {}, /does not know/],
  ['not-moderator', {}, /for moderators/],
  ['draft-gone', {}, /already used/],
  ['busy', {}, /busy.*Try again/],
  ['slow-down', { until: 10 * SECOND }, /a lot at once.*<t:10:R>/],
  ['bad-duration', { text: '5', least: 30 * SECOND, most: 14 * DAY }, /“5”.*from 30 seconds to 14 days/],
  ['unknown-board', { name: 'nope' }, /no board called “nope”/],
  ['dice-sealed', {}, /stay sealed/],
  ['storage', { trouble: 'locked', reference }, /busy, so nothing was changed.*`c0ffee00`/],
  ['storage', { trouble: 'full', reference }, /full, so nothing was changed.*`c0ffee00`/],
  ['storage', { trouble: 'unavailable', reference }, /cannot reach.*nothing was changed.*`c0ffee00`/],
  ['storage', { trouble: 'unsure', reference }, /shows whether that counted.*`c0ffee00`/],
  ['unreadable', { reference }, /damaged.*\/snl stop.*reference `c0ffee00`/],
])('%s %j', (refused, parameters, words) => {
  expect(renderRefusal({ refused, ...parameters }).text).toMatch(words);
});

test("an unplayable board's refusal lists its faults", () => {
  const faults = checkCourse({ board: BOARDS.sprint, rules: PRESETS.classic, die: DICE.even });
  expect(renderRefusal({ refused: 'unplayable', faults }).text).toMatch(/\n- .*finish cannot be reached/);
});

test('a stale button offers the board', () => {
  expect(buttonsOf(renderRefusal({ refused: 'stale' }))).toEqual({ 'Show the board': 'board' });
});
