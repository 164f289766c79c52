import { expect, test } from 'vitest';
import * as snl from '../../src/library/index.js';
import { describeFault } from '../../src/views/boards/faults.js';
import { describeRecordFault } from '../../src/views/history/verdict.js';

const jump = (kind) => (at, to) => ({ kind, at, to });
const [ladder, snake, teleport] = ['ladder', 'snake', 'teleport'].map(jump);

function faultsOf(size, squares, dice) {
  try {
    new snl.Game({ players: ['A', 'B'], board: { name: 'Board', size, squares }, dice });
    return [];
  } catch (error) {
    return error.faults;
  }
}

test.each([
  [['size'], 1, []],
  [['not-whole'], 30, [ladder(4.5, 9)]],
  [['off-board'], 30, [ladder(4, 31)]],
  [['size', 'off-any-board'], 1, [snake(4, -1)]],
  [['ladder-not-up'], 30, [ladder(9, 4)]],
  [['snake-not-down'], 30, [snake(4, 9)]],
  [['teleport-to-itself'], 30, [teleport(4, 4)]],
  [['freeze-without-turns'], 30, [{ kind: 'freeze', at: 4, turns: 0 }]],
  [['on-start'], 30, [ladder(0, 9)]],
  [['on-finish'], 30, [snake(30, 9)]],
  [['shared-start'], 30, [ladder(9, 14), snake(9, 2)]],
  [['loop'], 30, [ladder(14, 28), snake(28, 14)]],
  [['trapped-by-squares'], 30, [10, 11, 12, 13, 14, 15].map((head) => snake(head, 2))],
  [['trapped-by-rules'], 31, [], { roll: () => 2, weights: [0, 1] }],
])('the causes %j (%#)', (causes, size, squares, dice = undefined) => {
  expect(faultsOf(size, squares, dice).map(({ cause }) => cause)).toEqual(causes);
});

test('a fault has a cause, the squares to blame and a message, and nothing else', () => {
  const square = ladder(9, 4);
  const message = describeFault({ cause: 'ladder-not-up', square });
  expect(faultsOf(30, [square])).toStrictEqual([{ cause: 'ladder-not-up', blame: [square], message }]);
});

test('verify gives the problem of an altered record in words', () => {
  const record = new snl.Game({ players: ['A', 'B'] }).toRecord();
  const problem = describeRecordFault({ cause: 'winner-altered', due: null });
  expect(snl.verify({ ...record, winner: 'A' })).toStrictEqual({ ok: false, problem });
});

test('verify gives the problem of a value that is no record in words', () => {
  const problem = describeRecordFault({ cause: 'unknown-format', expected: 'snl-record/1' });
  expect(snl.verify({ format: 'snl-record/2' })).toStrictEqual({ ok: false, problem });
});
