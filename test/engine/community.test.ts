import { expect, test } from 'vitest';
import { act } from '../../src/engine/decide.js';
import { DICE } from '../../src/engine/die.js';
import { createGame, RULES_VERSION, rankSeats } from '../../src/engine/game.js';
import { PRESETS } from '../../src/engine/rules.js';

const board = {
  size: 20,
  squares: [
    { kind: 'freeze', at: 3, turns: 2 },
    { kind: 'ladder', at: 5, to: 20 },
    { kind: 'ladder', at: 4, to: 19 },
    { kind: 'snake', at: 1, to: 0 },
  ],
};

/** Three seats. Each action gives its refusal's cause, or the types of its events. */
function started(mode, rulesVersion = RULES_VERSION) {
  const game = createGame({
    board,
    rules: PRESETS.classic,
    die: DICE.standard,
    rulesVersion,
    mode: { wait: 10, finishers: 2, ...mode },
  });
  const send = (action) => {
    const events = act(game, { proof: game.seats.get(action.seat)?.waiting?.[0], ...action });
    return events.refused ?? events.map(({ type }) => type).join(' ');
  };
  for (const type of ['open', 'start', 'join', 'join', 'join']) send({ type });
  return {
    game,
    send,
    roll: (seat, roll, at, more) => send({ type: 'roll', seat, roll, at, ...more }),
    correct: (what, seat, to) => send({ type: 'correct', what, seat, to, reason: '' }),
  };
}

test('in a marathon a roll waits its time, a 6 does not, and a freeze adds waits', () => {
  const { roll } = started({ kind: 'marathon' });
  expect([
    roll(0, 2, 100),
    roll(0, 2, 109),
    roll(1, 6, 109),
    roll(1, 2, 109),
    roll(0, 1, 110),
    roll(0, 1, 139),
    roll(0, 6, 140),
  ]).toEqual(['rolled', 'too-early', 'rolled', 'rolled', 'rolled', 'too-early', 'rolled']);
});

test('a marathon ends at its last finisher, with the first as the winner; an undone finish does not count', () => {
  const { game, roll, correct } = started({ kind: 'marathon' });
  expect([
    roll(2, 5, 0),
    roll(2, 1, 99),
    correct('move', 2, 3),
    correct('undo', 2),
    roll(1, 5, 0),
    roll(0, 5, 0),
  ]).toEqual(['rolled finished', 'finished', 'finished', 'corrected', 'rolled finished', 'rolled finished ended']);
  expect(game.state).toMatchObject({ winner: 1, finishers: [1, 0] });
});

test('at the set time the furthest wins, and nobody if nobody has moved', () => {
  const winnerAfter = (rolls) => {
    const { game, roll, send } = started({ kind: 'marathon' });
    for (const [seat, face] of rolls) roll(seat, face, 0);
    send({ type: 'end', how: 'time' });
    return game.state.winner;
  };
  expect(
    [
      [],
      [
        [0, 2],
        [2, 4],
        [1, 4],
      ],
    ].map(winnerAfter),
  ).toEqual([null, 2]);
});

test('a correction keeps to the board, and to seats that it makes sense for', () => {
  const { send, correct, roll, game } = started({ kind: 'marathon' });
  expect([
    correct('move', 0, 20),
    correct('move', 0, -1),
    correct('move', 0, 0),
    correct('readmit', 0),
    roll(0, 2, 0),
  ]).toEqual(['off-board', 'off-board', 'corrected', 'still-playing', 'rolled']);
  send({ type: 'leave', seat: 0, why: 'kicked' });
  expect([correct('undo', 0), correct('readmit', 0), game.seats.get(0).position]).toEqual([
    'nothing-to-undo',
    'corrected',
    2,
  ]);
});

test('in a race each step waits for the one before', () => {
  const { roll, send } = started({ kind: 'race', rerolls: 1 });
  const step = (type) => send({ type, seat: 0 });
  const reroll = () => roll(0, 2, 0, { reroll: true });
  expect([step('submitted'), reroll(), roll(0, 4, 0), roll(0, 1, 0), step('approved'), step('rejected')]).toEqual([
    'no-task',
    'no-task',
    'rolled',
    'task-open',
    'no-proof',
    'no-proof',
  ]);
  expect([step('submitted'), step('submitted'), reroll(), step('rejected'), reroll(), reroll()]).toEqual([
    'submitted',
    'proof-waiting',
    'proof-waiting',
    'rejected',
    'rolled',
    'no-rerolls',
  ]);
  expect([step('submitted'), step('pause'), step('approved'), step('resume'), roll(0, 1, 0)]).toEqual([
    'submitted',
    'paused',
    'approved',
    'resumed',
    'rolled',
  ]);
  expect([step('pause'), step('submitted'), step('resume'), step('waived'), roll(0, 1, 19), roll(0, 1, 20)]).toEqual([
    'paused',
    'paused',
    'resumed',
    'waived',
    'too-early',
    'rolled',
  ]);
});

