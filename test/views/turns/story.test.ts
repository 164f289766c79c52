import { expect, test } from 'vitest';
import { describeStory, makeStoryPictures } from '../../../src/views/turns/story.js';
import { gameAfter, TINY } from '../../support/turn-snapshots.js';

const WON = gameAfter([2, 1, 4], { board: TINY });

const STORY = {
  points: [
    { roll: 0, chances: [0.5, 0.5] },
    { roll: 3, chances: [1, 0] },
  ],
  turningPoint: { roll: 1, event: WON.recent.entries[4].event, before: 0.5, after: 0.75 },
  luck: [2, -1],
  givenAway: [null, null],
};

test('a story begins with its turning point', () => {
  expect(describeStory(WON, STORY)[0]).toBe(
    '**Turning point, roll 1:** 🔴 **Ana** rolled **2**: 0 → 2. That took 🔴 **Ana** from 50.0% to 75.0%.',
  );
});

test('a story goes on to the player with the most luck, and then the one with the least', () => {
  expect(describeStory(WON, STORY).slice(1).join(' ')).toMatch(/Ana.*Ben/);
});

test("the chart's alt text has each player's best chance", () => {
  expect(makeStoryPictures(WON, STORY)).toMatchObject([
    { alt: "A chart of each player's chance of winning, roll by roll. Ana peaked at 100.0%. Ben peaked at 50.0%." },
  ]);
});

test('a player alone gets no chart', () => {
  expect(makeStoryPictures(gameAfter([6], { board: TINY, names: ['Ana'] }), STORY)).toEqual([]);
});
