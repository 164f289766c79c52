import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeText } from '../../src/boards/decode.js';
import { LIMITS } from '../../src/boards/design.js';
import { readDesign } from '../../src/boards/read.js';
import { FORMATS, writeDesign } from '../../src/boards/write.js';
import { DICE } from '../../src/engine/die.js';
import { PRESETS } from '../../src/engine/rules.js';

const read = (text) => readDesign(text, { rules: PRESETS.classic, die: DICE.standard });
const everySquare = (lineOf, last = 1000) => Array.from({ length: last }, (_, index) => lineOf(index + 1)).join('\n');
const withTexts = (text) => `size: 1000\n${everySquare((square) => `task-text ${square} ${JSON.stringify(text)}`)}`;

const FULLEST = [
  withTexts('é'.repeat(200)),
  everySquare((square) => `ladder ${square} ${square + 1}`, 999),
  everySquare((square) => `note ${square} Hello\ntask-picture ${square} https://example.test/${square}.png`),
].join('\n');

const PIECES = [
  ...'"\'\\#,;|-:= \t\n\r\x01\x1a\x7f\x85\xa0\u2028\ufeff😀',
  '\ud83d',
  '\n```\n',
  '//',
  '- - - ',
  'from',
  'to',
];
const anyText = fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((parts) => JSON.stringify(parts.join('')));

describe.each(Object.keys(FORMATS))('an export as %s reads back the same', (format) => {
  function expectSame(design) {
    const bytes = Buffer.from(writeDesign(design, format));
    expect(bytes.length).toBeLessThanOrEqual(LIMITS.bytes);
    const { columns: _, ...reading } = read(decodeText(bytes));
    expect(reading).toEqual({ design, remarks: [] });
  }

  test.each([
    ['something of every kind on every square', FULLEST],
    ['many lines in every task', withTexts('a\n'.repeat(20))],
    ['a code block in a task', 'task-text 3 "Run:\\n```js\\ngo()\\n```\\nDone"'],
    ['a row of dashes in a task', `task-text 3 ${'- '.repeat(12)}`],
    ['a name that looks like headings', 'name: a;from;to\nsize: 9'],
    ['a name of 40 emoji', `name: ${'🐍'.repeat(40)}\nsize: 9`],
  ])('with %s', (_, text) => expectSame(read(text).design));

  test('with any text that can be read', () => {
    fc.assert(
      fc.property(anyText, anyText, (note, text) => {
        const { design } = read(`note 1 ${note}\ntask 2 ${note}\ntask-text 2 ${text}`);
        if (design) expectSame(design);
      }),
      { numRuns: 1000 },
    );
  });
});

test('a board is refused if its file fits and an export would not', () => {
  const file = `size: 1000\n${everySquare((square) => `task-text ${square} a${'"'.repeat(600)}`)}`;
  expect(read(file).problems).toEqual([{ line: null, cause: 'too-much-text', mostBytes: LIMITS.bytes }]);
});
