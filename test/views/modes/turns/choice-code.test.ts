import { expect, test } from 'vitest';
import { makeControlId, parseControl } from '../../../../src/views/controls.js';
import { choiceCode, choiceFrom } from '../../../../src/views/modes/turns/choice-code.js';
import { LONG_ID } from '../../../support/limits.js';

test.each([
  [{}],
  [{ rules: 'party', six: 'none', dice: 'even', style: 'picture', clock: '0' }],
  [{ board: 'a:b,c'.repeat(8), clock: '1209600s', theme: 'dark', overshoot: 'win', jumps: 'chain' }],
])("%j goes through a button's id", (choice) => {
  const id = makeControlId('new-instead', LONG_ID, choiceCode(choice));
  expect(id.length).toBeLessThanOrEqual(100);
  expect(choiceFrom(parseControl(id).values[1])).toEqual(choice);
});
