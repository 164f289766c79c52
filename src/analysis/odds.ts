import { type Game, playing, seatOf } from '../engine/game.js';
import type { Course, MoveStart } from '../engine/move.js';
import { Chain } from './chain.js';
import { type Length, winChances } from './length.js';
import { lengthsFrom } from './lengths.js';
import { solve } from './solve.js';

export type Lengths = (moveStart: MoveStart) => Length;

export function lengthsFor(course: Course, moveStarts: Iterable<MoveStart>): Lengths {
  const keyOf = ({ position, sixes }: MoveStart) => position * 3 + sixes;
  const wanted = new Map(
    [...moveStarts]
      .filter(({ position }) => position < course.board.size)
      .map((moveStart) => [keyOf(moveStart), moveStart]),
  );
  const chain = new Chain(course);
  const lengths = lengthsFrom(chain, solve(chain), [...wanted.values()]);
  const byKey = new Map([...wanted.keys()].map((key, index) => [key, lengths[index]]));
  return (moveStart) => byKey.get(keyOf(moveStart)) as Length;
}

/** Each seat's chance of winning a game in turns. One that ended without a winner gives nobody any. */
export function chancesIn(game: Game, lengthOf: Lengths): number[] {
  const { phase, winner, turn, seats } = game.state;
  const all = Array.from({ length: seats }, (_, seat) => seat);
  if (phase === 'over') return all.map((seat) => Number(seat === winner));
  const left = playing(game);
  const order = [...left.filter((seat) => seat >= (turn ?? 0)), ...left.filter((seat) => seat < (turn ?? 0))];
  const chances = winChances(
    order.map((seat) => ({ length: lengthOf(seatOf(game, seat)), delay: seatOf(game, seat).frozen })),
  );
  return all.map((seat) => chances[order.indexOf(seat)] ?? 0);
}

export interface Odds {
  /** By seat. */
  readonly chances: readonly number[];
  readonly turnsLeft: readonly number[];
  readonly exact: boolean;
}

/** For a game that is not over. */
export function oddsOf(game: Game): Odds {
  const lengthOf = lengthsFor(game.setup, game.seats.values());
  const seats = [...game.seats.values()];
  return {
    chances: chancesIn(game, lengthOf),
    turnsLeft: seats.map((seat) => lengthOf(seat).mean + seat.frozen),
    exact: seats.every((seat) => lengthOf(seat).exact),
  };
}
