import type { Departure, GameEvent, Handover, Rolled, TaskEvent } from './events.js';
import { type Game, getFinishPoints, getRulesVersion, getSeat } from './game.js';
import type { Refusal } from './refusal.js';

/** What differs between modes in the engine: who may act when, and what follows a roll. */
export interface Gate {
  /** Whether seats come and go at any time. Otherwise players join in the lobby, or shortly after the start. */
  readonly isOpenToAll: boolean;
  /** Whether a seat moves only once its square's task is done. */
  readonly hasTasks?: true;
  /** Whether several members share a seat. */
  readonly hasTeams?: boolean;
  /** Who rolls first. Set only if the mode has a turn order. */
  readonly first?: Handover;
  refuseRoll(game: Game, attempt: Pick<Rolled, 'seat' | 'at' | 'reroll'>): Refusal | undefined;
  /** Adds what the roll means for the next one, and returns it with any events that follow from it. */
  completeRoll(game: Game, rolled: Rolled): GameEvent[];
  leave(game: Game, seat: number, why: Departure): GameEvent[];
  /** How many finishes end the game. Set only if the mode has tasks. */
  countWantedFinishers?(game: Game): number;
  /** Set only if the mode has tasks. */
  decideTask?(game: Game, action: TaskEvent): GameEvent[] | Refusal;
}

// Checks and outcomes that several modes share.

export function refuseUnlessPlaying(game: Game, seat: number): Refusal | undefined {
  const { status } = getSeat(game, seat);
  return status === 'playing' ? undefined : { refused: status === 'left' ? 'out' : 'finished' };
}

export function refuseUnlessRunning({ state: { phase } }: Game): Refusal | undefined {
  return phase === 'playing' ? undefined : { refused: phase === 'lobby' ? 'not-started' : phase };
}

export function refuseIfEarly(game: Game, seat: number, at = 0) {
  const { readyAt = 0 } = getSeat(game, seat);
  return at >= readyAt ? undefined : ({ refused: 'too-early', readyAt } as const);
}

/** A seat leaves a marathon or a race. */
export const leaveEvent = (game: Game, seat: number, why: Departure): GameEvent => ({
  type: 'left',
  seat,
  why,
  ...(getRulesVersion(game.setup) >= 3 && { since: getSeat(game, seat).since }),
});

/** Finishes a seat, and ends the game once `wanted` seats have finished. */
export function finishSeat({ setup, state: { finishers } }: Game, seat: number, wanted: number): GameEvent[] {
  const points = getFinishPoints(setup, finishers.length);
  const finished = { type: 'finished', seat, ...(points ? { points } : {}) } as const;
  return finishers.length + 1 < wanted
    ? [finished]
    : [finished, { type: 'ended', how: 'won', winner: finishers[0] ?? seat }];
}
