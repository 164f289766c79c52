import {
  type APIApplicationCommandInteractionDataBasicOption,
  type APIApplicationCommandInteractionDataOption,
  type APIAttachment,
  type APIChatInputApplicationCommandInteractionData,
  type APIInteraction,
  type APIInteractionDataResolved,
  type APIPingInteraction,
  type APIUser,
  ChannelType,
  InteractionType,
  MessageFlags,
  ApplicationCommandOptionType as OptionType,
  PermissionFlagsBits,
} from 'discord.js';
import type { Actor, BotPermissions } from '../app/actor.js';
import type { Attachment, Person } from '../app/model.js';
import type { Cdn } from './cdn.js';
import type { Memberships } from './memberships.js';
import { type ChannelOutline, canOpenThread, getBotPermissions, hasPermission, isThread } from './permissions.js';

// Reads raw interaction payloads. discord.js's classes would need caches that the bot has no other use for.

export type Interaction = Exclude<APIInteraction, APIPingInteraction>;
type CommandData = APIChatInputApplicationCommandInteractionData;

const toPerson = (user: APIUser, nick?: string | null): Person => ({
  userId: user.id,
  name: nick ?? user.global_name ?? user.username,
  avatar: user.avatar ? `/avatars/${user.id}/${user.avatar}.png` : null,
});

export const isPrivate = ({ flags = 0 }: { flags?: number }): boolean => (flags & MessageFlags.Ephemeral) > 0;

/** The controls of `snl doctor --live` begin with this. That command answers them, and a running bot must not. */
export const LIVE_CHECK_PREFIX = 'doctor:';

/** The id of the button, menu or form that was used. */
export const getControlId = ({ data }: Interaction): string | undefined =>
  'custom_id' in data ? data.custom_id : undefined;

export function readActor(interaction: Interaction, memberships: Memberships): Actor {
  const { id, token, member, message, guild_id: guildId = null } = interaction;
  const channel = interaction.channel as NonNullable<Interaction['channel']>;
  const { canPost, canAttach } = getBotPermissions(interaction, memberships);
  const { userId, name, avatar } = toPerson((member?.user ?? interaction.user) as APIUser, member?.nick);
  return {
    userId,
    name,
    avatar,
    interactionId: id,
    token,
    locale: interaction.locale,
    serverLocale: interaction.guild_locale,
    // Everyone has @everyone, whose id is the server's, though Discord does not list it.
    roles: member && guildId ? [...member.roles, guildId] : [],
    managesServer: member !== undefined && hasPermission(member.permissions, PermissionFlagsBits.ManageGuild),
    guildId,
    channelId: channel.id,
    parentId: isThread(channel) && 'parent_id' in channel ? (channel.parent_id ?? null) : null,
    message: message && { id: message.id, isPrivate: isPrivate(message) },
    canPost,
    canAttach,
    inPublicThread: channel.type === ChannelType.PublicThread,
    lastMessageId: ('last_message_id' in channel && channel.last_message_id) || undefined,
    canOpenThread: canOpenThread(interaction, memberships),
    namedChannels: readNamedChannels(interaction, memberships),
  };
}

/** The users, roles, channels and files that were picked in a command, select menu or form. */
export const getResolved = ({ data }: Interaction) =>
  (data as { resolved?: APIInteractionDataResolved }).resolved ?? {};

function readNamedChannels(
  interaction: Interaction,
  memberships: Memberships,
): Map<string, BotPermissions> | undefined {
  const resolved = getResolved(interaction).channels;
  if (!resolved) return undefined;
  const channels: (ChannelOutline & { app_permissions?: string })[] = Object.values(resolved);
  return new Map(
    channels.map((channel) => [
      channel.id,
      getBotPermissions(interaction, memberships, channel, channel.app_permissions),
    ]),
  );
}

/** A command's full name, and the options that it was given. */
export function readCommand(data: CommandData): {
  name: string;
  options: APIApplicationCommandInteractionDataBasicOption[];
} {
  let { name, options = [] }: { name: string; options?: APIApplicationCommandInteractionDataOption[] } = data;
  for (
    let [first] = options;
    first?.type === OptionType.Subcommand || first?.type === OptionType.SubcommandGroup;
    [first] = options
  ) {
    name += ` ${first.name}`;
    options = first.options ?? [];
  }
  return { name, options: options as APIApplicationCommandInteractionDataBasicOption[] };
}

export function readOption(
  option: APIApplicationCommandInteractionDataBasicOption,
  { resolved }: CommandData,
  cdn: Cdn,
): unknown {
  switch (option.type) {
    case OptionType.User:
      return toPerson(resolved?.users?.[option.value] as APIUser, resolved?.members?.[option.value]?.nick);
    case OptionType.Role:
      return { id: option.value, name: resolved?.roles?.[option.value]?.name ?? '' };
    case OptionType.Attachment:
      return toAttachment(resolved?.attachments?.[option.value], cdn);
    case OptionType.String:
      return stripNul(option.value);
    default:
      return option.value;
  }
}

const toAttachment = ({ filename = '', size = 0, url = '' }: Partial<APIAttachment> = {}, cdn: Cdn): Attachment => ({
  name: filename,
  download: async (limit) => (size > limit ? { refused: 'file-too-big', limit } : cdn.download(url, limit)),
});

/** The file uploaded in a form. */
export function readFormFile(interaction: Interaction, cdn: Cdn): Attachment | undefined {
  const [file] = Object.values(getResolved(interaction).attachments ?? {});
  return file && toAttachment(file, cdn);
}

/** A form's values by field id, or a select menu's value. */
export function readFields(interaction: Interaction): Record<string, string> {
  if (interaction.type === InteractionType.MessageComponent) {
    return 'values' in interaction.data ? { choice: interaction.data.values[0] ?? '' } : {};
  }
  if (interaction.type !== InteractionType.ModalSubmit) return {};
  const inputs = interaction.data.components.flatMap((part) => ('component' in part ? [part.component] : []));
  return Object.fromEntries(
    inputs.map((input) => [
      input.custom_id,
      stripNul(String(('values' in input ? input.values[0] : input.value) ?? '')),
    ]),
  );
}

/** The members picked in a user select menu, without bots. */
export function readPeople(interaction: Interaction): Person[] {
  const { users = {}, members } = getResolved(interaction);
  return Object.values(users).flatMap((user) => (user.bot ? [] : toPerson(user, members?.[user.id]?.nick)));
}

/** PostgreSQL rejects NUL in text. */
const stripNul = (text: string) => text.replaceAll('\0', '');
