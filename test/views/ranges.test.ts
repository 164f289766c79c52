import { expect, test } from 'vitest';
import { formatRanges } from '../../src/views/numbers.js';

test('neighbouring squares are joined into a range', () => {
  expect(formatRanges([1, 2, 3, 4, 9])).toBe('1–4, 9');
});

test('a list of more than a dozen ranges keeps its beginning and its end', () => {
  expect(formatRanges(Array.from({ length: 13 }, (_, index) => 2 * index))).toBe(
    '0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, …, 24',
  );
});
