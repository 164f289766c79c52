import fc from 'fast-check';
import { act } from '../../src/engine/decide.js';
import { DICE, pickFace, sumWeights } from '../../src/engine/die.js';
import { checkBoard, checkCourse } from '../../src/engine/faults.js';
import { createGame } from '../../src/engine/game.js';
import { makeItem } from '../../src/engine/items.js';
import { RULE_OPTIONS } from '../../src/engine/rules.js';
import { makeSquare, SQUARE_KINDS } from '../../src/engine/square.js';

/** These rules and boards have no gifts, so that a move depends only on its square and its roll. */
export const anyRules = fc.record(
  Object.fromEntries(
    Object.entries(RULE_OPTIONS)
      .filter(([name]) => name !== 'gifts')
      .map(([name, values]) => [name, fc.constantFrom(...values)]),
  ),
  { noNullPrototype: true },
);

export const ALL_RULES = RULE_OPTIONS.overshoot.flatMap((overshoot) =>
  RULE_OPTIONS.six.flatMap((six) => RULE_OPTIONS.jumps.map((jumps) => ({ overshoot, six, jumps }))),
);

/** A sound board: each drawn square is kept unless it would be a fault. */
export const anyBoard = (maxSize = 60, maxSquares = 20) =>
  fc
    .tuple(
      fc.integer({ min: 2, max: maxSize }),
      fc.array(fc.tuple(fc.constantFrom(...SQUARE_KINDS.filter((kind) => kind !== 'gift')), fc.nat(), fc.nat()), {
        maxLength: maxSquares,
        size: 'max',
      }),
    )
    .map(([size, drawn]) => {
      const squares = [];
      for (const [kind, at, other] of drawn) {
        const square = makeSquare(kind, [at % size, kind === 'freeze' ? 1 + (other % 3) : other % (size + 1)]);
        if (checkBoard({ size, squares: [...squares, square] }).length === 0) squares.push(square);
      }
      return { name: 'Random', size, squares };
    });

/** The same with up to three forks, each with two branches that join again, or with a shortcut. */
export const anyForkedBoard = (maxSize = 40, maxSquares = 12) =>
  fc
    .tuple(
      anyBoard(maxSize, maxSquares).filter(({ size }) => size > 5),
      fc.array(fc.tuple(fc.nat(), fc.nat(6), fc.nat(6)), { minLength: 1, maxLength: 3 }),
    )
    .map(([board, drawn]) => {
      const paths = {};
      for (const [start, first, second] of drawn) {
        const at = 1 + (start % (board.size - 3));
        const other = Math.min(at + 2 + first, board.size);
        paths[at] = [at + 1, other];
        if (second > 0 && other + second <= board.size) paths[other - 1] ??= [other + second];
      }
      return { ...board, paths };
    });

const FAIR_DICE = [2, 4, 8, 20].map((sides) => new Array(sides).fill(1));

export const anyCourse = (board = anyBoard(), die = fc.constantFrom(...Object.values(DICE), ...FAIR_DICE, [2, 1])) =>
  fc
    .record({ board, rules: anyRules, die }, { noNullPrototype: true })
    .filter((course) => checkCourse(course).length === 0);

export const throwDie = (die, random) => pickFace(die, random() * sumWeights(die));

/** A game in turns that has begun, with its log. Where a roll is two dice, they are a double unless given. */
export function begun(course, players) {
  const game = createGame({ ...course, mode: { kind: 'turns' } });
  const actions = [{ type: 'open' }, ...new Array(players).fill({ type: 'join' }), { type: 'start' }];
  const events = actions.flatMap((action) => act(game, action));
  const roll = (face, dice = course.rules.throw === 'pick' ? [face, face] : undefined) => {
    const added = act(game, { type: 'roll', seat: game.state.turn, roll: face, dice, gift: makeItem('push') });
    events.push(...added);
    return added[0];
  };
  return { game, events, roll };
}
