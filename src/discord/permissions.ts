import {
  type APIApplication,
  type APIOverwrite,
  ApplicationIntegrationType,
  ChannelType,
  type GatewayGuildCreateDispatchData,
  OAuth2Scopes,
  PermissionFlagsBits as Permission,
  PermissionsBitField,
} from 'discord.js';
import type { BotPermissions } from '../app/actor.js';
import type { Interaction } from './incoming.js';
import type { Memberships } from './memberships.js';

// What the bot may do in a channel, worked out from an interaction or from a server's roles.

type Server = GatewayGuildCreateDispatchData;

const { ViewChannel, SendMessages, SendMessagesInThreads, CreatePublicThreads, EmbedLinks, AttachFiles } = Permission;
/** The permissions that the bot needs. Create Public Threads is optional: only `thread:true` uses it. */
export const PERMISSIONS = ViewChannel | SendMessages | SendMessagesInThreads | EmbedLinks | AttachFiles;

export const makeInviteLink = ({ id }: APIApplication): string =>
  `https://discord.com/oauth2/authorize?client_id=${id}&scope=${OAuth2Scopes.Bot}+${OAuth2Scopes.ApplicationsCommands}&permissions=${PERMISSIONS | CreatePublicThreads}`;

export function hasPermission(permissions: string | bigint, wanted: bigint): boolean {
  const held = BigInt(permissions);
  return (held & wanted) === wanted || (held & Permission.Administrator) !== 0n;
}

/** The wanted permissions that are not held, in words. Empty if there are none. */
export const listMissingPermissions = (held: string, wanted: bigint): string =>
  new PermissionsBitField(BigInt(held))
    .missing(wanted)
    .map((name) => name.replace(/\B[A-Z]/g, ' $&'))
    .join(', ');

const combine = (sets: readonly string[]) => sets.reduce((all, set) => all | BigInt(set), 0n);

/**
 * Discord's algorithm: the member's roles, then the channel's overwrites for everyone, for those roles and for the
 * member.
 */
function computePermissions(server: Server, overwrites: readonly APIOverwrite[], userId: string): bigint {
  const roles = server.members.find(({ user }) => user.id === userId)?.roles ?? [];
  const held = server.roles.filter(({ id }) => id === server.id || roles.includes(id));
  let permissions = combine(held.map((role) => role.permissions));
  for (const ids of [[server.id], roles, [userId]]) {
    const applying = overwrites.filter(({ id }) => ids.includes(id));
    permissions &= ~combine(applying.map(({ deny }) => deny));
    permissions |= combine(applying.map(({ allow }) => allow));
  }
  return permissions;
}

/** The server's system channel, or else its topmost text channel, among those that this user may post in. */
export function findWelcomeChannel(server: Server, userId: string): string | undefined {
  const open = server.channels
    .filter((channel) => channel.type === ChannelType.GuildText)
    .filter(({ permission_overwrites: overwrites = [] }) =>
      hasPermission(computePermissions(server, overwrites, userId), Permission.ViewChannel | Permission.SendMessages),
    )
    .sort((one, other) => one.position - other.position);
  return (open.find(({ id }) => id === server.system_channel_id) ?? open[0])?.id;
}

/** A channel as an interaction describes it. */
export interface ChannelOutline {
  readonly id: string;
  readonly type: ChannelType;
  readonly thread_metadata?: { readonly archived?: boolean; readonly locked?: boolean };
}

/** The channel types that a moderator can name as a destination for messages. */
export const POSTABLE_CHANNELS = [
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

/** The permissions that posting in this channel takes. Without Connect, a voice channel's other permissions are void. */
export function getPostingPermissions(channel: ChannelOutline): bigint {
  const isVoice = channel.type === ChannelType.GuildVoice || channel.type === ChannelType.GuildStageVoice;
  return ViewChannel | (isThread(channel) ? SendMessagesInThreads : SendMessages) | (isVoice ? Permission.Connect : 0n);
}

const getChannel = ({ channel }: Interaction) => channel as ChannelOutline;

/** Whether the app is installed in the server, with or without its bot user, and not only by the acting user. */
const isInstalled = ({ guild_id: guildId, authorizing_integration_owners: owners }: Interaction) =>
  guildId !== undefined && owners[ApplicationIntegrationType.GuildInstall] === guildId;

export function getBotPermissions(
  interaction: Interaction,
  memberships: Memberships,
  channel = getChannel(interaction),
  permissions = interaction.app_permissions,
): BotPermissions {
  const { guild_id: guildId = '' } = interaction;

  const shutOut =
    channel.thread_metadata?.locked ||
    (channel.type === ChannelType.PrivateThread && !memberships.isInPrivateThread(guildId, channel.id));
  return {
    canAttach: hasPermission(permissions, Permission.AttachFiles),
    canPost:
      isInstalled(interaction) &&
      memberships.isInServer(guildId) &&
      hasPermission(permissions, getPostingPermissions(channel)) &&
      (!shutOut || hasPermission(permissions, Permission.ManageThreads)),
  };
}

export const canOpenThread = (interaction: Interaction, memberships: Memberships): boolean =>
  getChannel(interaction).type === ChannelType.GuildText &&
  isInstalled(interaction) &&
  memberships.isInServer(interaction.guild_id ?? '') &&
  hasPermission(
    interaction.app_permissions,
    Permission.ViewChannel | Permission.CreatePublicThreads | Permission.SendMessagesInThreads,
  );

/** How many bytes each file of a reply may have. */
export const getUploadLimit = (interaction: Interaction): number =>
  hasPermission(interaction.app_permissions, Permission.AttachFiles) ? interaction.attachment_size_limit : 0;

export const canEmbed = (interaction: Interaction): boolean =>
  hasPermission(interaction.app_permissions, Permission.EmbedLinks);

/** Whether Discord makes every reply here ephemeral, whatever the bot asks for. */
export const isForcedPrivate = (interaction: Interaction): boolean =>
  interaction.member !== undefined &&
  !isInstalled(interaction) &&
  !hasPermission(interaction.member.permissions, Permission.UseExternalApps);

/** A reply would have to unarchive the thread, which takes Manage Threads if it is locked. */
export function isClosedThread(interaction: Interaction): boolean {
  const { archived = false, locked = false } = getChannel(interaction).thread_metadata ?? {};
  return archived && locked && !hasPermission(interaction.app_permissions, Permission.ManageThreads);
}
