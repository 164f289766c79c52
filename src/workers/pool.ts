import { hash } from 'node:crypto';
import { pathToFileURL } from 'node:url';
import { serialize } from 'node:v8';
import type { Tinypool } from 'tinypool';
import { resolvePackagePath } from '../root.js';
import { Busy, FairQueue, type Weight } from './queue.js';
import type { Functions } from './serve.js';

const IDLE_MS = 15_000;
/** Jobs limit their own work to seconds. This ends the thread of one that fails to, and is never met on a busy host. */
const TIMEOUT_MS = 300_000;
/** Two, so that short jobs can pass one long one. */
const THREADS = 2;

/** Whom a job is for: a server, or a DM's channel. */
export interface Owner {
  readonly guildId: string | null;
  readonly channelId: string;
}

/** Rejects with `Busy` if the queue is full. Identical calls share one result, so callers must not change it. */
export type CallJob<Of extends Functions> = <Name extends keyof Of>(
  owner: Owner,
  name: Name,
  ...values: Parameters<Of[Name]>
) => Promise<Awaited<ReturnType<Of[Name]>>>;

/** `bytes` is the size of the serialised arguments. */
type Weigh<Of extends Functions> = (name: keyof Of, values: Parameters<Of[keyof Of]>, bytes: number) => Weight;

/** Runs one worker file's functions off the main thread. Threads start on demand, and end when idle. */
export class Pool<Of extends Functions> {
  readonly #queue = new FairQueue(THREADS);
  #threads: Promise<Tinypool> | undefined;
  #closed = false;

  constructor(
    private readonly worker: 'jobs' | 'painter',
    private readonly weigh: Weigh<Of>,
  ) {}

  readonly call: CallJob<Of> = (owner, name, ...values) => this.callOrElse(owner, name, values);

  /**
   * Like `call`. If the job returns undefined, it runs again in the same turn with the values that `orElse` gives. So
   * large ones are loaded only if the thread needs them, and not held while the job waits.
   */
  async callOrElse<Name extends keyof Of>(
    { guildId, channelId }: Owner,
    name: Name,
    values: Parameters<Of[Name]>,
    orElse?: () => Promise<Parameters<Of[Name]>>,
  ): Promise<Awaited<ReturnType<Of[Name]>>> {
    const request = serialize([name, values]);
    return this.#queue.add({
      owner: guildId ?? channelId,
      key: hash('sha256', request, 'base64'),
      weight: this.weigh(name, values, request.length),
      run: async () => (await this.#run(request)) ?? (orElse && this.#run(serialize([name, await orElse()]))),
    }) as never;
  }

  /** Jobs that are still waiting or running fail. */
  async close(): Promise<void> {
    this.#closed = true;
    await (await this.#threads)?.destroy();
  }

  async #run(request: Uint8Array): Promise<unknown> {
    if (this.#closed) throw new Busy();
    this.#threads ??= import('tinypool').then(
      ({ Tinypool }) =>
        new Tinypool({
          filename: pathToFileURL(resolvePackagePath('dist/src/workers', `${this.worker}.js`)).href,
          minThreads: 0,
          maxThreads: THREADS,
          idleTimeout: IDLE_MS,
          // A thread that waits on atomics never runs its event loop, and so never frees what the canvas allocated.
          useAtomics: false,
          resourceLimits: { maxYoungGenerationSizeMb: 3 },
        }),
    );
    const threads = await this.#threads;
    const overdue = new AbortController();
    const timer = setTimeout(() => overdue.abort(), TIMEOUT_MS);
    return threads.run(request, { signal: overdue.signal }).finally(() => clearTimeout(timer));
  }
}
