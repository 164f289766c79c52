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
  Locale,
  type LocalizationMap,
  PermissionFlagsBits,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import { ENGLISH, toLanguage } from '../views/catalogues.js';
import { type PlainId, say, withLanguage } from '../views/language.js';
import type { Command, Option } from './command.js';
import { POSTABLE_CHANNELS } from './permissions.js';

/** Builds the command definitions to register. `userInstall` is whether users may install the application. */
export function buildDefinitions(
  commands: readonly Command[],
  userInstall: boolean,
): RESTPostAPIChatInputApplicationCommandsJSONBody[] {
  const { Guild, BotDM, PrivateChannel } = InteractionContextType;
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  const tops = [
    describe(new SlashCommandBuilder(), 'snl', 'command-snl')
      .setContexts(userInstall ? [Guild, BotDM, PrivateChannel] : [Guild, BotDM])
      .setIntegrationTypes(userInstall ? [GuildInstall, UserInstall] : [GuildInstall]),
    describe(new SlashCommandBuilder(), 'snl-mod', 'command-snl-mod')
      .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
      .setContexts(Guild)
      .setIntegrationTypes(GuildInstall),
  ];
  for (const top of tops) {
    const groups = new Map<string, SlashCommandSubcommandGroupBuilder>();
    for (const command of commands) {
      const [root, first, second] = command.name.split(' ') as [string, string, string?];
      if (root !== top.name) continue;
      if (second === undefined) top.addSubcommand(buildSubcommand(first, command));
      else {
        const group =
          groups.get(first) ??
          describe(new SlashCommandSubcommandGroupBuilder(), first, `group-${first as 'board' | 'event'}`);
        groups.set(first, group.addSubcommand(buildSubcommand(second, command)));
      }
    }
    for (const group of groups.values()) top.addSubcommandGroup(group);
  }
  return tops.filter(({ options }) => options.length > 0).map((top) => top.toJSON());
}

/** Names stay English in every language, so that the manual and a friend's advice hold for everyone. */
const describe = <Builder extends SharedNameAndDescription>(
  builder: Builder,
  name: string,
  description: PlainId,
): Builder =>
  builder
    .setName(name)
    .setDescription(say(description))
    .setDescriptionLocalizations(localize(() => say(description)));

function buildChoices({ choices = {}, explain }: Option) {
  return Object.entries(choices).map(([value, name]) => {
    const getName = () => {
      const label = typeof name === 'string' ? say(name) : name();
      return explain ? `${label}: ${explain(value)}` : label;
    };
    return { value, name: getName(), name_localizations: localize(getName) };
  });
}

function buildSubcommand(name: string, { description, options = {} }: Command): SlashCommandSubcommandBuilder {
  const builder = describe(new SlashCommandSubcommandBuilder(), name, description);
  for (const [key, option] of Object.entries(options)) addOption(builder, key, option);
  return builder;
}

function addOption(builder: SlashCommandSubcommandBuilder, name: string, option: Option): unknown {
  const { description, required = false, choices, suggest, min = 0, max } = option;
  const configure = <T extends ApplicationCommandOptionBase>(base: T) =>
    describe(base, name, description).setRequired(required);
  switch (option.type) {
    case 'string':
      return builder.addStringOption((base) => {
        if (!choices)
          return configure(base)
            .setMaxLength(max ?? 100)
            .setAutocomplete(suggest !== undefined);
        return configure(base).setChoices(buildChoices(option));
      });
    case 'integer':
      return builder.addIntegerOption((base) =>
        configure(base)
          .setMinValue(min)
          .setMaxValue(max ?? 1_000_000_000),
      );
    case 'boolean':
      return builder.addBooleanOption(configure);
    case 'user':
      return builder.addUserOption(configure);
    case 'role':
      return builder.addRoleOption(configure);
    case 'channel':
      return builder.addChannelOption((base) =>
        configure(base).addChannelTypes(
          ...POSTABLE_CHANNELS,
          ...(option.forums ? [ChannelType.GuildForum as const] : []),
        ),
      );
    case 'attachment':
      return builder.addAttachmentOption(configure);
  }
}

const TRANSLATED = Object.values(Locale)
  .map((locale) => [locale, toLanguage(locale)] as const)
  .filter(([, language]) => language !== ENGLISH);

/** A command's text in each Discord locale whose translation differs from the English. */
function localize(words: () => string): LocalizationMap {
  const english = withLanguage(ENGLISH, words);
  const texts = TRANSLATED.map(([locale, language]) => [locale, withLanguage(language, words)]);
  return Object.fromEntries(texts.filter(([, text]) => text !== english));
}
