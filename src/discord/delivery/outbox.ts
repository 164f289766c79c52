import { setTimeout as sleep } from 'node:timers/promises';
import type { App } from '../../app/app.js';
import type { PendingAnnouncement } from '../../app/model.js';
import { chooseNext, type Destination } from './priority.js';
import { leaseDue } from './queue.js';

/**
 * Each poll reads every pending announcement. With more than this, polling after every delivery would use most of the
 * CPU.
 */
const LARGE_BACKLOG = 200;
const BACKLOG_PAUSE_MS = 80;

/** Polls for due announcements and sends them: a few channels at a time, and in order within each. */
export class Outbox {
  readonly #sending = new Map<Promise<void>, Destination>();
  #polling: Promise<void> = Promise.resolve();
  #woken = false;
  #stopped = false;

  constructor(
    private readonly app: App,
    private readonly send: (pending: PendingAnnouncement) => Promise<void>,
  ) {}

  /** Triggers a poll. Calls that come together share one. */
  wake(): void {
    if (this.#woken || this.#stopped) return;
    this.#woken = true;
    this.#polling = this.#polling
      .then(() => this.#poll())
      .catch((error) => this.app.log.error({ err: error }, 'Announcements could not be read'));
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
    let waiting = 0;
    const taken = await leaseDue(this.app, (due) => {
      waiting = due.length;
      return chooseNext(due, [...this.#sending.values()]);
    });
    for (const place of new Map(taken.map((pending) => [pending.channelId, pending])).values()) {
      const done: Promise<void> = this.#sendInOrder(
        taken.filter(({ channelId }) => channelId === place.channelId),
      ).then(() => {
        this.#sending.delete(done);
        this.wake();
      });
      this.#sending.set(done, place);
    }
    if (waiting > LARGE_BACKLOG) await sleep(BACKLOG_PAUSE_MS);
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
