import type { Mode } from './game.js';
import { getSeat } from './game.js';
import { finishSeat, type Gate, leaveEvent, refuseIfEarly } from './gate.js';

/** No turn order: each player rolls once in a while. A 6 rolls again at once, and a freeze costs that many more waits. */
export const createMarathonGate = ({ wait, finishers, bank = 0 }: Mode & { kind: 'marathon' }): Gate => ({
  isOpenToAll: true,
  refuseRoll: (game, { seat, at }) => refuseIfEarly(game, seat, at),
  completeRoll(game, rolled) {
    const { seat, to, again, freeze, at = 0 } = rolled;
    // A banked roll is treated as made when it became available.
    const due = Math.max(getSeat(game, seat).readyAt ?? at, at - bank * wait);
    const waited = { ...rolled, readyAt: again ? due : due + wait * (1 + freeze) };
    return [waited, ...(to === game.setup.board.size ? finishSeat(game, seat, finishers) : [])];
  },
  leave: (game, seat, why) => [leaveEvent(game, seat, why)],
});
