import { setTimeout as sleep } from 'node:timers/promises';
import type { App } from '../../app/app.js';
import type { PendingAnnouncement } from '../../app/model.js';
import type { Due } from '../../store/queries/announcements.js';
import { Backlog } from './backlog.js';
import { chooseNext } from './priority.js';
import { lease } from './queue.js';

/** With a long backlog, polls are this far apart, so that each serves many deliveries. */
const BACKLOG_PAUSE_MS = 80;

/** Polls for due announcements and sends them: a few lanes at a time, and in order within each. */
export class Outbox {
  readonly #backlog: Backlog;
  /** Each batch in progress with its first announcement, unless it came leased and so takes no lane. */
  readonly #sending = new Map<Promise<void>, Due | undefined>();
  #polling: Promise<void> = Promise.resolve();
  #woken = false;
  #stopped = false;

  constructor(
    private readonly app: App,
    private readonly send: (pending: PendingAnnouncement) => Promise<void>,
  ) {
    this.#backlog = new Backlog(app);
  }

  /** Triggers a poll. Calls that come together share one. */
  wake(): void {
    if (this.#woken || this.#stopped) return;
    this.#woken = true;
    this.#polling = this.#polling
      .then(() => this.#poll())
      .catch((error) => this.app.log.error({ err: error }, 'Announcements could not be read'));
  }

  /** Sends one that was stored as leased, which saves a poll and a commit. */
  sendLeased(pending: PendingAnnouncement): void {
    const done: Promise<void> = this.#sendInOrder([pending]).then(() => void this.#sending.delete(done));
    this.#sending.set(done, undefined);
  }

  /** Resolves once everything due has been sent or postponed. */
  async settled(): Promise<void> {
    let seen: Promise<void>;
    do {
      seen = this.#polling;
      await seen;
      await Promise.all(this.#sending.keys());
    } while (seen !== this.#polling);
  }

  /** Starts no further announcement. Unsent announcements stay in the database. */
  stop(): void {
    this.#stopped = true;
  }

  async #poll(): Promise<void> {
    this.#woken = false;
    const due = await this.#backlog.read();
    const batches = chooseNext(
      due,
      [...this.#sending.values()].filter((first) => first !== undefined),
    );
    const leased = await Promise.all(batches.map((batch) => lease(this.app, batch)));
    for (const [index, batch] of batches.entries()) {
      this.#backlog.remove(batch);
      const done: Promise<void> = this.#sendInOrder(leased[index] ?? []).then(() => {
        this.#sending.delete(done);
        if (leased[index]?.length || this.#backlog.isLong) this.wake();
      });
      this.#sending.set(done, batch[0]);
    }
    if (this.#backlog.isLong) await sleep(BACKLOG_PAUSE_MS);
  }

  async #sendInOrder(queue: readonly PendingAnnouncement[]): Promise<void> {
    for (const pending of queue) {
      if (this.#stopped) return;
      await this.send(pending).catch((error) =>
        this.app.log.warn({ err: error, channelId: pending.channelId }, 'An announcement is put off'),
      );
    }
  }
}
