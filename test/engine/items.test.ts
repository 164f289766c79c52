import { expect, test } from 'vitest';
import { listSeatChoices } from '../../src/engine/choice.js';
import { act } from '../../src/engine/decide.js';
import { DICE } from '../../src/engine/die.js';
import { isGift, makeItem } from '../../src/engine/items.js';
import { PRESETS } from '../../src/engine/rules.js';
import { makeSquare } from '../../src/engine/square.js';
import { begun } from '../support/arbitraries.js';

/** From 5 a short way by 6 and 7, and a long one by 8 to 12. Both lead to 13. */
const FORK = { 5: [6, 8], 7: [13] };

const split = (list = '') =>
  list
    .split(', ')
    .filter(Boolean)
    .map((entry) => entry.split(' '));
const toItems = (list) => split(list).map(([kind, squares]) => makeItem(kind, squares && Number(squares)));

/** A game of 20 squares in which each seat is `[square, items]`. It is the first one's turn. */
function table(squares, seats, rules = {}) {
  const board = {
    name: 'Items',
    size: 20,
    squares: split(squares).flatMap(([kind, ...numbers]) =>
      kind === 'fork' ? [] : makeSquare(kind, numbers.map(Number)),
    ),
    ...(squares.includes('fork') && { paths: FORK }),
  };
  const { game } = begun({ board, rules: { ...PRESETS.plain, ...rules }, die: DICE.standard }, seats.length);
  for (const [seat, [position, items]] of seats.entries())
    game.seats.set(seat, { ...game.seats.get(seat), position, items: toItems(items) });
  const move = (details) => act(game, { type: 'roll', seat: game.state.turn, gift: makeItem('swap'), ...details });
  return {
    game,
    move,
    boost: (way) => move({ roll: 3, boost: true, way }),
    play: (kind, target = 1, seat = game.state.turn) =>
      act(game, { type: 'played', seat, item: makeItem(kind), target }),
    /** Each seat as its square and the kinds of its items. */
    state: () =>
      [...game.seats.values()].map(({ position, items = [] }) =>
        [position, ...items.map(({ kind }) => kind)].join(' '),
      ),
  };
}

test.each([
  ['a snake', 'snake 7 2', 'shield', {}, '7'],
  ['one snake for each shield', 'snake 7 2', 'shield, shield', {}, '7 shield'],
  ['no ladder', 'ladder 7 15', 'shield', {}, '15 shield'],
  ['a snake at the top of a ladder', 'ladder 7 15, snake 15 1', 'shield', { jumps: 'chain' }, '15'],
  ['no snake that would not act', 'ladder 7 15, snake 15 1', 'shield', {}, '15 shield'],
  ['no teleport backwards', 'teleport 2 7', 'shield', {}, '2 shield'],
  ['no stop', 'stop 6, snake 7 2', 'shield', {}, '6 shield'],
  ['a snake on a branch', 'fork, snake 7 2', 'shield', {}, '7'],
])('a shield and a 3 from 4: it stops %s', (_, squares, items, rules, after) => {
  const { move, state } = table(squares, [[4, items]], rules);
  move({ roll: 3 });
  expect(state()).toEqual([after]);
});

test('a shield stops the snake after a bounce off the finish, and is kept by a winner', () => {
  const results = [4, 2].map((roll) => {
    const { move, state } = table('snake 18 2', [[18, 'shield']], { overshoot: 'bounce' });
    move({ roll });
    return state()[0];
  });
  expect(results).toEqual(['18', '20 shield']);
});

test.each([
  ['plain squares', '', [4, 'boost'], {}, '7', 0],
  ['a ladder', 'ladder 7 15', [4, 'boost'], {}, '15', 0],
  ['a snake', 'snake 7 2', [4, 'boost'], {}, '2', 0],
  ['a snake with a shield', 'snake 7 2', [4, 'boost, shield'], {}, '7', 0],
  ['a stop', 'stop 6', [4, 'boost'], {}, '6', 0],
  ['a spring', 'spring 7', [4, 'boost'], {}, '10', 0],
  ['a freeze, which ends the turn', 'freeze 7 1', [4, 'boost'], {}, '7', 1],
  ['a gift, for which it makes room', 'gift 7', [4, 'boost, push, push'], {}, '7 push push swap', 0],
  ['the start, with no 6 needed', '', [0, 'boost'], { enter: 'six' }, '3', 0],
  ['the finish', '', [17, 'boost'], {}, '20', null],
  ['past the finish: stay', '', [18, 'boost'], {}, '18', 0],
  ['past the finish: bounce', '', [18, 'boost'], { overshoot: 'bounce' }, '19', 0],
  ['past the finish: win', '', [18, 'boost'], { overshoot: 'win' }, '20', null],
])('a boost and %s', (_, squares, seat, rules, after, turn) => {
  const { boost, state, game } = table(squares, [seat, [1]], rules);
  boost();
  expect([state()[0], game.state.turn]).toEqual([after, turn]);
});

