import type { App } from '../../app/app.js';
import { SECOND } from '../../app/time.js';
import type { Due } from '../../store/queries/announcements.js';

/** A backlog of up to this many is read whole at every poll. */
const SHORT = 100;

/** A longer one is read whole only after this pause for each of its rows, so its cost does not grow with its length. */
const PAUSE_PER_ROW = 20;

/** In between, reads overlap by this much, since a row is committed a little after the time at which it is due. */
const OVERLAP = SECOND;

/** A read that finds a new row looks back this far, so that the row cannot overtake one whose commit was very slow. */
const LOOK_BACK = 15 * SECOND;

/** The due announcements, kept between polls. It may list one that is no longer due, which leasing finds out. */
export class Backlog {
  #due = new Map<string, Due>();
  #lastRead = 0;
  #lastWholeRead = 0;

  constructor(private readonly app: Pick<App, 'store' | 'now'>) {}

  get isLong(): boolean {
    return this.#due.size > SHORT;
  }

  /** Oldest first. */
  async read(): Promise<Iterable<Due>> {
    const now = this.app.now();
    const since = Math.min(now, this.#lastRead);
    const listDue = (after?: number) => this.app.store.read.announcements.listDue(now, after);
    const listNew = async (after: number) => (await listDue(after)).filter(({ id }) => !this.#due.has(id));
    if (!this.isLong || Math.abs(now - this.#lastWholeRead) > this.#due.size * PAUSE_PER_ROW) {
      this.#keep(await listDue());
      this.#lastWholeRead = now;
    } else if ((await listNew(since - OVERLAP)).length > 0) {
      const added = await listNew(since - LOOK_BACK);
      this.#keep([...this.#due.values(), ...added].sort((a, b) => a.createdAt - b.createdAt || (a.id < b.id ? -1 : 1)));
    }
    this.#lastRead = now;
    return this.#due.values();
  }

  #keep(rows: readonly Due[]): void {
    this.#due = new Map(rows.map((due) => [due.id, due]));
  }

  remove(taken: readonly Due[]): void {
    for (const { id } of taken) this.#due.delete(id);
  }
}
