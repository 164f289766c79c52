import type { GameEvent, Granted, Skipped } from './events.js';
import { type Game, type Mode, type Seat, type Setup, seatOf } from './game.js';
import type { Refusal, Swap } from './refusal.js';

// Getting out of a task, by a skip or a reroll. Each costs a token, unless the team has waited long enough.

type Race = Mode & { kind: 'race' };

export const tokensLeft = (mode: Race, seat: Seat, swap: Swap): number =>
  swap === 'skip' ? (mode.skips ?? 0) - (seat.skips ?? 0) : mode.rerolls - (seat.rerolls ?? 0);

/** From when it needs no token, if ever. */
export function freeFrom(mode: Race, { taskAt = 0 }: Seat, swap: Swap): number | undefined {
  const wait = swap === 'skip' ? mode.skipAfter : mode.rerollAfter;
  return wait === undefined ? undefined : taskAt + wait;
}

export const isFree = (mode: Race, seat: Seat, swap: Swap, at: number): boolean =>
  at >= (freeFrom(mode, seat, swap) ?? Number.POSITIVE_INFINITY);

export function refuseSwap(mode: Race, seat: Seat, swap: Swap, at: number): Refusal | undefined {
  if (tokensLeft(mode, seat, swap) > 0 || isFree(mode, seat, swap, at)) return undefined;
  const freeAt = freeFrom(mode, seat, swap);
  return freeAt === undefined ? { refused: `no-${swap}s` } : { refused: 'not-free-yet', what: swap, freeAt };
}

/** The task of a stop, and that of the last square, must be done. */
export const isSkippable = ({ board }: Setup, square: number): boolean =>
  square !== board.size && !board.squares.some((one) => one.kind === 'stop' && one.at === square);

export function skip(game: Game, { seat, at }: Skipped): GameEvent[] | Refusal {
  const { mode } = game.setup;
  const team = seatOf(game, seat);
  if (!Number.isFinite(at)) throw new RangeError(`A skip cannot be at ${at}`);
  if (mode.kind !== 'race' || (team.task ?? 'none') === 'none') return { refused: 'no-task' };
  if (team.task === 'submitted') return { refused: 'proof-waiting' };
  if (!isSkippable(game.setup, team.position)) return { refused: 'not-skippable' };
  const free = isFree(mode, team, 'skip', at);
  return refuseSwap(mode, team, 'skip', at) ?? [{ type: 'skipped', seat, at, ...(free && { free }) }];
}

export function grant({ setup }: Game, { seat, skips, rerolls, reason }: Granted): GameEvent[] {
  if (setup.mode.kind !== 'race' || ![skips, rerolls].every(Number.isInteger))
    throw new RangeError(`${skips} skips and ${rerolls} rerolls cannot be granted`);
  return [{ type: 'granted', seat, skips, rerolls, reason }];
}