test('a boost at a fork offers both ways, and is paid for once', () => {
  const { game, boost, state } = table('fork', [[4, 'boost, boost'], [1]]);
  const thrown = { roll: 3, boost: true };
  expect(listSeatChoices(game.setup, game.seats.get(0), thrown).map(({ to }) => to)).toEqual([7, 9]);
  act(game, { type: 'thrown', seat: 0, ...thrown });
  boost(1);
  expect(state()[0]).toBe('9 boost');
});

test.each([
  ['plain squares', '', [10], '7'],
  ['a snake, which does not act', 'snake 7 2', [10], '7'],
  ['a ladder, which does not act', 'ladder 7 15', [10], '7'],
  ['a gift, which gives nothing', 'gift 7', [10], '7'],
  ['the start', '', [2], '0'],
  ['a stop that was passed', 'stop 9', [10], '9'],
  ['a shield', '', [10, 'shield, boost'], '10 boost'],
  ['the top of a branch', 'fork', [9], '4'],
  ['the last square before the finish', '', [19], '16'],
])('a push and %s', (_, squares, rival, after) => {
  const { play, state, game } = table(squares, [[1, 'push'], rival]);
  play('push');
  expect([...state(), game.state.turn]).toEqual(['1', after, 0]);
});

test.each([
  [0, 13, '5'],
  [1, 13, '10'],
])('a push goes back the way %i that its target came', (way, square, after) => {
  const { move, play, state } = table('fork', [[way === 0 ? 5 : 10], [1, 'push']]);
  move({ roll: 3 });
  expect(state()[0]).toBe(String(square));
  play('push', 0);
  expect(state()[0]).toBe(after);
});

test.each([
  ['plain squares', '', [3], [10], ['10', '3']],
  ['a snake and a ladder, which do not act', 'ladder 3 15, snake 10 2', [3], [10], ['10', '3']],
  ['a stop between them', 'stop 6', [3], [10], ['10', '3']],
  ['the other branch', 'fork', [9], [7], ['7', '9']],
  ['a shield, which does not help', '', [3], [10, 'shield'], ['10', '3 shield']],
  ['the start and the last square before the finish', '', [0], [19], ['19', '0']],
])('a swap and %s', (_, squares, [own], rival, after) => {
  const { play, state } = table(squares, [[own, 'swap'], rival]);
  play('swap');
  expect(state()).toEqual(after);
});

test.each([
  ['a push at the start', '', [0], (it) => it.play('push'), 'bad-target'],
  ['a push on a stop', 'stop 9', [9], (it) => it.play('push'), 'bad-target'],
  ['a swap on one square', '', [4], (it) => it.play('swap'), 'bad-target'],
  ['oneself', '', [9], (it) => it.play('push', 0), 'bad-target'],
  ['a seat that nobody has', '', [9], (it) => it.play('push', 7), 'bad-target'],
  ['a shield', '', [9], (it) => it.play('shield'), 'no-item'],
  ['an item that is not held', '', [9], (it) => it.boost(), 'no-item'],
  ['an item out of turn', '', [9, 'push'], (it) => it.play('push', 0, 1), 'not-your-turn'],
])('%s is refused, and costs nothing', (_, squares, rival, attempt, cause) => {
  const it = table(squares, [[4, 'push, swap, shield'], rival]);
  const before = it.state();
  expect([attempt(it).refused, it.state()]).toEqual([cause, before]);
});

test('one item is played before each roll, also the one that a 6 earns', () => {
  const { play, move, boost, state } = table('', [[1, 'push, push, boost'], [15]], { six: 'again' });
  play('push');
  expect([play('push').refused, boost().refused]).toEqual(['item-played', 'item-played']);
  move({ roll: 6 });
  play('push');
  expect(state()).toEqual(['7 boost', '9']);
});

test.each([
  ['ending on it', 'gift 7', '', '7 swap'],
  ['the top of a ladder', 'ladder 7 15, gift 15', '', '15 swap'],
  ['passing it', 'gift 6', '', '7'],
  ['a full hand', 'gift 7', 'push, push, push', '7 push push push'],
])('a gift and %s', (_, squares, items, after) => {
  const { move, state } = table(squares, [[4, items]]);
  move({ roll: 3 });
  expect(state()).toEqual([after]);
});

test('staying on a gift gives no other', () => {
  const { move, state } = table('gift 18', [[18]]);
  move({ roll: 5 });
  expect(state()).toEqual(['18']);
});

test.each([
  ['snake 14 2', [7]],
  ['', [7, 14]],
  ['gift 3', [3]],
])('power-ups with "%s" has gifts on %j', (squares, gifts) => {
  const { setup } = table(squares, [[0]], PRESETS['power-ups']).game;
  expect([...new Array(21).keys()].filter((square) => isGift(setup, square))).toEqual(gifts);
});
