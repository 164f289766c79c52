import { expect, test } from 'vitest';
import { makePuzzle, PAR, PUZZLE_DIE } from '../../src/analysis/puzzle.js';
import { checkCourse } from '../../src/engine/faults.js';
import { deriveDice } from '../../src/records/seal.js';
import { move } from '../support/moves.js';

const diceFrom = (secret) => Array.from({ length: 30 }, (_, index) => deriveDice(secret, index + 1, 'day', PUZZLE_DIE));

test.each(Array.from({ length: 12 }, (_, index) => `seed ${index}`))('%s gives a short game with choices', (seed) => {
  const dice = diceFrom(seed);
  const { course, bestPicks } = makePuzzle('Daily', seed, dice);
  expect(checkCourse(course)).toEqual([]);
  expect(bestPicks.length).toBeGreaterThanOrEqual(PAR.least);
  expect(bestPicks.length).toBeLessThanOrEqual(PAR.most);
  expect(bestPicks.filter((face, index) => !dice[index].includes(face))).toEqual([]);
  expect(bestPicks.filter((face, index) => face < Math.max(...dice[index])).length).toBeGreaterThanOrEqual(2);
  expect(bestPicks.reduce((position, face) => move(course, { position, sixes: 0 }, face).to, 0)).toBe(
    course.board.size,
  );
  expect(JSON.stringify(course)).not.toContain(seed);
});

test('dice that suit no board still get one that can be played', () => {
  const { course } = makePuzzle('Daily', 'seed', new Array(30).fill([1, 1]));
  expect(course.board.squares).not.toEqual([]);
  expect(checkCourse(course)).toEqual([]);
});
