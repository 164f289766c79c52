import { expect, test } from 'vitest';
import { withMarkup } from '../../src/views/text.js';

test.each([
  ['Get **three** fish', 'Get **three** fish'],
  ['See https://example.com/a_b_(c).', 'See <https://example.com/a_b_%28c%29>.'],
  ['Read [the rules](https://example.com/r) first', 'Read [the rules](<https://example.com/r>) first'],
  ['**@everyone** and <@1>', '**@\u200beveryone** and \\<@\u200b1>'],
  ['[bad](javascript:alert) _not_ ||hidden||', '\\[bad\\](javascript\\:alert) \\_not\\_ \\|\\|hidden\\|\\|'],
  ['Not http://example.com or **this', 'Not http\\://example.com or \\*\\*this'],
  ['Go to https://example.com/@everyone', 'Go to <https://example.com/%40everyone>'],
])("in a task's text, %j is %j", (text, shown) => expect(withMarkup(text, 1000)).toBe(shown));
