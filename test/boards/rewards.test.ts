import { expect, test } from 'vitest';
import { readDesign } from '../../src/boards/read.js';
import { formatReward, parseReward } from '../../src/boards/rewards.js';
import { FORMATS, writeDesign } from '../../src/boards/write.js';
import { DICE } from '../../src/engine/die.js';
import { PRESETS } from '../../src/engine/rules.js';

test.each([
  ['shield', 'shield'],
  [' A Shield. ', 'shield'],
  ['🛡️', 'shield'],
  ['⚡ Boost +5', 'boost 5'],
  ['boost', 'boost 3'],
  ['Push 2 squares', 'push 2'],
  ['push -2', 'push 2'],
  ['Free re-roll!', 'reroll'],
  ['push back 3', 'push 3'],
  ['1x skip token', 'skip'],
  ['Swap (first team only)', 'swap first'],
  ['first: boost ５', 'boost 5 first'],
  ['Escudo', 'shield'],
  ['Schubs 4 zuerst', 'push 4 first'],
])('the reward "%s" is %s', (text, reward) => {
  expect(formatReward(parseReward(text))).toBe(reward);
});

test.each([
  '',
  '500k',
  'Dragon shield',
  '2 skips',
  'skip 2',
  'shield 2',
  'boost 0',
  'boost 21',
  'boost 1.5',
  'boost 5%',
  'shield, skip',
  '🛡️⚡',
  'boost -2',
  'shield (second team)',
])('"%s" is no reward', (text) => {
  expect(parseReward(text)).toBeUndefined();
});

const read = (text) => readDesign(text, { rules: PRESETS.quick, die: DICE.standard });

const LINES = `size 12
gift 7
task 2 Bake
task-reward 2 shield
option 2 Boil
option-reward 2 boost 5 first
pool easy Fish
pool-reward easy skip
pool easy Hunt
draw 5 easy
task-reward 5 push`;

test.each(Object.keys(FORMATS))('gifts and rewards read back from %s', (format) => {
  const { design } = read(LINES);
  expect([
    design.board.squares,
    design.tasks[2].options[0].reward,
    design.tasks[5].reward,
    design.pools[0].tasks[0].reward,
  ]).toEqual([
    [{ kind: 'gift', at: 7 }],
    { kind: 'boost', squares: 5, firstOnly: true },
    { kind: 'push', squares: 3 },
    { kind: 'skip' },
  ]);
  expect(read(writeDesign(design, format)).design).toEqual(design);
});

const sheetWith = (heading, ...cells) =>
  read(`Square,Task,${heading}\n${cells.map((cell, row) => `${row + 1},Deed number ${row + 1},${cell}`).join('\n')}`);

test.each(['Reward', 'Recompensa'])(
  'a column headed %s gives rewards, and names the cells that it cannot read',
  (heading) => {
    const { design, remarks } = sheetWith(heading, 'shield', '', '-', 'reroll first', 'a cookie');
    expect(Object.values(design.tasks).map(({ reward }) => reward?.kind)).toEqual([
      'shield',
      undefined,
      undefined,
      'reroll',
      undefined,
    ]);
    expect(remarks).toContainEqual({ cause: 'rewards-unread', squares: [5] });
  },
);

test.each([
  ['Reward', ['5m gp', 'Dragon shield', 'A bond'], undefined],
  ['Reward', ['5m gp', 'shield', 'A bond'], 'reward'],
  ['Bonus', ['boost', 'shield', ''], 'reward'],
])('under %s, %j gives no reward unasked', (heading, cells, suggestion) => {
  const { design, columns } = sheetWith(heading, ...cells);
  expect([Object.values(design.tasks).some(({ reward }) => reward), columns[2].use, columns[2].suggestion]).toEqual([
    false,
    'ignore',
    suggestion,
  ]);
});

test('"Gift" above a board is its name, and "Gifts:" is a list', () => {
  expect(read('Gift\n4 14\nGifts: 7, 9').design.board).toMatchObject({
    name: 'Gift',
    squares: [{ kind: 'ladder' }, { kind: 'gift', at: 7 }, { kind: 'gift', at: 9 }],
  });
});
