import type { Files } from '../pictures/board-canvas.js';
import type { Painted } from '../pictures/paint.js';
import type { Jobs } from './jobs.js';
import type { Painter } from './painter.js';
import { type CallJob, type Owner, Pool } from './pool.js';

type Picture = Parameters<Painter['paint']>[0];

/** What use cases can have a thread do. */
export type Compute = CallJob<Jobs & Omit<Painter, 'paint'>>;

/** A game waits for these. They limit their own work, and never count as heavy. */
const FOR_PLAY: readonly (keyof Jobs)[] = ['analyze', 'checkCourse', 'computeOdds', 'solveBestPlay', 'computeStory'];

/** The other jobs count as heavy above this size of input, and generating a board always does. */
const HEAVY_BYTES = 64 * 1024;

/** A picture with tasks counts as heavy above this many squares. */
const HEAVY_SQUARES = 150;

const isHeavy = (picture: Picture) =>
  picture.kind === 'replay' || (picture.kind === 'tasks' && picture.board.size > HEAVY_SQUARES);

export const needsCanvas = (name: string): boolean => name === 'openBundle' || name === 'preparePictures';

/** All of a bot's worker threads. They hold only caches, so several bots can share them. */
export class Workers {
  readonly #jobs = new Pool<Jobs>('jobs', (name, _, bytes) => {
    // Many servers may ask for their first daily at midnight.
    if (name === 'makePuzzle') return 'medium';
    return name === 'generateFromPartial' || (!FOR_PLAY.includes(name) && bytes > HEAVY_BYTES) ? 'heavy' : 'light';
  });

  readonly #painter = new Pool<Painter>('painter', (name, [first]) =>
    name !== 'paint' || isHeavy(first as Picture) ? 'heavy' : 'light',
  );

  readonly compute: Compute = (owner, name, ...values) =>
    ((needsCanvas(name) ? this.#painter : this.#jobs).call as Compute)(owner, name, ...values);

  /** `readStored` gives the board's own pictures, if it has any. It is not called while a thread has that board drawn. */
  readonly paint = async (
    owner: Owner,
    picture: Picture,
    files: Files,
    room: number,
    readStored?: () => Promise<Files>,
  ) => {
    const withStored = async (): Promise<Parameters<Painter['paint']>> => [
      picture,
      new Map([...files, ...((await readStored?.()) ?? [])]),
      room,
      false,
    ];
    return (await this.#painter.callOrElse(
      owner,
      'paint',
      [picture, files, room, readStored !== undefined],
      withStored,
    )) as Painted;
  };

  async close(): Promise<void> {
    await Promise.all([this.#jobs.close(), this.#painter.close()]);
  }
}
