import type { Jobs } from './jobs.js';
import type { Painter } from './painter.js';
import { Pool } from './pool.js';

/** A game waits for these. They limit their own work, and never count as heavy. */
const FOR_PLAY: readonly (keyof Jobs)[] = ['analyze', 'checkCourse', 'computeOdds', 'solveBestPlay', 'computeStory'];
/** These can be slow even for a small input. */
const ALWAYS_HEAVY: readonly (keyof Jobs)[] = ['generateFromPartial', 'makePuzzle', 'unpackFile', 'preparePicture'];
/** The other jobs count as heavy above this size of input. */
const HEAVY_BYTES = 64 * 1024;
/** A picture with tasks counts as heavy above this many squares. */
const HEAVY_SQUARES = 150;

/** All of a bot's worker threads. They hold no state, so several bots can share them. */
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
