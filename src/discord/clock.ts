import { type REST, RequestMethod, Routes } from 'discord.js';
import type { Logger } from '../app/app.js';
import { MINUTE, SECOND } from '../app/time.js';
import { formatDuration } from '../views/numbers.js';

/** A host's clock that is this close to Discord's is used as it is. */
export const CLOCK_TOLERANCE = 10 * SECOND;
const CHECK_EVERY = 10 * MINUTE;

/** Discord's time, to the second, from a response's Date header. Undefined if a proxy has removed that. */
export async function fetchDiscordTime(rest: REST): Promise<number | undefined> {
  const response = await rest.queueRequest({
    method: RequestMethod.Get,
    fullRoute: Routes.gateway(),
    auth: false,
    signal: AbortSignal.timeout(CLOCK_TOLERANCE / 2),
  });
  await response.text();
  return Date.parse(response.headers.get('date') ?? '') || undefined;
}

/** Such as "3 hours ahead of". */
export const describeOffset = (hostAhead: number): string =>
  `${formatDuration(Math.abs(Math.round(hostAhead / SECOND) * SECOND))} ${hostAhead > 0 ? 'ahead of' : 'behind'}`;

/**
 * The time by which the bot acts: the host's, corrected by Discord's. A wrong time would end events, reveal the daily's
 * secret and delete data, and none of that can be undone. The clock is read every second, so a larger step is a leap,
 * a suspend or a stall. That step does not count until Discord has confirmed it.
 */
export class Clock {
  /** How far the host's clock is ahead. */
  #offset = 0;
  /** The offset that the log last named. */
  #reported = 0;
  #lastReading: number;
  /** By the host's clock. Undefined after a step that has yet to be checked. */
  #checkedAt: number | undefined;

  constructor(
    private readonly readHostTime: () => number,
    private readonly rest: REST,
    private readonly log: Logger,
  ) {
    this.#lastReading = readHostTime();
  }

  readonly now = (): number => this.#read() - this.#offset;

  get needsCheck(): boolean {
    const time = this.#read();
    return this.#checkedAt === undefined || time - this.#checkedAt >= CHECK_EVERY;
  }

  /** Sets the clock by Discord's. Throws if Discord does not answer. */
  async check(): Promise<void> {
    const discordTime = await fetchDiscordTime(this.rest);
    this.#checkedAt = this.#read();
    const ahead = this.#checkedAt - (discordTime ?? this.#checkedAt);
    const wasReported = Math.abs(ahead - this.#reported) <= CLOCK_TOLERANCE;
    this.#offset = Math.abs(ahead) > CLOCK_TOLERANCE ? ahead : 0;
    this.#reported = this.#offset;
    if (this.#offset !== 0 && !wasReported)
      this.log.warn({}, `This machine's clock is ${describeOffset(ahead)} Discord's, so the bot goes by Discord's.`);
  }

  /** An event that Discord dated just as the host would confirms a step, without a request. */
  observe(discordTime: number): void {
    const agrees = Math.abs(this.#read() - discordTime) <= CLOCK_TOLERANCE;
    if (agrees && this.#checkedAt === undefined) this.#offset = 0;
  }

  #read(): number {
    const time = this.readHostTime();
    const step = time - this.#lastReading;
    this.#lastReading = time;
    if (Math.abs(step) > CLOCK_TOLERANCE) {
      this.#offset += step;
      this.#checkedAt = undefined;
    }
    return time;
  }
}
