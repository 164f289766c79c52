import { act } from '../engine/decide.js';
import type { GameEvent } from '../engine/events.js';
import type { Game } from '../engine/game.js';
import { IllegalArgumentError } from './errors.js';

/** Maps the caller's player ids to the engine's seats. */
export class Roster {
  readonly ids: readonly string[];
  readonly #seats = new Map<string, number>();

  constructor(ids: readonly string[]) {
    if (!Array.isArray(ids) || ids.length === 0) throw new IllegalArgumentError('Give an array of one player or more.');
    for (const id of ids) {
      if (typeof id !== 'string') throw new IllegalArgumentError(`A player's id must be a string, not ${String(id)}.`);
      if (this.#seats.has(id))
        throw new IllegalArgumentError(`The player "${id}" is listed twice. Give each its own id.`);
      this.#seats.set(id, this.#seats.size);
    }
    this.ids = Object.freeze([...ids]);
  }

  /** Seats everyone and starts the game. */
  start(game: Game): GameEvent[] {
    const joined = this.ids.flatMap(() => act(game, { type: 'join' }) as GameEvent[]);
    return [...joined, ...(act(game, { type: 'start' }) as GameEvent[])];
  }

  getSeat(id: string): number {
    const seat = this.#seats.get(id);
    if (seat === undefined) throw new IllegalArgumentError(`There is no player "${String(id)}" in this game.`);
    return seat;
  }

  getId(seat: number | null): string | null {
    return seat === null ? null : (this.ids[seat] as string);
  }
}