test('in a race a 6, an overshoot and a fall to the start bring no task, and the last square does', () => {
  const { game, roll, send, correct } = started({ kind: 'race', finishers: 9, rerolls: 0 });
  const task = (seat) => game.seats.get(seat).task;
  roll(0, 6, 0);
  roll(1, 1, 0);
  correct('move', 2, 19);
  expect([task(0), task(1), task(2), send({ type: 'waived', seat: 2 }), roll(2, 3, 0), task(2)]).toEqual([
    'none',
    'none',
    'open',
    'waived',
    'rolled',
    'none',
  ]);
  correct('move', 0, 0);
  const finish = (seat, face) => [roll(seat, face, 0), send({ type: 'waived', seat })];
  expect([finish(2, 1), finish(1, 5), finish(0, 5)]).toEqual([
    ['rolled', 'waived finished'],
    ['rolled', 'waived finished'],
    ['rolled', 'waived finished ended'],
  ]);
});

test('in a race only an approval finishes, and undoing one asks for new proof', () => {
  const { game, roll, send, correct } = started({ kind: 'race' });
  const step = (type, seat) => send({ type, seat });
  expect([roll(0, 5, 0), step('submitted', 0), step('rejected', 0), step('submitted', 0), step('approved', 0)]).toEqual(
    ['rolled', 'submitted', 'rejected', 'submitted', 'approved finished'],
  );
  expect([roll(1, 2, 0), correct('undo', 1), game.seats.get(1).task ?? 'none', game.state.finishers]).toEqual([
    'rolled',
    'corrected',
    'none',
    [0],
  ]);
  expect([correct('undo', 0), game.seats.get(0).task, game.state.finishers]).toEqual(['corrected', 'open', []]);
});

test.each([
  [1, [null, null, null, 2]],
  [2, [2, 2, 2, 2]],
])('under version %i of the rules, a halt after one finish has these winners: %j', (version, winners) => {
  const winnerAt = (how) => {
    const { game, roll, send } = started({ kind: 'marathon' }, version);
    roll(2, 5, 0);
    send({ type: 'end', how });
    return game.state.winner;
  };
  expect(['stopped', 'idle', 'gone', 'time'].map(winnerAt)).toEqual(winners);
});

test('undoing a move gives back the seat as it was, and goes no further', () => {
  const { game, roll, send, correct } = started({ kind: 'race' });
  roll(0, 2, 0);
  send({ type: 'submitted', seat: 0 });
  const { previous: _, ...before } = game.seats.get(0);
  expect([correct('move', 0, 9), correct('undo', 0), correct('undo', 0)]).toEqual([
    'corrected',
    'corrected',
    'nothing-to-undo',
  ]);
  expect(game.seats.get(0)).toEqual(before);
});

test('a race does not wait for a team that was removed', () => {
  const { roll, send } = started({ kind: 'race', finishers: 3 });
  const finish = (seat) => roll(seat, 5, 0) && send({ type: 'waived', seat });
  send({ type: 'leave', seat: 2, why: 'kicked' });
  expect([finish(0), finish(1)]).toEqual(['waived finished', 'waived finished ended']);
});

test('a race begun under rules version 2 keeps its ways', () => {
  const { game, roll, send, correct } = started({ kind: 'race', rerolls: 1 }, 2);
  expect([roll(0, 2, 0), roll(0, 2, 0, { reroll: true })]).toEqual(['rolled', 'rolled']);
  expect([send({ type: 'submitted', seat: 0 }), send({ type: 'rejected', seat: 0 })]).toEqual([
    'submitted',
    'rejected',
  ]);
  expect(send({ type: 'correct', what: 'reopen', seat: 0, proof: 8, reason: '' })).toBe('nothing-to-undo');
  roll(1, 2, 0);
  send({ type: 'leave', seat: 0, why: 'kicked' });
  correct('readmit', 0);
  expect(rankSeats(game)).toEqual([1, 0, 2]);
});
