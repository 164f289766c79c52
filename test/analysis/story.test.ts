import { expect, test } from 'vitest';
import { solveBestPlay } from '../../src/analysis/best-play.js';
import { computeOdds } from '../../src/analysis/odds.js';
import { computeStory } from '../../src/analysis/story.js';
import { BOARDS } from '../../src/boards/builtin.js';
import { act } from '../../src/engine/decide.js';
import { DICE } from '../../src/engine/die.js';
import { PRESETS } from '../../src/engine/rules.js';
import { begun, throwDie } from '../support/arbitraries.js';
import { bestFace, turnsAfterFace } from '../support/moves.js';
import { seeded } from '../support/random.js';

const TACTICS = { board: BOARDS.classic, rules: PRESETS.tactics, die: DICE.standard };
const TURNS_LEFT = solveBestPlay(TACTICS);
const fromStart = (face) => turnsAfterFace(TACTICS, TURNS_LEFT, { position: 0, sixes: 0 }, face);

test("a game's length is the expected one, less the luck, plus what the picks gave away", () => {
  const { game, events, roll } = begun(TACTICS, 1);
  const random = seeded('blind');
  while (game.state.turn !== null) {
    const dice = [throwDie(DICE.standard, random), throwDie(DICE.standard, random)];
    roll(dice[0], dice);
  }
  const { luck, givenAway } = computeStory(game.setup, events);
  expect(givenAway[0]).toBeGreaterThan(1);
  expect(TURNS_LEFT[0] - luck[0] + givenAway[0]).toBeCloseTo(game.state.rolls, 9);
});

test('the same dice are the same luck, and the costliest pick comes with the better die', () => {
  const { game, events, roll } = begun(TACTICS, 4);
  roll(1, [1, 2]);
  roll(2, [1, 2]);
  roll(3, [3, 4]);
  roll(5, [5, 5]);
  const { luck, givenAway, costliestPick } = computeStory(game.setup, events);
  const lost = fromStart(2) - fromStart(1);
  expect(luck[1]).toBe(luck[0]);
  expect(givenAway).toEqual([
    0,
    lost,
    fromStart(3) - fromStart(bestFace(TACTICS, TURNS_LEFT, { position: 0, sixes: 0 }, [3, 4])),
    null,
  ]);
  expect(costliestPick).toEqual({
    roll: 2,
    seat: 1,
    from: 0,
    picked: { roll: 2, to: 2 },
    better: { roll: 1, to: 38 },
    turns: lost,
  });
});

test.each([{ auto: true }, { auto: true, standIn: 'autoplay' }, { auto: true, standIn: 'player' }])(
  "a pick made with %j is not the player's",
  (how) => {
    const { game, events } = begun(TACTICS, 2);
    events.push(...act(game, { type: 'roll', seat: 0, roll: 2, dice: [1, 2], ...how }));
    const { luck, givenAway, costliestPick } = computeStory(game.setup, events);
    expect([luck[0], givenAway, costliestPick]).toEqual([TURNS_LEFT[0] - fromStart(1), [null, null], undefined]);
  },
);

test('under bumps a story has no chances, and does not judge a pick that could bump', () => {
  const { game, events, roll } = begun({ ...TACTICS, rules: { ...PRESETS.tactics, bump: 'start' } }, 2);
  roll(2, [2, 1]);
  roll(2, [2, 1]);
  expect(computeStory(game.setup, events)).toMatchObject({
    points: [],
    givenAway: [fromStart(2) - fromStart(1), null],
  });
});

test('a roll is not credited with the departure of a rival just before it', () => {
  const board = { size: 20, squares: [{ kind: 'ladder', at: 1, to: 17 }] };
  const { game, events, roll } = begun({ board, rules: PRESETS.plain, die: DICE.standard }, 3);
  for (const face of [2, 2, 1]) roll(face);
  events.push(...act(game, { type: 'leave', seat: 2, why: 'left' }));
  const swings = [3, 2, 6, 2, 6, 2].map((face) => {
    const [before] = computeOdds(game).chances;
    roll(face);
    return { roll: game.state.rolls, before, after: computeOdds(game).chances[0] };
  });
  roll(3);
  const [{ roll: number, before, after }] = swings.sort((a, b) => b.after - b.before - (a.after - a.before));
  expect(number).toBeGreaterThan(4);
  expect(computeStory(game.setup, events).turningPoint).toMatchObject({
    roll: number,
    before: expect.closeTo(before, 7),
    after: expect.closeTo(after, 7),
  });
});
