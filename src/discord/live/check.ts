import { DiscordAPIError } from 'discord.js';
import type { APIGuildChannel, GuildChannelType } from 'discord-api-types/v10';
import type { Board } from '../../app/model.js';
import type { Upload } from '../../views/message.js';
import type { Picture } from '../../views/picture.js';
import type { Cdn } from '../cdn.js';
import type { Connection } from '../connection.js';
import { classifyFailure } from '../delivery/failures.js';
import { CannotConnect, describeError } from '../outages.js';
import type { Session } from './session.js';

// What a check of `snl doctor --live` is, and how its failure is worded.

/** What the checks work with, once the channel is known. */
export interface CheckContext {
  readonly session: Session;
  readonly channel: APIGuildChannel<GuildChannelType> & { readonly guild_id: string };
  readonly connection: Connection;
  readonly cdn: Cdn;
  /** The board that the samples show. */
  readonly board: Board;
  paint(picture: Picture): Promise<Upload>;
  /** Tells the host what to do next. */
  prompt(text: string): void;
}

export interface Check {
  readonly subject: string;
  /** Checks that must have passed for this one to be tried. */
  readonly after?: readonly string[];
  /** The permissions to name if Discord forbids one of its requests. */
  readonly permissions?: string;
  /** Returns what it saw, or throws. */
  run(setting: CheckContext): Promise<string>;
}

/** A failed check. The message includes the fix. */
export class Problem extends Error {}

/** A check that does not apply here, and why. */
export class NotApplicable extends Error {}

const REPORT = 'Upgrade snl, and if that does not help, send the report to its maintainers.';

/** For what the bot takes for granted about Discord. `otherwise` says what happened instead, and what would break. */
export function assume(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new Problem(`${otherwise} ${REPORT}`);
}

export function explainFailure(
  error: unknown,
  { permissions = 'View Channel and Send Messages' }: Partial<Check>,
): string {
  if (error instanceof Problem || error instanceof CannotConnect) return error.message;
  const cause = `(${error instanceof DiscordAPIError ? `${error.code}: ` : ''}${describeError(error)})`;
  switch (classifyFailure(error)) {
    case 'forbidden':
      return `Discord forbids it ${cause}. Give the bot ${permissions} in this channel.`;
    case 'expired':
      return `The answer came too late ${cause}. Discord allows three seconds, so host the bot on a faster connection.`;
    case 'acknowledged':
      return 'Another program answered first. Stop or upgrade whatever else uses this token.';
    case 'message-gone':
    case 'channel-gone':
      return `Something was deleted meanwhile ${cause}. Run this again, where no other bot removes messages.`;
    case 'transient':
      return `It did not go through ${cause}. Check the network and discordstatus.com, and run this again.`;
    default:
      return `Discord refused it ${cause}. If AutoMod blocked it, try another channel. Otherwise: ${REPORT}`;
  }
}
