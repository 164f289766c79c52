import type { GameEvent, Handover, Rolled } from './events.js';
import { type Game, playing, seatOf } from './game.js';
import type { Gate } from './gate.js';

/** Players roll in the order in which they joined, and the first to finish wins. */
export const turns: Gate = {
  admitsLatecomers: false,
  first: { seat: 0 },

  refuse: ({ state: { turn } }, { seat }) =>
    turn === seat || turn === null ? undefined : { refused: 'not-your-turn', turn },

  afterRoll(game, moved) {
    const rolled = game.setup.rules.bump === 'start' ? withBumps(game, moved) : moved;
    const { seat, to, again, freeze } = rolled;
    if (to === game.setup.board.size)
      return [rolled, { type: 'finished', seat }, { type: 'ended', how: 'won', winner: seat }];
    // A spread that gains a key is several times slower.
    return [again ? rolled : Object.assign({}, rolled, { next: nextTurn(game, playing(game), seat, freeze) })];
  },

  leave(game, seat, why) {
    const left: GameEvent = { type: 'left', seat, why };
    const others = playing(game).filter((other) => other !== seat);
    if (others.every((other) => seatOf(game, other).computer))
      return [left, { type: 'ended', how: 'deserted', winner: null }];
    if (others.length === 1) return [left, { type: 'ended', how: 'default', winner: others[0] as number }];
    return [game.state.turn === seat ? { ...left, next: nextTurn(game, others, seat, 0) } : left];
  },
};

/** Those whom a move to this square sends back. No two share one but the start, so a roll that moves nothing finds nobody. */
export const bumpedOn = (game: Pick<Game, 'seats'>, mover: number, square: number): number[] =>
  [...game.seats]
    .filter(
      ([seat, { status, position }]) => seat !== mover && status === 'playing' && position === square && square > 0,
    )
    .map(([seat]) => seat);

function withBumps(game: Game, rolled: Rolled): Rolled {
  const bumped = bumpedOn(game, rolled.seat, rolled.to);
  return bumped.length > 0 ? { ...rolled, bumped } : rolled;
}

/** The first seat after `mover` to thaw. Whole rounds in which everyone is frozen pass at once. */
function nextTurn(game: Game, seats: number[], mover: number, moverFrozen: number): Handover {
  const order = [...seats.filter((seat) => seat > mover), ...seats.filter((seat) => seat <= mover)];
  const frozen = order.map((seat) => (seat === mover ? moverFrozen : seatOf(game, seat).frozen));
  const rounds = frozen.reduce((least, turns) => Math.min(least, turns));
  const first = frozen.indexOf(rounds);
  const seat = order[first] as number;
  if (rounds === 0 && first === 0) return { seat };
  const skipped = order.map((other, index) => [other, rounds + Number(index < first)] as const);
  return { seat, skipped: skipped.filter(([, turns]) => turns > 0) };
}
