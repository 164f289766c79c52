import type { Holder } from '../store/model/game.js';
import type { Refusal } from './refusal.js';

export interface Person {
  readonly userId: string;
  readonly name: string;
  /** A path on Discord's CDN. */
  readonly avatar: string | null;
}

/** What the bot may do in a channel. */
export interface Reach {
  /** Whether it may post unprompted. */
  readonly canPost: boolean;
  readonly canAttach: boolean;
}

/** Who is acting, where, and by which interaction. */
export interface Actor extends Person, Reach {
  readonly interactionId: string;
  readonly token: string;
  /** Discord's names for their language and their server's. */
  readonly locale?: string;
  readonly serverLocale?: string;
  readonly roles: readonly string[];
  readonly managesServer: boolean;
  readonly guildId: string | null;
  readonly channelId: string;
  /** A thread's channel. */
  readonly parentId: string | null;
  readonly inPublicThread?: boolean;
  /** The channel's newest message, if Discord said. */
  readonly lastMessageId?: string;
  /** Whether the bot may open a thread here, and post in it. */
  readonly canOpenThread?: boolean;
  /** For the channels that the command's options name, by their ids. */
  readonly namedChannels?: ReadonlyMap<string, Reach>;
  /** The answer is private, so their channel learns nothing from it. */
  readonly unseen?: true;
  /** The one whose button or form they used. */
  readonly message?: { readonly id: string; readonly isPrivate: boolean };
}

export interface Role {
  readonly id: string;
  readonly name: string;
}

/** A file that a member sent. */
export interface Attachment {
  readonly name: string;
  /** Gives up as soon as it has more than `limit` bytes. */
  download(limit: number): Promise<Uint8Array | Refusal>;
}

export const holderFor = ({ userId, name, avatar }: Person): Holder => ({ kind: 'member', userId, name, avatar });
