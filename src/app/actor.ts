import type { Holder } from '../store/model/game.js';
import type { Refusal } from './refusal.js';

// Who is acting and where, as use cases see an interaction.

export interface Person {
  readonly userId: string;
  readonly name: string;
  /** The picture's path on Discord's CDN. */
  readonly avatar: string | null;
}

/** What the bot is allowed to do in a channel. */
export interface BotPermissions {
  /** Whether it may send messages that are not replies to an interaction. */
  readonly canPost: boolean;
  readonly canAttach: boolean;
}

/** The user behind an interaction, with its channel and server. */
export interface Actor extends Person, BotPermissions {
  readonly interactionId: string;
  readonly token: string;
  /** The user's and the server's Discord locales. */
  readonly locale?: string;
  readonly serverLocale?: string;
  readonly roles: readonly string[];
  readonly managesServer: boolean;
  readonly guildId: string | null;
  readonly channelId: string;
  /** The parent channel, if this is a thread. */
  readonly parentId: string | null;
  readonly inPublicThread?: boolean;
  /** The channel's newest message, if the interaction names it. */
  readonly lastMessageId?: string;
  /** Whether the bot may open a thread here, and post in it. */
  readonly canOpenThread?: boolean;
  /** The bot's permissions in the channels that the command's options name, by id. */
  readonly namedChannels?: ReadonlyMap<string, BotPermissions>;
  /** The reply is private, so any change must be announced to the channel separately. */
  readonly repliesPrivately?: true;
  /** The message whose button or form was used. */
  readonly message?: { readonly id: string; readonly isPrivate: boolean };
  /** Tells them how far a zip's pictures have come, if they have been waiting a while. */
  showPicturesDone?(done: number, total: number): void;
}

export interface Role {
  readonly id: string;
  readonly name: string;
}

/** A file that a member sent. */
export interface Attachment {
  readonly name: string;
  /** Refuses as soon as the download passes `limit` bytes. */
  download(limit: number): Promise<Uint8Array | Refusal>;
}

/** A file that is already in memory. */
export const toAttachment = (name: string, bytes: Uint8Array): Attachment => ({
  name,
  download: async (limit) => (bytes.length > limit ? { refused: 'file-too-big', limit } : bytes),
});

export const toHolder = ({ userId, name, avatar }: Person): Holder => ({ kind: 'member', userId, name, avatar });
