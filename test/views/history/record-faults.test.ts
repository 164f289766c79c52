import { expect, test } from 'vitest';
import { describeFault } from '../../../src/views/boards/faults.js';
import { describeRecordFault, RECORD_FAULT_SENTENCES } from '../../../src/views/history/verdict.js';

const fault = { cause: 'size', blame: [], size: 1 };

const FAULTS = [
  ['not-json', { line: 3 }, 'Line 3 is not JSON. Give the file as /snl verify or snl export wrote it.'],
  [
    'later-rules',
    { version: 9, known: 2 },
    'This game was played under version 9 of the rules, and this snl knows them up to version 2. Upgrade snl to check it.',
  ],
  ['not-an-object', { parserMessage: 'Invalid input' }, 'This is not a game record (top level: Invalid input).'],
  [
    'unknown-format',
    { expected: 'snl-record/1' },
    'This is not a game record (format: expected "snl-record/1"; a later format needs a later snl).',
  ],
  [
    'bad-field',
    { path: ['players', '1'], parserMessage: 'Invalid input' },
    'This is not a game record (players.1: Invalid input).',
  ],
  ['uncheckable-die', {}, 'The weights of a checkable die are whole numbers that add up to between 1 and 2^32.'],
  ['faulty-board', { fault }, `The record's board is faulty. ${describeFault(fault)}`],
  ['seal-missing', {}, 'The proof is missing: every game played in Discord has one.'],
  ['secret-altered', {}, 'The secret was altered: it does not match the published hash.'],
  ['secret-removed', {}, 'The secret was removed: a finished game reveals it.'],
  [
    'roll-against-secret',
    { number: 5, claimed: 6, due: 2 },
    'Roll 5 was altered: the record says 6, but the secret gives 2.',
  ],
  [
    'roll-against-log',
    { number: 5, claimed: 6, due: 2 },
    'Roll 5 was altered: the record says 6, but the log gives 2.',
  ],
  [
    'die-against-secret',
    { number: 5, which: 'second', claimed: 6, due: 2 },
    'The second die of roll 5 was altered: the record says 6, but the secret gives 2.',
  ],
  ['parts-against-secret', { number: 5, due: [2, 3] }, 'Roll 5 was altered: by the secret its dice show 2 + 3.'],
  ['gift-against-secret', { number: 9 }, 'Move 9 was altered: the secret gives another gift.'],
  ['draw-against-secret', { number: 9 }, 'Event 9 was altered: the secret draws other tasks.'],
  [
    'pick-of-neither',
    { number: 5, claimed: 6, dice: [2, 3] },
    'Roll 5 was altered: the record picks 6, but the dice show 2 and 3.',
  ],
  ['move-not-allowed', { number: 5 }, 'Move 5 was altered: the rules do not allow it at that point.'],
  ['move-against-rules', { number: 5 }, 'Move 5 was altered: the log differs from what the rules give.'],
  [
    'event-not-allowed',
    { number: 2, type: 'joined' },
    'Event 2 (joined) was altered: the rules do not allow it at that point.',
  ],
  [
    'event-against-rules',
    { number: 2, type: 'joined' },
    'Event 2 (joined) was altered: the log differs from what the rules give.',
  ],
  ['move-missing', { number: 5 }, 'Move 5 is missing from the list of moves.'],
  [
    'move-altered',
    { number: 5, roll: 3, claimed: { player: 'B', from: 1, to: 9 }, due: { player: 'A', from: 4, to: 7 } },
    'Move 5 was altered: the record takes "B" from 1 to 9, but a 3 takes "A" from 4 to 7.',
  ],
  ['move-added', { rolls: 40 }, 'Move 41 was added: the log has only 40 rolls.'],
  ['players-altered', { seats: 2 }, 'The players were altered: the log seats 2.'],
  ['winner-altered', { due: 'A' }, 'The winner was altered: the log gives "A".'],
  ['end-removed', {}, 'The end of the log was removed: only a finished game reveals its secret.'],
];

test.each(FAULTS)('%s', (cause, parameters, sentence) => {
  expect(describeRecordFault({ cause, ...parameters })).toBe(sentence);
});

test('every cause has an example here', () => {
  expect(FAULTS.map(([cause]) => cause).sort()).toEqual(Object.keys(RECORD_FAULT_SENTENCES).sort());
});
