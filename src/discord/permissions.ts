import {
  type APIOverwrite,
  ChannelType,
  type GatewayGuildCreateDispatchData,
  PermissionFlagsBits as Permission,
} from 'discord.js';

type Server = GatewayGuildCreateDispatchData;

export function allows(permissions: string | bigint, wanted: bigint): boolean {
  const held = BigInt(permissions);
  return (held & wanted) === wanted || (held & Permission.Administrator) !== 0n;
}

const union = (sets: readonly string[]) => sets.reduce((all, set) => all | BigInt(set), 0n);

/** Discord's formula: the member's roles, then the channel's overwrites for everyone, for those roles and for the member. */
function permissionsIn(server: Server, overwrites: readonly APIOverwrite[], userId: string): bigint {
  const roles = server.members.find(({ user }) => user.id === userId)?.roles ?? [];
  const held = server.roles.filter(({ id }) => id === server.id || roles.includes(id));
  let permissions = union(held.map((role) => role.permissions));
  for (const ids of [[server.id], roles, [userId]]) {
    const applying = overwrites.filter(({ id }) => ids.includes(id));
    permissions &= ~union(applying.map(({ deny }) => deny));
    permissions |= union(applying.map(({ allow }) => allow));
  }
  return permissions;
}

/** The server's channel for greetings, or else its topmost text channel, of those in which this member may post. */
export function channelToGreet(server: Server, userId: string): string | undefined {
  const open = server.channels
    .filter((channel) => channel.type === ChannelType.GuildText)
    .filter(({ permission_overwrites: overwrites = [] }) =>
      allows(permissionsIn(server, overwrites, userId), Permission.ViewChannel | Permission.SendMessages),
    )
    .sort((one, other) => one.position - other.position);
  return (open.find(({ id }) => id === server.system_channel_id) ?? open[0])?.id;
}
