import { completesTask, type GameEvent } from '../../engine/events.js';

/** Follows a race's log, and says who has done the task of each square. */
export class Completions {
  /** How many events it has been given. */
  events = 0;
  readonly #positions = new Map<number, number>();
  /** By seat: the squares whose tasks it has done, in that order. */
  readonly #done = new Map<number, number[]>();

  add(event: GameEvent): void {
    this.events++;
    if (event.type === 'rolled' || event.type === 'displaced') this.#positions.set(event.seat, event.to);
    if (event.type === 'approved' && completesTask(event))
      this.#done.set(event.seat, [...(this.#done.get(event.seat) ?? []), this.#positions.get(event.seat) ?? 0]);
    if (event.type !== 'corrected') return;
    const { seat, what, undid, outcome } = event;
    this.#positions.set(seat, outcome.position);
    // The seat is back on that task, and a revoked proof also voids all that came after it.
    const squares = this.#done.get(seat) ?? [];
    const index = what === 'revoke' || undid === 'approval' ? squares.lastIndexOf(outcome.position) : -1;
    if (index >= 0) this.#done.set(seat, squares.slice(0, index));
  }

  listSeats(square: number): number[] {
    return [...this.#done].flatMap(([seat, squares]) => (squares.includes(square) ? seat : []));
  }
}
