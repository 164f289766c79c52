import type { Departure, GameEvent, Handover, Rolled } from './events.js';
import type { Game } from './game.js';
import type { Refusal } from './refusal.js';

/** The rule for who may roll now: the only part of play that differs between modes. */
export interface Gate {
  readonly admitsLatecomers: boolean;
  /** Whether a seat moves only once its square's task is done. */
  readonly hasTasks?: true;
  /** Whether several members share a seat. */
  readonly hasTeams?: boolean;
  /** Who begins, where there is an order. */
  readonly first?: Handover;
  refuse(game: Game, attempt: Pick<Rolled, 'seat' | 'at' | 'reroll'>): Refusal | undefined;
  /** The roll with what it means for the next one, and the events that follow from it. */
  afterRoll(game: Game, rolled: Rolled): GameEvent[];
  leave(game: Game, seat: number, why: Departure): GameEvent[];
}
