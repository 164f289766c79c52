import { expect, test } from 'vitest';
import { fillTemplate } from '../../src/pictures/text.js';
import { makeBoardLabels, makeHeatLabels, makeLengthsLabels, makeStoryLabels } from '../../src/views/picture-labels.js';

const ANALYSIS = { histogram: { width: 1000, shares: [0.2, 0.5, 0.3] }, medianTurns: 1500, percentile95Turns: 2834 };
const labelsOf = (axis) => axis.ticks.map(({ label }) => label);

test.each([
  ['fallbackHeading', {}, 'Snakes and Ladders'],
  ['start', {}, 'START'],
  ['teleport', { square: 48 }, 'to 48'],
  ['roll', { name: 'Ana', roll: 4 }, 'Ana rolled 4'],
  ['rollWithoutName', { roll: 4 }, 'rolled 4'],
])("a board's label %s", (label, values, text) => {
  expect(fillTemplate(makeBoardLabels()[label], values)).toBe(text);
});

test('a heat map says what it shows', () => {
  expect(makeHeatLabels([])).toMatchObject({
    heading: 'Where players land',
    caption: 'Times that one player is on each square in a game',
  });
});

test.each([
  [0, 'never'],
  [0.5, '0.50'],
  [12.34, '12.3'],
  [1_234_567, '1.23M'],
  [2e15, '2e+15'],
])('a square that is landed on %d times is labelled %s', (times, label) => {
  expect(makeHeatLabels([times]).squares).toEqual([label]);
});

test('a chart of lengths names its two marks', () => {
  expect(makeLengthsLabels(ANALYSIS)).toMatchObject({
    heading: 'How long one player takes',
    unit: 'turns',
    median: 'half within 1.5K',
    percentile95: '95% within 2.83K',
  });
});

test('counts are marked in round steps', () => {
  expect(labelsOf(makeLengthsLabels(ANALYSIS).across)).toEqual(['0', '500', '1K', '1.5K', '2K', '2.5K', '3K']);
});

test('shares are marked in percent', () => {
  expect(labelsOf(makeLengthsLabels(ANALYSIS).up)).toEqual(['0%', '20%', '40%']);
});

test("a game's chart names its turning point", () => {
  expect(makeStoryLabels({ points: [{ roll: 40 }] })).toMatchObject({
    heading: 'Chance of winning, roll by roll',
    unit: 'rolls',
    turningPoint: 'turning point',
  });
});

test('a very short game is marked at whole rolls only', () => {
  expect(labelsOf(makeStoryLabels({ points: [{ roll: 2 }] }).across)).toEqual(['0', '1', '2']);
});
