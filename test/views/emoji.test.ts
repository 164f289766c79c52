import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatTaskLines } from '../../src/views/events/race/tasks.js';
import { countEmoji, hasRoomForEmoji, limitEmoji } from '../../src/views/layout.js';
import { MAX_EMOJI } from '../../src/views/message.js';
import { escapeText, formatName, formatTitle, joinLines } from '../../src/views/text.js';

test.each([
  ["a member's name", formatName, '🔥🔥 Ana 🇺🇦✨'],
  ["a board's name", formatTitle, '🌴🐍 Jungle 🪜👨‍👩‍👧‍👦🌴'],
  ['a note', (text) => escapeText(text, 100), '🎉🎉🎉 Halfway 🎉🎉🎉'],
  ["a task's title", (text) => formatTaskLines(3, { title: text }), 'Catch 🐟🐠🐡'],
  ["a task's text", (text) => formatTaskLines(3, { title: 'Fish', text }), `Collect ${'🐟'.repeat(20)}`],
])('%s keeps its emoji', (_, show, text) => expect(show(text)).toContain(text));

test("an ellipsis stands for the emoji beyond a text's share", () =>
  expect(formatName(`${'🔥'.repeat(8)} Ana`)).toBe(`${'🔥'.repeat(5)}… Ana`));

test('a message keeps all its words and no more emoji than clients draw', () => {
  const text = joinLines(...new Array(12).fill(`${'🐟'.repeat(30)} fish`));
  expect([countEmoji(text), text.match(/fish/g).length, hasRoomForEmoji(text)]).toEqual([MAX_EMOJI, 12, false]);
});

test('an emoji of several parts takes the room of one', () =>
  expect(hasRoomForEmoji('👨‍👩‍👧‍👦'.repeat(199))).toBe(true));

test("a task's line of backticks is shown", () =>
  expect(formatTaskLines(3, { title: 'Run', text: '```\ngo\n```' })).toContain('> \\`\\`\\`\n> go\n> \\`\\`\\`'));

test('emoji are counted as Unicode divides a text', () => {
  const units = ['a', ' ', '7', '©', 'é', 'कि', '🐍', '❤️', '👍🏽', '👨‍👩‍👧‍👦', '🏳️‍🌈', '🇺🇦', '7️⃣', '🏴󠁧󠁢󠁳󠁣󠁴󠁿'];
  const segmenter = new Intl.Segmenter('en');
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...units), maxLength: 40 }), (text) => {
      const emoji = [...segmenter.segment(text)].filter(({ segment }) => units.indexOf(segment) > 5 || segment === '©');
      expect([countEmoji(text), countEmoji(limitEmoji(text, 3))]).toEqual([emoji.length, Math.min(3, emoji.length)]);
    }),
  );
});
