import { type Game, getSeat, listPlayingSeats } from '../engine/game.js';
import type { MoveStart } from '../engine/move.js';
import { type Solved, solveCourse } from './best-play.js';
import { playersInteract, sampleTable } from './bumps.js';
import { type Length, winChances } from './length.js';
import { lengthsFrom } from './lengths.js';
import { keyOf } from './outcomes.js';

export type Lengths = (moveStart: MoveStart) => Length;

export function lengthsFor({ chain, solution }: Solved, moveStarts: Iterable<MoveStart>): Lengths {
  const wanted = new Map(
    [...moveStarts]
      .filter(({ position }) => position < chain.course.board.size)
      .map((moveStart) => [keyOf(moveStart), moveStart]),
  );
  const lengths = lengthsFrom(chain, solution, [...wanted.values()]);
  const byKey = new Map([...wanted.keys()].map((key, index) => [key, lengths[index]]));
  return (moveStart) => byKey.get(keyOf(moveStart)) as Length;
}

/** The seats that still play, beginning with the one on turn. */
function orderOf(game: Game): number[] {
  const [left, turn] = [listPlayingSeats(game), game.state.turn ?? 0];
  return [...left.filter((seat) => seat >= turn), ...left.filter((seat) => seat < turn)];
}

const bySeat = ({ state }: Game, order: readonly number[], chances: readonly number[]): number[] =>
  Array.from({ length: state.seats }, (_, seat) => chances[order.indexOf(seat)] ?? 0);

/** Each seat's chance of winning a game in turns. One that ended without a winner gives nobody any. */
export function chancesIn(game: Game, lengthOf: Lengths): number[] {
  const { phase, winner } = game.state;
  if (phase === 'over') return bySeat(game, winner === null ? [] : [winner], [1]);
  const order = orderOf(game);
  const runners = order.map((seat) => ({ length: lengthOf(getSeat(game, seat)), delay: getSeat(game, seat).frozen }));
  return bySeat(game, order, winChances(runners));
}

export interface Odds {
  /** By seat. Empty where `sampledGames` is 0. */
  readonly chances: readonly number[];
  /** By seat. Empty where players bump each other. */
  readonly turnsLeft: readonly number[];
  readonly exact: boolean;
  /** Where players bump each other: how many games the chances are estimated from. 0 if too few would end. */
  readonly sampledGames?: number;
  /** Players pick one of two dice, and are taken to pick the one that leaves them the fewest turns. */
  readonly bestPlay: boolean;
  /** Two dice await a pick. They are left out of account, since the odds would give the better one away. */
  readonly beforeThrow: boolean;
}

/** For a game that is not over. */
export function oddsOf(game: Game): Odds {
  const solved = solveCourse(game.setup);
  const assumed = { bestPlay: game.setup.rules.throw === 'pick', beforeThrow: game.state.thrown !== undefined };
  const order = orderOf(game);
  if (playersInteract(game.setup, order.length)) {
    const sample = sampleTable(
      solved.chain,
      order.map((seat) => getSeat(game, seat)),
    );
    const chances = sample ? bySeat(game, order, sample.chances) : [];
    return { chances, turnsLeft: [], exact: false, sampledGames: sample?.games ?? 0, ...assumed };
  }
  const lengthOf = lengthsFor(solved, game.seats.values());
  const seats = [...game.seats.values()];
  return {
    chances: chancesIn(game, lengthOf),
    turnsLeft: seats.map((seat) => lengthOf(seat).mean + seat.frozen),
    exact: seats.every((seat) => lengthOf(seat).exact),
    ...assumed,
  };
}
