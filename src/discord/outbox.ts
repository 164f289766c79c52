import { setTimeout as sleep } from 'node:timers/promises';
import { chooseNext, type Place } from '../app/announcements/order.js';
import { takeDue } from '../app/announcements/outbox.js';
import type { App } from '../app/app.js';
import type { OwedAnnouncement } from '../app/model.js';

/** A look reads all that is due. With more than this, one after every delivery would take most of the processor. */
const BACKLOG = 200;
const REST_MS = 80;

/** Keeps announcements moving: a few channels at a time, and in order within each. */
export class Outbox {
  readonly #serving = new Map<Promise<void>, Place>();
  #collecting: Promise<void> = Promise.resolve();
  #woken = false;
  #stopped = false;

  constructor(
    private readonly app: App,
    private readonly carry: (owed: OwedAnnouncement) => Promise<void>,
  ) {}

  /** Looks for announcements. Calls that come together make one look. */
  wake(): void {
    if (this.#woken || this.#stopped) return;
    this.#woken = true;
    this.#collecting = this.#collecting
      .then(() => this.#collect())
      .catch((error) => this.app.log.error({ err: error }, 'Announcements could not be read'));
  }

  /** Resolves once all that is due has been delivered or put off. */
  async settled(): Promise<void> {
    let seen: Promise<void>;
    do {
      seen = this.#collecting;
      await seen;
      await Promise.all(this.#serving.keys());
    } while (seen !== this.#collecting);
  }

  /** Takes on no more. The rest stays owed. */
  stop(): void {
    this.#stopped = true;
  }

  async #collect(): Promise<void> {
    this.#woken = false;
    let waiting = 0;
    const taken = await takeDue(this.app, (due) => {
      waiting = due.length;
      return chooseNext(due, [...this.#serving.values()]);
    });
    for (const place of new Map(taken.map((owed) => [owed.channelId, owed])).values()) {
      const done: Promise<void> = this.#serve(taken.filter(({ channelId }) => channelId === place.channelId)).then(
        () => {
          this.#serving.delete(done);
          this.wake();
        },
      );
      this.#serving.set(done, place);
    }
    if (waiting > BACKLOG) await sleep(REST_MS);
  }

  async #serve(line: readonly OwedAnnouncement[]): Promise<void> {
    for (const owed of line) {
      await this.carry(owed).catch((error) =>
        this.app.log.warn({ err: error, channelId: owed.channelId }, 'An announcement is put off'),
      );
    }
  }
}
