import { expect, test } from 'vitest';
import { describeFault, FAULT_SENTENCES } from '../../../src/views/boards/faults.js';

const jump = (kind) => (at, to) => ({ kind, at, to });
const [ladder, snake, teleport] = ['ladder', 'snake', 'teleport'].map(jump);

const FAULTS = [
  ['size', { size: 1 }, 'The size is 1. Use a whole number from 2 up.'],
  ['not-whole', { square: ladder(4.5, 9), value: 4.5 }, 'The ladder 4.5→9 holds 4.5, which is not a whole number.'],
  [
    'off-board',
    { square: ladder(31, 35), ends: [31, 35], size: 30 },
    'The ladder 31→35 is off the board at 31 and 35. The squares are 1 to 30.',
  ],
  [
    'off-any-board',
    { square: snake(4, -1), ends: [-1] },
    'The snake 4→-1 is off the board at -1. The squares are numbered from 1.',
  ],
  ['ladder-not-up', { square: ladder(9, 4) }, 'The ladder 9→4 does not go up. Swap its ends, or make it a snake.'],
  ['snake-not-down', { square: snake(4, 9) }, 'The snake 4→9 does not go down. Swap its ends, or make it a ladder.'],
  ['teleport-to-itself', { square: teleport(4, 4) }, 'The teleport 4→4 has both ends on one square. Move one of them.'],
  [
    'freeze-without-turns',
    { square: { kind: 'freeze', at: 4, turns: 0 } },
    'The freeze on 4 costs no turn. Give it 1 or more.',
  ],
  ['on-start', { square: ladder(0, 9) }, 'The ladder 0→9 starts on 0, the start, where nothing may. Move it.'],
  [
    'on-finish',
    { square: teleport(4, 30), size: 30 },
    'The teleport 4→30 starts on 30, the finish, where nothing may. Move it.',
  ],
  [
    'shared-start',
    { first: teleport(4, 9), second: snake(9, 2), start: 9 },
    'The teleport 4→9 and the snake 9→2 both start on 9. Move or remove one.',
  ],
  [
    'path-off-board',
    { path: { at: 4, targets: [5, 40] }, size: 30 },
    'The path 4→5/40 is off the board. Use whole numbers from 1 to 30.',
  ],
  [
    'path-not-forward',
    { path: { at: 4, targets: [2] } },
    'The path 4→2 must lead to numbers higher than 4. To lead back, use a snake.',
  ],
  [
    'too-many-ways',
    { from: 4, roll: 6, most: 10 },
    'From square 4, a roll of 6 can go more than 10 ways. Move the forks there further apart.',
  ],
  ['loop', { route: [14, 28, 14] }, 'Ladders and snakes form a loop: 14→28→14. Move one end.'],
  [
    'trapped-by-squares',
    { trapped: [0, 1, 2], blame: [snake(3, 1), snake(4, 2)] },
    'The finish cannot be reached from 0–2 with these rules and this die. Move or remove one of: snake 3→1, snake 4→2.',
  ],
  [
    'trapped-by-rules',
    { trapped: [0, 2, 4] },
    'The finish cannot be reached from 0, 2, 4 with these rules and this die. Change the die or the rules.',
  ],
];

test.each(FAULTS)('%s', (cause, parameters, sentence) => {
  expect(describeFault({ cause, ...parameters })).toBe(sentence);
});

test('every cause has an example here', () => {
  expect(FAULTS.map(([cause]) => cause).sort()).toEqual(Object.keys(FAULT_SENTENCES).sort());
});
