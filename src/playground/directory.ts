import { Locale } from 'discord-api-types/v10';
import type { Simulator } from '../simulator/simulator.js';
import type { Listed } from '../simulator/visitor.js';
import { canView } from '../simulator/world.js';
import type { CommandInfo, Directory } from './page/protocol.js';

/** Who and what there is, with the commands as a client in that locale lists them. */
export const directoryOf = ({ world, commands }: Simulator, locale: Locale): Directory => ({
  users: [...world.users.values()].map(({ id, name, manages, roles }) => ({ id, name, manages, roles })),
  channels: [...world.channels.values()].map((channel) => ({
    id: channel.id,
    name: channel.name,
    parentId: channel.parent?.id,
    viewers: [...world.users.values()].filter((user) => canView(user, channel)).map(({ id }) => id),
  })),
  roles: [...world.servers.values()].flatMap(({ id, roles }) => [...roles, { id, name: 'everyone' }]),
  commands: commands.map((command) => translated(command, locale)),
  locales: [Locale.EnglishUS, ...new Set(commands.flatMap(({ translations }) => Object.keys(translations)))],
});

export const localeFrom = (name: string | null): Locale =>
  Object.values(Locale).find((locale) => locale === name) ?? Locale.EnglishUS;

const translated = ({ name, description, translations, options }: Listed, locale: Locale): CommandInfo => ({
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
