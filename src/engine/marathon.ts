import type { GameEvent } from './events.js';
import type { Game, Mode } from './game.js';
import { seatOf } from './game.js';
import type { Gate } from './gate.js';

/** No turn order: each player rolls once in a while. A 6 rolls again at once, and a freeze costs that many more waits. */
export const marathon = ({ wait, finishers, bank = 0 }: Mode & { kind: 'marathon' }): Gate => ({
  admitsLatecomers: true,
  refuse: (game, { seat, at }) => refuseIfEarly(game, seat, at),
  afterRoll(game, rolled) {
    const { seat, to, again, freeze, at = 0 } = rolled;
    // A banked roll counts as made when it fell due.
    const due = Math.max(seatOf(game, seat).readyAt ?? at, at - bank * wait);
    const waited = { ...rolled, readyAt: again ? due : due + wait * (1 + freeze) };
    return [waited, ...(to === game.setup.board.size ? finish(game, seat, finishers) : [])];
  },
  leave: (_, seat, why) => [{ type: 'left', seat, why }],
});

export function refuseIfEarly(game: Game, seat: number, at = 0) {
  const { readyAt = 0 } = seatOf(game, seat);
  return at >= readyAt ? undefined : ({ refused: 'too-early', readyAt } as const);
}

/** A seat finishes, and the event ends if it is the last of those `wanted`. */
export function finish({ state: { finishers } }: Game, seat: number, wanted: number): GameEvent[] {
  const finished = { type: 'finished', seat } as const;
  return finishers.length + 1 < wanted
    ? [finished]
    : [finished, { type: 'ended', how: 'won', winner: finishers[0] ?? seat }];
}
