import { expect, test } from 'vitest';
import { act } from '../../src/engine/decide.js';
import { DICE, isFair } from '../../src/engine/die.js';
import { createGame, rankSeats } from '../../src/engine/game.js';
import { findPreset, PRESETS } from '../../src/engine/rules.js';
import { makeRecord } from '../../src/records/record.js';
import { verifyRecord } from '../../src/records/verify.js';

const board = { name: 'Test', size: 30, squares: [{ kind: 'ladder', at: 5, to: 30 }] };
const ACTIONS = {
  bot: () => ({ type: 'join', computer: true }),
  roll: (seat, roll) => ({ type: 'roll', seat, roll }),
  auto: (seat, roll) => ({ type: 'roll', seat, roll, auto: true }),
  miss: (seat) => ({ type: 'miss', seat }),
  leave: (seat) => ({ type: 'leave', seat, why: 'left' }),
  stop: () => ({ type: 'end', how: 'stopped' }),
};

/** Plays a script such as "join, start, roll 0 3" in an opened game. */
function play(script, die = DICE.standard) {
  const game = createGame({ board, rules: PRESETS.plain, die, mode: { kind: 'turns' } });
  const results = `open, ${script}`.split(', ').map((step) => {
    const [type, ...numbers] = step.split(' ');
    return act(game, ACTIONS[type]?.(...numbers.map(Number)) ?? { type });
  });
  const events = results.filter(Array.isArray).flat();
  const verify = (log = events) =>
    verifyRecord(makeRecord({ ...game, id: '' }, [...'ABC'].slice(0, game.state.seats), log)).ok;
  return { game, events, verify, last: results.at(-1) };
}

const THREE = 'join, join, join, start';
const MISSED = 'miss 0, auto 0 1, roll 1 1, roll 2 1';

test.each([
  ['open', 'already-started'],
  ['start', 'nobody-seated'],
  ['join, roll 0 1', 'not-started'],
  [`${THREE}, start`, 'already-started'],
  [`${THREE}, resume`, 'not-paused'],
  [`${THREE}, pause, roll 0 1`, 'paused'],
  [`${THREE}, roll 1 1`, 'not-your-turn'],
  [`${THREE}, miss 1`, 'not-your-turn'],
  [`${THREE}, leave 1, leave 1`, 'out'],
])('%s is refused: %s', (script, refused) => expect(play(script).last).toMatchObject({ refused }));

test.each([
  ['join, join, join, leave 0', { phase: 'lobby', seats: 2 }],
  ['join, bot, leave 0', { ending: 'deserted', seats: 1 }],
  ['join, bot, join, leave 0, start', { began: 5, turn: 0, seats: 2 }],
  [`${THREE}, leave 0`, { phase: 'playing', turn: 1 }],
  [`${THREE}, leave 1`, { phase: 'playing', turn: 0 }],
  [`${THREE}, leave 1, roll 0 1`, { turn: 2 }],
  [`${THREE}, leave 0, leave 2`, { ending: 'default', winner: 1 }],
  ['join, bot, bot, start, leave 0', { ending: 'deserted', winner: null }],
  [`${THREE}, roll 0 3, stop`, { ending: 'stopped', winner: null }],
  [`${THREE}, ${MISSED}, miss 0`, { turn: 0 }],
  [`${THREE}, ${MISSED}, ${MISSED}, miss 0`, { turn: 1 }],
  [`${THREE}, ${MISSED}, ${MISSED}, roll 0 1, roll 1 1, roll 2 1, miss 0`, { turn: 0 }],
])('%s leads to %o, and verifies', (script, state) => {
  const { game, verify } = play(script);
  expect(game.state).toMatchObject(state);
  expect([game.seats.size, verify()]).toEqual([game.state.seats, true]);
});

test('seats move up when someone leaves the lobby', () => {
  expect([...play('join, bot, join, leave 0').game.seats].map(([seat, { computer }]) => [seat, computer])).toEqual([
    [0, true],
    [1, undefined],
  ]);
});

test.each(['won', 'default', 'deserted'])('a log cannot just claim the ending %s', (how) => {
  const { events, verify } = play(THREE);
  expect(verify([...events, { type: 'ended', how, winner: null }])).toBe(false);
});

test('the winner leads the standings, and whoever left is behind those at the start', () => {
  expect(rankSeats(play(`${THREE}, leave 0, roll 1 5`).game)).toEqual([1, 2, 0]);
});

test('a face that the die lacks, and a correction outside an event, are bugs', () => {
  expect(() => play('join, start, roll 0 1', DICE.even)).toThrow(RangeError);
  expect(() => act(play(THREE).game, { type: 'correct', what: 'move', seat: 0, to: 9 })).toThrow(RangeError);
});

test('presets and fair dice are recognised', () => {
  expect(Object.values(PRESETS).map(findPreset)).toEqual(Object.keys(PRESETS));
  expect([findPreset({ ...PRESETS.classic, jumps: 'chain' }), Object.values(DICE).filter(isFair)]).toEqual([
    undefined,
    [DICE.standard],
  ]);
});
