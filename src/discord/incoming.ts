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
import type { Actor, Reach } from '../app/actor.js';
import type { Attachment, Person } from '../app/model.js';
import type { Cdn } from './cdn.js';
import type { Memberships } from './memberships.js';
import { allows } from './permissions.js';
import { type ChannelOutline, canOpenThread, isThread, reachIn } from './place.js';

// Reads Discord's own payloads. discord.js's classes would need caches that the bot otherwise has no use for.

export type Interaction = Exclude<APIInteraction, APIPingInteraction>;
type CommandData = APIChatInputApplicationCommandInteractionData;

const personOf = (user: APIUser, nick?: string | null): Person => ({
  userId: user.id,
  name: nick ?? user.global_name ?? user.username,
  avatar: user.avatar ? `/avatars/${user.id}/${user.avatar}.png` : null,
});

export const isPrivate = ({ flags = 0 }: { flags?: number }): boolean => (flags & MessageFlags.Ephemeral) > 0;

export function actorOf(interaction: Interaction, memberships: Memberships): Actor {
  const { id, token, member, message, guild_id: guildId = null } = interaction;
  const channel = interaction.channel as NonNullable<Interaction['channel']>;
  const { canPost, canAttach } = reachIn(interaction, memberships);
  const { userId, name, avatar } = personOf((member?.user ?? interaction.user) as APIUser, member?.nick);
  return {
    userId,
    name,
    avatar,
    interactionId: id,
    token,
    locale: interaction.locale,
    serverLocale: interaction.guild_locale,
    // Everyone holds the role that shares the server's id, though Discord does not list it.
    roles: member && guildId ? [...member.roles, guildId] : [],
    managesServer: member !== undefined && allows(member.permissions, PermissionFlagsBits.ManageGuild),
    guildId,
    channelId: channel.id,
    parentId: isThread(channel) && 'parent_id' in channel ? (channel.parent_id ?? null) : null,
    message: message && { id: message.id, isPrivate: isPrivate(message) },
    canPost,
    canAttach,
    inPublicThread: channel.type === ChannelType.PublicThread,
    lastMessageId: ('last_message_id' in channel && channel.last_message_id) || undefined,
    canOpenThread: canOpenThread(interaction, memberships),
    namedChannels: namedChannels(interaction, memberships),
  };
}

/** What Discord tells of the things that were picked in a command, a select or a form. */
const resolvedIn = ({ data }: Interaction) => (data as { resolved?: APIInteractionDataResolved }).resolved ?? {};

function namedChannels(interaction: Interaction, memberships: Memberships): Map<string, Reach> | undefined {
  const resolved = resolvedIn(interaction).channels;
  if (!resolved) return undefined;
  const channels: (ChannelOutline & { app_permissions?: string })[] = Object.values(resolved);
  return new Map(
    channels.map((channel) => [channel.id, reachIn(interaction, memberships, channel, channel.app_permissions)]),
  );
}

/** A command's full name, and the options that it was given. */
export function commandOf(data: CommandData): {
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

export function optionValue(
  option: APIApplicationCommandInteractionDataBasicOption,
  { resolved }: CommandData,
  cdn: Cdn,
): unknown {
  switch (option.type) {
    case OptionType.User:
      return personOf(resolved?.users?.[option.value] as APIUser, resolved?.members?.[option.value]?.nick);
    case OptionType.Role:
      return { id: option.value, name: resolved?.roles?.[option.value]?.name ?? '' };
    case OptionType.Attachment:
      return attachmentOf(resolved?.attachments?.[option.value], cdn);
    case OptionType.String:
      return storable(option.value);
    default:
      return option.value;
  }
}

const attachmentOf = ({ filename = '', size = 0, url = '' }: Partial<APIAttachment> = {}, cdn: Cdn): Attachment => ({
  name: filename,
  download: async (limit) => (size > limit ? { refused: 'file-too-big', limit } : cdn.download(url, limit)),
});

/** The file that was put into a form. */
export function fileOf(interaction: Interaction, cdn: Cdn): Attachment | undefined {
  const [file] = Object.values(resolvedIn(interaction).attachments ?? {});
  return file && attachmentOf(file, cdn);
}

/** What was typed into a form, or the id of what was picked there or in a select. */
export function fieldsOf(interaction: Interaction): Record<string, string> {
  if (interaction.type === InteractionType.MessageComponent) {
    return 'values' in interaction.data ? { choice: interaction.data.values[0] ?? '' } : {};
  }
  if (interaction.type !== InteractionType.ModalSubmit) return {};
  const inputs = interaction.data.components.flatMap((part) => ('component' in part ? [part.component] : []));
  return Object.fromEntries(
    inputs.map((input) => [
      input.custom_id,
      storable(String(('values' in input ? input.values[0] : input.value) ?? '')),
    ]),
  );
}

/** Who was picked in a user select. Discord lists bots there too, which cannot play. */
export function peopleOf(interaction: Interaction): Person[] {
  const { users = {}, members } = resolvedIn(interaction);
  return Object.values(users).flatMap((user) => (user.bot ? [] : personOf(user, members?.[user.id]?.nick)));
}

/** PostgreSQL takes no NUL in a text. */
const storable = (text: string) => text.replaceAll('\0', '');
