import { Locale } from 'discord-api-types/v10';
import { parse } from 'discord-markdown-parser';
import type { Simulator } from '../simulator/simulator.js';
import type { Listed } from '../simulator/visitor.js';
import { canView, type Message, type User } from '../simulator/world.js';
import type { CommandInfo, Directory, MarkdownNode, PageMessage } from './page/protocol.js';

// The simulator's state in the shapes that the page takes.

/** Lists the users, channels, roles and commands, as a client in that locale shows them. */
export const buildDirectory = ({ world, commands }: Simulator, locale: Locale): Directory => ({
  users: [...world.users.values()].map(({ id, name, manages, roles }) => ({ id, name, manages, roles })),
  channels: [...world.channels.values()].map((channel) => ({
    id: channel.id,
    name: channel.name,
    parentId: channel.parent?.id,
    viewers: [...world.users.values()].filter((user) => canView(user, channel)).map(({ id }) => id),
  })),
  roles: [...world.servers.values()].flatMap(({ id, roles }) => [...roles, { id, name: 'everyone' }]),
  commands: commands.map((command) => localizeCommand(command, locale)),
  locales: [Locale.EnglishUS, ...new Set(commands.flatMap(({ translations }) => Object.keys(translations)))],
});

export const parseLocale = (name: string | undefined): Locale =>
  Object.values(Locale).find((locale) => locale === name) ?? Locale.EnglishUS;

const localizeCommand = ({ name, description, translations, options }: Listed, locale: Locale): CommandInfo => ({
  name,
  description: translations[locale] ?? description,
  options: options.map(({ description_localizations, ...option }) => ({
    ...option,
    description: description_localizations?.[locale] ?? option.description,
    choices: ('choices' in option ? option.choices : undefined)?.map(({ name, name_localizations, value }) => ({
      name: name_localizations?.[locale] ?? name,
      value,
    })),
  })),
});

const parseMarkdown = (markdown = '') => parse(markdown, 'extended') as MarkdownNode[];

/** Converts a message for the page. Its markdown is sent as a tree, never as HTML. */
export const toPageMessage = (
  { id, authorId, onlyFor, pinged, thinking, cause, content, embeds, components, attachments }: Message,
  viewer: User,
): PageMessage => ({
  id,
  authorId,
  private: onlyFor !== null,
  pinged: [viewer.id, ...viewer.roles].some((id) => pinged.includes(id)),
  thinking,
  cause,
  content: parseMarkdown(content),
  embeds: embeds.map(({ description }) => parseMarkdown(description)),
  rows: components.map((row) => row.components.filter((part) => 'custom_id' in part)) as PageMessage['rows'],
  files: attachments,
});
