import type { Jobs } from './jobs.js';
import type { Painter } from './painter.js';
import { Pool } from './pool.js';

/** All of a bot's threads. They hold nothing of any one bot. */
export class Workers {
  readonly jobs = new Pool<Jobs>('jobs');
  readonly painter = new Pool<Painter>('painter');

  async close(): Promise<void> {
    await Promise.all([this.jobs.close(), this.painter.close()]);
  }
}
