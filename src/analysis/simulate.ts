import { hasGifts } from '../engine/items.js';
import type { Course, MoveStart } from '../engine/move.js';
import { type Chain, listReachableStates, type Outcome, toStateKey } from './chain.js';

// Seeded simulation, for games in which players bump each other. Such players are not independent, so no single
// player's chain gives the figures.

const SAMPLED_GAMES = 10_000;
/** The most turns and rolls simulated over all games, which bounds the time on any board. */
const MAX_STEPS = 3e6;
/** With fewer finished games, the estimate is too rough to show. */
export const MIN_GAMES = 300;

/** Whether no single player's chain gives a table's figures: players bump each other, or there are items. */
export const needsSampling = (course: Course, players: number): boolean =>
  (course.rules.bump === 'start' && players > 1) || hasGifts(course);

export interface Entrant extends MoveStart {
  readonly frozen: number;
}

export interface Sample {
  readonly games: number;
  /** In the order of the entrants. */
  readonly chances: readonly number[];
  readonly rounds: number;
}

/**
 * Plays the game out many times from one position, with the same seeded dice on every call. Entrants are in turn order,
 * and each picks as if alone. Returns undefined if too few games end.
 */
export function sampleTable({ course, listOutcomes }: Chain, entrants: readonly Entrant[]): Sample | undefined {
  const { size } = course.board;
  const byKey = new Array<readonly Outcome[]>(3 * size);
  for (const { from, outcomes } of listReachableStates(course, listOutcomes)) byKey[toStateKey(from)] = outcomes;
  const random = makeSeededRandom('table');
  let work = 0;

  function draw(outcomes: readonly Outcome[]): Outcome {
    let rest = random();
    for (const outcome of outcomes) {
      rest -= outcome.chance;
      if (rest < 0) return outcome;
    }
    return outcomes.at(-1)!;
  }

  function playOut(): { winner: number; rounds: number } | undefined {
    const players = entrants.map(({ position, sixes, frozen }) => ({ position, sixes, frozen }));
    const occupants = new Array<(typeof players)[number] | undefined>(size).fill(undefined);
    for (const player of players) if (player.position > 0) occupants[player.position] = player;
    for (let turn = 0; work < MAX_STEPS; work++) {
      const player = players[turn % players.length]!;
      if (player.frozen > 0) {
        player.frozen--;
        turn++;
        continue;
      }
      const { to, sixes, freeze, again } = draw(byKey[toStateKey(player)]!).made;
      if (to === size) return { winner: turn % players.length, rounds: Math.floor(turn / players.length) + 1 };
      occupants[player.position] = undefined;
      const bumped = occupants[to];
      if (bumped) bumped.position = 0;
      if (to > 0) occupants[to] = player;
      player.position = to;
      player.sixes = sixes;
      player.frozen = freeze;
      if (!again) turn++;
    }
    return undefined;
  }

  const wins = entrants.map(() => 0);
  let [games, rounds] = [0, 0];
  for (; games < SAMPLED_GAMES; games++) {
    const game = playOut();
    if (!game) break;
    wins[game.winner]!++;
    rounds += game.rounds;
  }
  return games < MIN_GAMES ? undefined : { games, chances: wins.map((won) => won / games), rounds: rounds / games };
}

/**
 * Returns a seeded generator, uniform in `[0, 1)`, that hashes a counter. It is for simulation and layout, never for a
 * game's dice.
 */
export function makeSeededRandom(seed: string): () => number {
  const scramble = (value: number) => {
    const once = Math.imul(value ^ (value >>> 16), 0x7feb352d);
    const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
    return (twice ^ (twice >>> 16)) >>> 0;
  };
  let counter = [...seed].reduce((hash, character) => scramble(hash + character.codePointAt(0)!), 1);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    return scramble(counter) / 2 ** 32;
  };
}
