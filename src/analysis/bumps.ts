import type { Course, MoveStart } from '../engine/move.js';
import type { Chain } from './chain.js';
import { keyOf, type Outcome, placesOn } from './outcomes.js';
import { seededRandom } from './random.js';

// Players who bump affect each other, so a table's figures follow from no one player's chain. They are sampled.

const GAMES = 10_000;
/** The most turns and rolls played over all games, which bounds the time on any board. */
const WORK = 3e6;
/** Fewer games say too little. */
const ENOUGH = 300;

export const playersInteract = ({ rules }: Course, players: number): boolean => rules.bump === 'start' && players > 1;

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
 * Plays on from one position many times, with the same dice at every call. Entrants are in the order in which they
 * move, and each picks as if alone. Nothing comes back if too few games end.
 */
export function sampleTable({ course, outcomesFrom }: Chain, entrants: readonly Entrant[]): Sample | undefined {
  const { size } = course.board;
  const byKey = new Array<readonly Outcome[]>(3 * size);
  for (const { from, outcomes } of placesOn(course, outcomesFrom)) byKey[keyOf(from)] = outcomes;
  const random = seededRandom('table');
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
    for (let turn = 0; work < WORK; work++) {
      const player = players[turn % players.length]!;
      if (player.frozen > 0) {
        player.frozen--;
        turn++;
        continue;
      }
      const { to, sixes, freeze, again } = draw(byKey[keyOf(player)]!).made;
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
  for (; games < GAMES; games++) {
    const game = playOut();
    if (!game) break;
    wins[game.winner]!++;
    rounds += game.rounds;
  }
  return games < ENOUGH ? undefined : { games, chances: wins.map((won) => won / games), rounds: rounds / games };
}
