import { type APIMessage, type APITextChannel, type REST, Routes } from 'discord.js';
import type { App } from '../app/app.js';
import type { Owner, PostedBoard } from '../app/model.js';
import { MINUTE } from '../app/time.js';
import type { Memberships } from './memberships.js';
import type { Payload } from './outgoing.js';
import { troubleOf } from './trouble.js';

/** Of an interaction's 15 minutes, with a margin. */
export const TOKEN_LIFE = 14 * MINUTE;

interface Parts {
  readonly app: App;
  readonly rest: REST;
  readonly applicationId: string;
  readonly memberships: Memberships;
}

/** Reaches a board that is already posted. Its interaction comes first: that needs no permission, and has no global limit. */
export class BoardEditor {
  constructor(private readonly parts: Parts) {}

  /** Gives nothing if the board is gone or out of reach. */
  edit(owner: Owner, board: PostedBoard, { body, files }: Payload): Promise<APIMessage | undefined> {
    const patch = (route: `/${string}`, auth: boolean) => this.parts.rest.patch(route, { body, files, auth });
    return this.#reach(owner, board, patch) as Promise<APIMessage | undefined>;
  }

  async remove(owner: Owner, board: PostedBoard): Promise<undefined> {
    await this.#reach(owner, board, (route, auth) => this.parts.rest.delete(route, { auth }));
  }

  /** Nothing, if Discord does not say. */
  async lastMessageIn(channelId: string): Promise<string | undefined> {
    try {
      return ((await this.parts.rest.get(Routes.channel(channelId))) as APITextChannel).last_message_id ?? undefined;
    } catch (error) {
      if (troubleOf(error) === 'channel-gone') throw error;
      return undefined;
    }
  }

  async #reach(
    { guildId, channelId }: Owner,
    { messageId, webhook }: PostedBoard,
    request: (route: `/${string}`, auth: boolean) => Promise<unknown>,
  ): Promise<unknown> {
    const { app, applicationId, memberships } = this.parts;
    const ways: [route: `/${string}`, auth: boolean][] = [];
    if (webhook && app.now() < webhook.until)
      ways.push([Routes.webhookMessage(applicationId, webhook.token, webhook.message), false]);
    if (guildId !== null && memberships.inServer(guildId))
      ways.push([Routes.channelMessage(channelId, messageId), true]);
    for (const way of ways) {
      try {
        return await request(...way);
      } catch (error) {
        const trouble = troubleOf(error);
        if (trouble === 'message-gone') break;
        if (!['expired', 'forbidden', 'archived'].includes(trouble)) throw error;
      }
    }
    return undefined;
  }
}
