import type { Jobs } from './jobs.js';
import type { Painter } from './painter.js';
import { Pool } from './pool.js';

/** What a game waits for. These bound their own work, and are never heavy. */
const FOR_PLAY: readonly (keyof Jobs)[] = ['analyze', 'checkCourse', 'oddsOf', 'solveBestPlay', 'storyOf'];
/** A small zip can unpack to a lot of work. */
const ALWAYS_HEAVY: readonly (keyof Jobs)[] = ['generateLoosely', 'makePuzzle', 'unpackFile'];
/** The cost of the others follows the size of what they are given. */
const HEAVY_BYTES = 64 * 1024;
/** Of a board that is drawn with its tasks. */
const HEAVY_SQUARES = 150;

/** All of a bot's threads. They hold nothing of any one bot. */
export class Workers {
  readonly jobs = new Pool<Jobs>(
    'jobs',
    (name, _, bytes) => ALWAYS_HEAVY.includes(name) || (!FOR_PLAY.includes(name) && bytes > HEAVY_BYTES),
  );
  readonly painter = new Pool<Painter>(
    'painter',
    (_, [picture]) => picture.kind === 'replay' || (picture.kind === 'tasks' && picture.board.size > HEAVY_SQUARES),
  );

  async close(): Promise<void> {
    await Promise.all([this.jobs.close(), this.painter.close()]);
  }
}
