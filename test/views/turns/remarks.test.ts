import { expect, test } from 'vitest';
import { BOARDS } from '../../../src/boards/builtin.js';
import { DICE } from '../../../src/engine/die.js';
import { PRESETS } from '../../../src/engine/rules.js';
import { commentOnMove, OCCASIONS, pickPhrase, tellLatestMoves, VARIETY } from '../../../src/views/turns/moves.js';
import { begun, throwDie } from '../../support/arbitraries.js';
import { move } from '../../support/moves.js';
import { seeded } from '../../support/random.js';
import { gameAfter, snapshotOf } from '../../support/turn-snapshots.js';

const COURSE = { board: BOARDS.classic, rules: PRESETS.classic, die: DICE.standard };
const PHRASES = OCCASIONS.flatMap((occasion) =>
  Array.from({ length: VARIETY }, (_, number) => pickPhrase(occasion, number)),
);

test.each([
  ['a plain move', 30, 2, 70, []],
  ['a short ladder', 34, 2, 70, []],
  ['a short snake', 54, 2, 70, []],
  ['a great ladder', 26, 2, 90, ['climb']],
  ['a long snake', 85, 2, 90, ['fall']],
  ['a great ladder into the lead', 26, 2, 70, ['climb', 'lead-taken']],
  ['a long snake out of the lead', 85, 2, 70, ['fall', 'lead-lost']],
  ['overtaking', 30, 3, 32, ['lead-taken']],
  ['drawing level', 30, 2, 32, []],
  ['overtaking at the start', 0, 3, 2, []],
  ["a stop beside a snake's head", 84, 2, 90, ['by-snake']],
  ['a stop one short', 97, 2, 50, ['by-finish']],
  ['staying there', 99, 2, 50, []],
  ['winning from behind', 97, 3, 99, []],
])('the remarks on %s', (_, from, roll, rival, occasions) => {
  const rolled = { from, roll, ...move(COURSE, { position: from, sixes: 0 }, roll) };
  expect(commentOnMove(COURSE.board, { rolled, number: 7, rival })).toEqual(
    occasions.map((name) => pickPhrase(name, 0)),
  );
});

test('no phrase serves twice', () => expect(new Set(PHRASES).size).toBe(PHRASES.length));

test.each([1, 2, 3, 4, 5])('in game %d a move always reads the same, and no board repeats a phrase', (seed) => {
  const { game, events, roll } = begun(COURSE, 4);
  const holders = ['Ana', 'Ben', 'Cy', 'Di'].map((name) => ({ kind: 'member', userId: '1', name }));
  const [random, firstTold] = [seeded(seed), []];
  while (game.state.turn !== null) {
    roll(throwDie(COURSE.die, random));
    const told = tellLatestMoves(snapshotOf(game, events, holders, { options: { style: 'emoji' } }));
    const lines = told.filter(({ isRoll }) => isRoll).map(({ line }) => line);
    firstTold.unshift(lines[0]);
    expect(lines).toEqual(firstTold.slice(0, lines.length));
    expect(PHRASES.filter((phrase) => lines.join().split(phrase).length > 2)).toEqual([]);
  }
  expect(PHRASES.some((phrase) => firstTold.join().includes(phrase))).toBe(true);
});

test('a lead is judged among those who were playing at the time', () => {
  const choices = { names: ['Ana', 'Ben', 'Cy'], board: BOARDS.classic };
  const before = tellLatestMoves(gameAfter([1, 4, 2, 2, 4], choices))[0];
  const after = tellLatestMoves(gameAfter([1, 4, 2, 2, 4, { type: 'leave', seat: 0, why: 'left' }], choices))[1];
  expect([before.line, after.line]).toEqual(new Array(2).fill('🔷 **Ben** rolled **4**: 14 → 18.'));
});
