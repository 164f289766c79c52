import fc from 'fast-check';
import { expect, test } from 'vitest';
import { act, decide } from '../../src/engine/decide.js';
import { rankSeats, replayEvents } from '../../src/engine/game.js';
import { addStepStarts } from '../../src/engine/move.js';
import { SQUARE_KINDS } from '../../src/engine/square.js';
import { makeRecord } from '../../src/records/record.js';
import { verifyRecord } from '../../src/records/verify.js';
import { anyCourse, begun, throwDie } from '../support/arbitraries.js';
import { seeded } from '../support/random.js';

const forAnyGame = (check) =>
  fc.assert(
    fc.property(anyCourse(), fc.integer({ min: 1, max: 5 }), fc.nat(), (course, players, seed) =>
      check(course, players, seeded(seed)),
    ),
    { numRuns: 200 },
  );

test('a move stays on the board, lets no square act twice, and moves only the mover and whom it bumps', () => {
  forAnyGame((course, players, random) => {
    const { game, roll } = begun(course, players);
    while (game.state.phase === 'playing' && game.state.rolls < 60) {
      const before = [...game.seats.values()].map(({ position }) => position);
      const { seat, from, to, steps } = roll(throwDie(course.die, random));
      const acted = addStepStarts(from, steps)
        .filter(({ kind }) => SQUARE_KINDS.includes(kind))
        .map((leg) => leg.from);
      expect(new Set(acted).size).toBe(acted.length);
      expect(steps.every((step) => step.to >= 0 && step.to <= course.board.size)).toBe(true);
      const others = before.map((position) => (course.rules.bump === 'start' && position === to ? 0 : position));
      expect([...game.seats.values()].map(({ position }) => position)).toEqual(others.with(seat, to));
      expect(game.state.winner).toBe(to === course.board.size ? seat : null);
    }
  });
});

test('turns come in the order of a table that skips frozen players one at a time', () => {
  forAnyGame((course, players, random) => {
    const { game, roll } = begun(course, players);
    const frozen = new Array(players).fill(0);
    for (let turn = 0; game.state.phase === 'playing' && game.state.rolls < 60; ) {
      expect(game.state.turn).toBe(turn);
      const { again, freeze } = roll(throwDie(course.die, random));
      frozen[turn] = freeze;
      if (!again) for (turn = (turn + 1) % players; frozen[turn] > 0; turn = (turn + 1) % players) frozen[turn]--;
    }
  });
});

test('under any actions, deciding changes nothing, and the log folds to the state and verifies', () => {
  forAnyGame((course, players, random) => {
    const { game, events } = begun(course, players);
    const types = [
      'roll',
      'roll',
      'roll',
      'roll',
      'roll',
      'roll',
      'miss',
      ...(course.rules.throw === 'pick' ? ['thrown', 'thrown', 'thrown'] : []),
      'pause',
      'resume',
      'resume',
      'join',
      'start',
      'open',
    ];
    for (let step = 0; step < 80; step++) {
      const type = random() < 0.02 ? 'leave' : types[Math.floor(random() * types.length)];
      const faces = (random() < 0.8 && game.seats.get(game.state.turn)?.thrown?.dice) || [
        throwDie(course.die, random),
        throwDie(course.die, random),
      ];
      const dice = course.rules.throw === 'pick' ? faces : undefined;
      const action = { type, seat: Math.floor(random() * players), roll: faces[step % 2], dice, why: 'left' };
      const before = JSON.stringify([game.state, [...game.seats]]);
      const decided = decide(game, action);
      expect(JSON.stringify([game.state, [...game.seats]])).toBe(before);
      if (game.state.phase === 'over') expect(decided).toEqual({ refused: 'over' });
      if (!decided.refused) events.push(...act(game, action));
    }
    const stored = JSON.parse(JSON.stringify(events));
    expect(replayEvents(game.setup, stored)).toEqual(game);
    expect(verifyRecord(makeRecord({ ...game, id: 'x' }, [...game.seats.keys()].map(String), stored)).ok).toBe(true);
  });
});

test('standings put the furthest first, the earlier of two on a square ahead, and leavers last', () => {
  const { game, roll } = begun(
    {
      board: { size: 30, squares: [] },
      rules: { overshoot: 'stay', six: 'none', jumps: 'once' },
      die: [1, 1, 1, 1, 1, 1],
    },
    4,
  );
  for (const face of [2, 4, 6, 5, 2]) roll(face);
  act(game, { type: 'leave', seat: 2, why: 'left' });
  expect(rankSeats(game)).toEqual([3, 1, 0, 2]);
});
