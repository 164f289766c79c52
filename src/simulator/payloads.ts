import {
  ChannelType,
  InteractionContextType,
  MessageFlags,
  PermissionFlagsBits as Permission,
} from 'discord-api-types/v10';
import type { Channel, Message, Server, User } from './world.js';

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
export const UPLOAD_LIMIT = 10 * 2 ** 20;

const LONG_AGO = '2020-01-01T00:00:00.000Z';

export const userPayload = ({ id, name, avatar }: User) => ({
  id,
  username: `user${id}`,
  discriminator: '0',
  global_name: name,
  avatar: avatar ? 'a1' : null,
});

export const memberPayload = ({ roles, manages }: User) => ({
  roles,
  nick: null,
  joined_at: LONG_AGO,
  flags: 0,
  permissions: String(Permission.ViewChannel | Permission.SendMessages | (manages ? Permission.ManageGuild : 0n)),
});

export const channelPayload = ({ id, name, server, parent }: Channel) => ({
  id,
  name,
  type: parent ? ChannelType.PublicThread : server ? ChannelType.GuildText : ChannelType.GroupDM,
  guild_id: server?.id,
  parent_id: parent?.id,
});

export const serverPayload = ({ id, name, roles }: Server, channels: Channel[]) => ({
  id,
  name,
  owner_id: APPLICATION_ID,
  joined_at: LONG_AGO,
  member_count: 1,
  unavailable: false,
  roles: [{ id, name: '@everyone' }, ...roles].map((role, position) => ({
    ...role,
    position,
    permissions: '0',
    flags: 0,
  })),
  channels: channels.filter(({ parent }) => !parent).map(channelPayload),
  threads: channels.filter(({ parent }) => parent).map(channelPayload),
  members: [],
  emojis: [],
  stickers: [],
  features: [],
});

export const messagePayload = ({ id, channelId, content, embeds, components, attachments, onlyFor }: Message) => ({
  id,
  channel_id: channelId,
  type: 0,
  author: BOT_USER,
  timestamp: LONG_AGO,
  content,
  embeds,
  components,
  attachments,
  mentions: [],
  mention_roles: [],
  flags: onlyFor ? MessageFlags.Ephemeral : 0,
});

/** Who is acting and where, as every interaction tells it. */
export function placePayload(user: User, channel: Channel) {
  const { server } = channel;
  return {
    application_id: APPLICATION_ID,
    version: 1,
    locale: 'en-US',
    entitlements: [],
    attachment_size_limit: UPLOAD_LIMIT,
    channel: channelPayload(channel),
    channel_id: channel.id,
    app_permissions: String(server?.hasBot ? channel.permissions : Permission.AttachFiles | Permission.EmbedLinks),
    authorizing_integration_owners: server?.hasBot ? { 0: server.id } : { 1: user.id },
    context: server ? InteractionContextType.Guild : InteractionContextType.PrivateChannel,
    ...(server
      ? { guild_id: server.id, member: { ...memberPayload(user), user: userPayload(user) } }
      : { user: userPayload(user) }),
  };
}
