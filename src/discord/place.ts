import { ApplicationIntegrationType, ChannelType, PermissionFlagsBits as Permission } from 'discord.js';
import type { Reach } from '../app/actor.js';
import type { Interaction } from './incoming.js';
import type { Memberships } from './memberships.js';
import { allows } from './permissions.js';

// What the bot may do where an interaction came from.

/** A channel as an interaction describes it. */
export interface ChannelOutline {
  readonly id: string;
  readonly type: ChannelType;
  readonly thread_metadata?: { readonly archived?: boolean; readonly locked?: boolean };
}

/** The kinds of channel that a moderator can name as a place for messages. */
export const POSTABLE = [
  ChannelType.GuildText,
  ChannelType.GuildAnnouncement,
  ChannelType.GuildVoice,
  ChannelType.GuildStageVoice,
  ChannelType.AnnouncementThread,
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
] as const;

const THREADS = new Set([ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread]);

export const isThread = ({ type }: ChannelOutline): boolean => THREADS.has(type);

const channelOf = ({ channel }: Interaction) => channel as ChannelOutline;

/** Whether the server has the app, with or without its bot user, rather than only the member who acts. */
const isInstalled = ({ guild_id: guildId, authorizing_integration_owners: owners }: Interaction) =>
  guildId !== undefined && owners[ApplicationIntegrationType.GuildInstall] === guildId;

export function reachIn(
  interaction: Interaction,
  memberships: Memberships,
  channel = channelOf(interaction),
  permissions = interaction.app_permissions,
): Reach {
  const { guild_id: guildId = '' } = interaction;
  const send = isThread(channel) ? Permission.SendMessagesInThreads : Permission.SendMessages;
  const shutOut =
    channel.thread_metadata?.locked ||
    (channel.type === ChannelType.PrivateThread && !memberships.inPrivateThread(guildId, channel.id));
  return {
    canAttach: allows(permissions, Permission.AttachFiles),
    canPost:
      isInstalled(interaction) &&
      memberships.inServer(guildId) &&
      allows(permissions, Permission.ViewChannel | send) &&
      (!shutOut || allows(permissions, Permission.ManageThreads)),
  };
}

export const canOpenThread = (interaction: Interaction, memberships: Memberships): boolean =>
  channelOf(interaction).type === ChannelType.GuildText &&
  isInstalled(interaction) &&
  memberships.inServer(interaction.guild_id ?? '') &&
  allows(
    interaction.app_permissions,
    Permission.ViewChannel | Permission.CreatePublicThreads | Permission.SendMessagesInThreads,
  );

/** How many bytes a reply may attach. */
export const uploadRoom = (interaction: Interaction): number =>
  allows(interaction.app_permissions, Permission.AttachFiles) ? interaction.attachment_size_limit : 0;

export const canEmbed = (interaction: Interaction): boolean =>
  allows(interaction.app_permissions, Permission.EmbedLinks);

/** Discord shows every reply to this member alone, whatever the bot asks for. */
export const isForcedPrivate = (interaction: Interaction): boolean =>
  interaction.member !== undefined &&
  !isInstalled(interaction) &&
  !allows(interaction.member.permissions, Permission.UseExternalApps);

/** A reply would have to open the thread, which takes Manage Threads once it is locked. */
export function isClosedThread(interaction: Interaction): boolean {
  const { archived = false, locked = false } = channelOf(interaction).thread_metadata ?? {};
  return archived && locked && !allows(interaction.app_permissions, Permission.ManageThreads);
}
