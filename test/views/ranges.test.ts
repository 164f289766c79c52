import { expect, test } from 'vitest';
import { ranges } from '../../src/views/ranges.js';

test('neighbouring squares are joined into a range', () => {
  expect(ranges([1, 2, 3, 4, 9])).toBe('1–4, 9');
});

test('a list of more than a dozen ranges keeps its beginning and its end', () => {
  expect(ranges(Array.from({ length: 13 }, (_, index) => 2 * index))).toBe(
    '0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, …, 24',
  );
});
