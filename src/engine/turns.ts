import type { Board } from './board.js';
import type { GameEvent, Handover, Rolled } from './events.js';
import type { Seat } from './game.js';
import { type Game, getSeat, listPlayingSeats } from './game.js';
import type { Gate } from './gate.js';
import { hasMoved } from './move.js';
import { countStepsLeft } from './paths.js';

/** Players roll in the order in which they joined, and the first to finish wins. */
export const TURNS_GATE: Gate = {
  isOpenToAll: false,
  first: { seat: 0 },

  refuseRoll: ({ state: { turn } }, { seat }) =>
    turn === seat || turn === null ? undefined : { refused: 'not-your-turn', turn },

  completeRoll(game, moved) {
    const rolled = game.setup.rules.bump === 'start' ? withBumps(game, moved) : moved;
    const { seat, to, again, freeze } = rolled;
    if (to === game.setup.board.size)
      return [rolled, { type: 'finished', seat }, { type: 'ended', how: 'won', winner: seat }];
    // `Object.assign` is several times faster here than a spread that adds a key.
    return [
      again ? rolled : Object.assign({}, rolled, { next: findNextTurn(game, listPlayingSeats(game), seat, freeze) }),
    ];
  },

  leave(game, seat, why) {
    const left: GameEvent = { type: 'left', seat, why };
    const others = listPlayingSeats(game).filter((other) => other !== seat);
    if (others.every((other) => getSeat(game, other).computer))
      return [left, { type: 'ended', how: 'deserted', winner: null }];
    if (others.length === 1) return [left, { type: 'ended', how: 'default', winner: others[0] as number }];
    return [game.state.turn === seat ? { ...left, next: findNextTurn(game, others, seat, 0) } : left];
  },
};

/** The seats that a move to this square sends back to the start. */
export const findBumped = (game: Pick<Game, 'seats'>, mover: number, square: number): number[] =>
  [...game.seats]
    .filter(
      ([seat, { status, position }]) => seat !== mover && status === 'playing' && position === square && square > 0,
    )
    .map(([seat]) => seat);

function withBumps(game: Game, rolled: Rolled): Rolled {
  // A push can make two seats share a square, and even then a roll that moves nothing bumps nobody.
  const bumped = hasMoved(rolled) ? findBumped(game, rolled.seat, rolled.to) : [];
  return bumped.length > 0 ? { ...rolled, bumped } : rolled;
}

/** The first seat after `mover` that is not frozen. Rounds in which everyone is frozen are skipped at once. */
function findNextTurn(game: Game, seats: number[], mover: number, moverFrozen: number): Handover {
  const order = [...seats.filter((seat) => seat > mover), ...seats.filter((seat) => seat <= mover)];
  const frozen = order.map((seat) => (seat === mover ? moverFrozen : getSeat(game, seat).frozen));
  const rounds = frozen.reduce((least, turns) => Math.min(least, turns));
  const first = frozen.indexOf(rounds);
  const seat = order[first] as number;
  if (rounds === 0 && first === 0) return { seat };
  const skipped = order.map((other, index) => [other, rounds + Number(index < first)] as const);
  return { seat, skipped: skipped.filter(([, turns]) => turns > 0) };
}

/** A latecomer may join at the start while nobody is halfway. */
export const admitsLatecomer = (board: Board, seats: Iterable<Seat>): boolean =>
  [...seats].every(
    ({ status, position }) => status === 'left' || 2 * countStepsLeft(board, position) > countStepsLeft(board, 0),
  );
