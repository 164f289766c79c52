import {
  ChannelType,
  InteractionContextType,
  MessageFlags,
  OverwriteType,
  PermissionFlagsBits as Permission,
} from 'discord-api-types/v10';
import { type Channel, canBotSee, hasCommands, type Message, type Server, type User } from './world.js';

// The simulator's objects in the shapes that Discord sends.

export const APPLICATION_ID = '1000000000000000001';
export const BOT_USER = {
  id: APPLICATION_ID,
  username: 'snl',
  discriminator: '0',
  global_name: null,
  avatar: null,
  bot: true,
};

/** The limit on each file. */
export const getUploadLimit = ({ server }: Channel): number => server?.uploadLimit ?? 20 * 2 ** 20;

const LONG_AGO = '2020-01-01T00:00:00.000Z';

export const toUserPayload = ({ id, name, avatar }: User) => ({
  id,
  username: `user${id}`,
  discriminator: '0',
  global_name: name,
  avatar: avatar ? 'a1' : null,
});

const MEMBER_PERMISSIONS = Permission.ViewChannel | Permission.SendMessages;

export const toMemberPayload = ({ roles, manages }: User, server?: Server) => ({
  roles,
  nick: null,
  joined_at: LONG_AGO,
  flags: 0,
  permissions: String(
    MEMBER_PERMISSIONS |
      (manages ? Permission.ManageGuild : 0n) |
      (server?.deniesExternalApps ? 0n : Permission.UseExternalApps),
  ),
});

export function toChannelPayload({
  id,
  name,
  server,
  parent,
  privateThread,
  voice,
  openedByBot,
  permissions,
  lastMessageId,
  archived = false,
  locked = false,
}: Channel) {
  const common = { id, name, guild_id: server?.id, last_message_id: lastMessageId ?? null };
  if (parent) {
    const type = privateThread ? ChannelType.PrivateThread : ChannelType.PublicThread;
    return {
      ...common,
      type,
      parent_id: parent.id,
      owner_id: openedByBot ? BOT_USER.id : '1',
      thread_metadata: { archived, locked },
    };
  }
  if (!server) return { ...common, type: ChannelType.GroupDM };
  const forBot = { id: BOT_USER.id, type: OverwriteType.Member, allow: String(permissions), deny: '0' };
  return { ...common, type: voice ? ChannelType.GuildVoice : ChannelType.GuildText, permission_overwrites: [forBot] };
}

/**
 * The app's permissions in a channel. They do not reveal a thread's members, nor whether the server has the bot user.
 */
export const getAppPermissions = ({ server, permissions }: Channel): bigint =>
  hasCommands(server) ? permissions : Permission.AttachFiles | Permission.EmbedLinks;

export const toServerPayload = (
  { id, name, roles, systemChannelId, locale = 'en-US' }: Server,
  channels: Channel[],
) => ({
  id,
  name,
  owner_id: '1',
  system_channel_id: systemChannelId ?? null,
  preferred_locale: locale,
  joined_at: LONG_AGO,
  member_count: 1,
  unavailable: false,
  roles: [{ id, name: '@everyone' }, ...roles].map((role, position) => ({
    ...role,
    position,
    permissions: '0',
    flags: 0,
  })),
  channels: channels.filter(({ parent }) => !parent).map(toChannelPayload),
  threads: channels
    .filter((channel) => channel.parent && !channel.archived && canBotSee(channel))
    .map(toChannelPayload),
  members: [{ user: BOT_USER, roles: [] }],
  emojis: [],
  stickers: [],
  features: [],
});

/** Where Discord lists roles and not permissions, a member manages a server through a role with this id. */
const MANAGERS_ROLE = { id: '2', name: 'Managers', position: 0, permissions: String(Permission.ManageGuild), flags: 0 };

/** A server and one of its members, as requests for them return them. */
export function toFetchedServer(server: Server) {
  const { id, name, owner_id, roles } = toServerPayload(server, []);
  return { id, name, owner_id, roles: [...roles, MANAGERS_ROLE] };
}

export const toFetchedMember = (user: User) => ({
  user: toUserPayload(user),
  roles: [...user.roles, ...(user.manages ? [MANAGERS_ROLE.id] : [])],
});

export const toMessagePayload = ({
  id,
  channelId,
  content,
  embeds,
  components,
  attachments,
  onlyFor,
  pinged,
}: Message) => ({
  id,
  channel_id: channelId,
  type: 0,
  author: BOT_USER,
  timestamp: LONG_AGO,
  content,
  embeds,
  components,
  attachments,
  mentions: pinged.map((id) => ({ id })),
  mention_roles: [],
  flags: onlyFor ? MessageFlags.Ephemeral : 0,
});

/** The fields of every interaction that say who is acting, and where. */
export function toContextPayload(user: User, channel: Channel) {
  const { server } = channel;
  return {
    application_id: APPLICATION_ID,
    version: 1,
    locale: user.locale ?? 'en-US',
    entitlements: [],
    attachment_size_limit: getUploadLimit(channel),
    channel: toChannelPayload(channel),
    channel_id: channel.id,
    app_permissions: String(getAppPermissions(channel)),
    authorizing_integration_owners: server && hasCommands(server) ? { 0: server.id } : { 1: user.id },
    context: server ? InteractionContextType.Guild : InteractionContextType.PrivateChannel,
    ...(server
      ? {
          guild_id: server.id,
          guild_locale: server.locale ?? 'en-US',
          member: { ...toMemberPayload(user, server), user: toUserPayload(user) },
        }
      : { user: toUserPayload(user) }),
  };
}
