import { expect, test } from 'vitest';
import { makeControlId, parseControl } from '../../../src/views/controls.js';
import { decodeChoice, encodeChoice } from '../../../src/views/turns/opening.js';
import { LONG_ID } from '../../support/limits.js';

test.each([
  [{}],
  [{ rules: 'party', six: 'none', dice: 'even', style: 'picture', clock: '0' }],
  [{ board: 'a:b,c'.repeat(8), clock: '1209600s', theme: 'dark', overshoot: 'win', jumps: 'chain' }],
])("%j goes through a button's id", (choice) => {
  const id = makeControlId('new-instead', LONG_ID, encodeChoice(choice));
  expect(id.length).toBeLessThanOrEqual(100);
  expect(decodeChoice(parseControl(id).values[1])).toEqual(choice);
});
