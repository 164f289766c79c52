import {
  type ApplicationCommandOptionBase,
  type SharedNameAndDescription,
  SlashCommandBuilder,
  SlashCommandSubcommandBuilder,
  SlashCommandSubcommandGroupBuilder,
} from '@discordjs/builders';
import {
  ApplicationIntegrationType,
  ChannelType,
  InteractionContextType,
  PermissionFlagsBits,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import { type PlainId, say } from '../views/language.js';
import type { Command, Option } from './command.js';
import { POSTABLE } from './place.js';
import { translationsOf } from './translations.js';

/** The commands as Discord registers them. `userInstall` says whether the application may be installed to a user. */
export function definitionsOf(
  commands: readonly Command[],
  userInstall: boolean,
): RESTPostAPIChatInputApplicationCommandsJSONBody[] {
  const { Guild, BotDM, PrivateChannel } = InteractionContextType;
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  const tops = [
    described(new SlashCommandBuilder(), 'snl', 'command-snl')
      .setContexts(userInstall ? [Guild, BotDM, PrivateChannel] : [Guild, BotDM])
      .setIntegrationTypes(userInstall ? [GuildInstall, UserInstall] : [GuildInstall]),
    described(new SlashCommandBuilder(), 'snl-mod', 'command-snl-mod')
      .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
      .setContexts(Guild)
      .setIntegrationTypes(GuildInstall),
  ];
  for (const top of tops) {
    const groups = new Map<string, SlashCommandSubcommandGroupBuilder>();
    for (const command of commands) {
      const [root, first, second] = command.name.split(' ') as [string, string, string?];
      if (root !== top.name) continue;
      if (second === undefined) top.addSubcommand(subcommand(first, command));
      else {
        const group =
          groups.get(first) ??
          described(new SlashCommandSubcommandGroupBuilder(), first, `group-${first as 'board' | 'event'}`);
        groups.set(first, group.addSubcommand(subcommand(second, command)));
      }
    }
    for (const group of groups.values()) top.addSubcommandGroup(group);
  }
  return tops.filter(({ options }) => options.length > 0).map((top) => top.toJSON());
}

/**
 * Names are the same in every language, so that the manual and a friend's advice hold for everyone. Translations go past
 * the builders' setters, whose checks would add a tenth of a second to each start.
 */
const described = <Builder extends SharedNameAndDescription>(
  builder: Builder,
  name: string,
  description: PlainId,
): Builder =>
  Object.assign(builder.setName(name).setDescription(say(description)), {
    description_localizations: translationsOf(() => say(description)),
  });

function choicesOf({ choices = {}, explain }: Option) {
  return Object.entries(choices).map(([value, name]) => {
    const words = () => {
      const label = typeof name === 'string' ? say(name) : name();
      return explain ? `${label}: ${explain(value)}` : label;
    };
    return { value, name: words(), name_localizations: translationsOf(words) };
  });
}

function subcommand(name: string, { description, options = {} }: Command): SlashCommandSubcommandBuilder {
  const builder = described(new SlashCommandSubcommandBuilder(), name, description);
  for (const [key, option] of Object.entries(options)) addOption(builder, key, option);
  return builder;
}

function addOption(builder: SlashCommandSubcommandBuilder, name: string, option: Option): unknown {
  const { description, required = false, choices, suggest, min = 0, max } = option;
  const named = <T extends ApplicationCommandOptionBase>(base: T) =>
    described(base, name, description).setRequired(required);
  switch (option.type) {
    case 'string':
      return builder.addStringOption((base) => {
        if (!choices)
          return named(base)
            .setMaxLength(max ?? 100)
            .setAutocomplete(suggest !== undefined);
        return Object.assign(named(base), { choices: choicesOf(option) });
      });
    case 'integer':
      return builder.addIntegerOption((base) =>
        named(base)
          .setMinValue(min)
          .setMaxValue(max ?? 1_000_000_000),
      );
    case 'boolean':
      return builder.addBooleanOption(named);
    case 'user':
      return builder.addUserOption(named);
    case 'role':
      return builder.addRoleOption(named);
    case 'channel':
      return builder.addChannelOption((base) =>
        named(base).addChannelTypes(...POSTABLE, ...(option.forums ? [ChannelType.GuildForum as const] : [])),
      );
    case 'attachment':
      return builder.addAttachmentOption(named);
  }
}
