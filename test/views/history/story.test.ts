import { expect, test } from 'vitest';
import { describeStory } from '../../../src/views/turns/story.js';

const players = ['Ana', 'Ben', 'Cy'].map((name, seat) => ({ seat, holder: { name } }));
const snapshot = { game: { setup: { board: {} }, options: {}, state: { winner: 0 } }, players };

test.each([
  [
    [2, 0.5, -3],
    [/Luckiest.*Ana.*saved 2\.0 turns/, /Unluckiest.*Cy.*lost 3\.0 turns/],
  ],
  [
    [-8.8, -12],
    [/Least unlucky.*Ana.*lost 8\.8/, /Unluckiest.*Ben.*lost 12\.0/],
  ],
  [
    [1, 4],
    [/Luckiest.*Ben.*saved 4\.0/, /Least lucky.*Ana.*saved 1\.0/],
  ],
  [
    [-0.01, 4],
    [/Luckiest.*Ben/, /Least lucky.*Ana.*had average luck/],
  ],
  [
    [-1, -2, null],
    [/Least unlucky.*Ana/, /Unluckiest.*Ben/],
  ],
  [
    [null, 1, 2],
    [/Luckiest.*Cy/, /Least lucky.*Ben/],
  ],
  [[-1, null], [/\*\*Luck:.*Ana.*lost 1\.0/]],
  [[3], [/\*\*Luck:.*Ana.*saved 3\.0/]],
  [[1.01, 1.02], [/Luck:\*\* even.*saved 1\.0/]],
  [[null, null], []],
])('the luck %j', (luck, lines) =>
  expect(describeStory(snapshot, { luck, givenAway: [], points: [{}] })).toEqual(
    lines.map((words) => expect.stringMatching(words)),
  ),
);
