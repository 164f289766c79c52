import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordAPIError, HTTPError } from 'discord.js';
import type { Logger } from '../app/app.js';
import { SECOND } from '../app/time.js';

// Tells an outage of Discord, which is waited out, from a refusal that only the host can fix.

/** Discord refuses the bot. The message is one line for the host, and includes the fix. */
export class CannotConnect extends Error {}

export const BAD_TOKEN =
  'Discord refused DISCORD_TOKEN. Copy a new one from the Bot page of your application at https://discord.com/developers/applications.';

export const describeError = (error: unknown): string =>
  String((error as Error).message || (error as NodeJS.ErrnoException).code).replace(/\s+/g, ' ');

export function explainConnection(error: unknown, apiUrl: string): CannotConnect {
  if (error instanceof CannotConnect) return error;
  if (error instanceof DiscordAPIError && error.status === 401) return new CannotConnect(BAD_TOKEN);
  return new CannotConnect(
    `Cannot use Discord at ${apiUrl} (${describeError(error)}). Check the network and DISCORD_API_URL.`,
  );
}

const LONGEST_PAUSE = 30 * SECOND;

export interface RetryOptions {
  readonly log: Logger;
  /** Replaces the timer, for tests. */
  pause?(milliseconds: number): Promise<unknown>;
}

/** Exponential backoff, with jitter so that shards and processes do not all return at once. */
export const backOff = ({ pause = sleep }: RetryOptions, failures: number): Promise<unknown> =>
  pause(Math.min(LONGEST_PAUSE, SECOND * 2 ** (failures - 1)) * (1 - Math.random() / 2));

/** A 5xx, a timeout or a network error. A refused connection is none, since it means a wrong DISCORD_API_URL. */
function isOutage(error: unknown): boolean {
  const { name, code } = error as NodeJS.ErrnoException;
  return error instanceof HTTPError || name === 'AbortError' || (typeof code === 'string' && code !== 'ECONNREFUSED');
}

/** Repeats `work` for as long as Discord or the network is down. Any other failure is thrown as `CannotConnect`. */
export async function waitOutOutage<T>(patience: RetryOptions, apiUrl: string, work: () => Promise<T>): Promise<T> {
  for (let failures = 1; ; failures++) {
    try {
      return await work();
    } catch (error) {
      if (!isOutage(error)) throw explainConnection(error, apiUrl);
      patience.log.warn({}, `Discord is not answering at ${apiUrl} (${describeError(error)}). The bot keeps trying.`);
    }
    await backOff(patience, failures);
  }
}
