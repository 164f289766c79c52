import { parse } from 'discord-markdown-parser';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOARDS } from '../../src/boards/builtin.js';
import { DICE } from '../../src/engine/die.js';
import { PRESETS } from '../../src/engine/rules.js';
import { formatChance, formatDuration } from '../../src/views/numbers.js';
import { drawEmojiGrid } from '../../src/views/play/grid.js';
import { describeProspects } from '../../src/views/play/prospects.js';
import { clip, escapeText } from '../../src/views/text.js';

test("a user's text parses as that text and nothing else", () => {
  const pieces = fc.constantFrom(
    ...'*_~`|\\[]()<>#-: \na1.'.split(''),
    '@everyone',
    '<@12345678901234567>',
    'https://a.bc',
    '<t:1>',
    '-# ',
    '</a:1>',
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 12 }), (parts) => {
      const nodes = parse(escapeText(parts.join(''), 300), 'extended');
      expect(nodes.filter(({ type }) => type !== 'text')).toEqual([]);
      expect(
        nodes
          .map(({ content }) => content)
          .join('')
          .replaceAll('\u200b', ''),
      ).toBe(clip(parts.join(''), 300));
    }),
    { numRuns: 1000 },
  );
});

test('the grid winds upward from the bottom left, and says where each jump leads', () => {
  expect(drawEmojiGrid(BOARDS.sprint, 0, new Map([[12, '🔴']])).split('\n')).toEqual([
    '`21→` ◽◽🐍◽◽🐍◽◽◽🏁',
    '`20←` ◽◽◽🐍🪜◽◽◽🔴◽',
    '` 1→` ◽◽🪜◽◽◽🪜◽◽◽',
    '-# 🪜 Ladders: 3→15, 7→19, 16→27',
    '-# 🐍 Snakes: 17→5, 23→10, 26→14',
  ]);
  expect(drawEmojiGrid({ size: 13, squares: [] })).toMatch(/^`13←` ◾◾◾◾◾◾◾🏁◽◽\n/);
});

test.each([
  [0, '1 to 100'],
  [125, '91 to 190'],
  [250, '151 to 250'],
])('a large board around square %d shows squares %s', (focus, shown) => {
  expect(drawEmojiGrid(BOARDS.odyssey, focus)).toContain(`Squares ${shown} of 250`);
});

test('what lies within one roll', () => {
  const course = { board: BOARDS.classic, rules: PRESETS.party, die: DICE.standard };
  expect(describeProspects({ setup: course, options: {} }, { position: 97, sixes: 2 })).toBe(
    'Ahead: **1** 🐍 to 78 · **3** 🏁 wins · **5** 🐍 to 78 · **6** back to the start',
  );
});

test('figures are not rounded into certainty', () => {
  expect([0, 1e-9, 0.5, 1 - 1e-9, 1].map(formatChance)).toEqual(['0.0%', '<0.1%', '50.0%', '>99.9%', '100.0%']);
  expect(formatDuration(5_430_000)).toBe('1 hour 30 minutes');
});

test('a name that runs right to left is kept apart from its neighbours, once', () => {
  expect(escapeText(escapeText('محمد', 20), 20)).toBe('\u2068محمد\u2069');
  expect(escapeText('Аня', 20)).toBe('Аня');
});
