import { pathToFileURL } from 'node:url';
import type { Tinypool } from 'tinypool';
import { inPackage } from '../root.js';
import type { Functions } from './serve.js';

const IDLE_MS = 15_000;
/** Two, so that one long job leaves a way open for short ones. */
const THREADS = 2;

export type Call<Of extends Functions> = <Name extends keyof Of>(
  name: Name,
  ...values: Parameters<Of[Name]>
) => Promise<Awaited<ReturnType<Of[Name]>>>;

/** Runs one worker file's functions off the main thread. Threads start when they are needed, and end when idle. */
export class Pool<Of extends Functions> {
  #threads: Promise<Tinypool> | undefined;

  constructor(private readonly worker: 'jobs' | 'painter') {}

  readonly call: Call<Of> = async (name, ...values) => {
    const filename = pathToFileURL(inPackage('dist/src/workers', `${this.worker}.js`)).href;
    this.#threads ??= import('tinypool').then(
      ({ Tinypool }) =>
        new Tinypool({
          filename,
          minThreads: 0,
          maxThreads: THREADS,
          idleTimeout: IDLE_MS,
          resourceLimits: { maxYoungGenerationSizeMb: 8 },
        }),
    );
    return (await this.#threads).run([name, values]);
  };

  async close(): Promise<void> {
    await (await this.#threads)?.destroy();
  }
}
