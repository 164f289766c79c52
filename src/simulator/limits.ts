import {
  type APIApplicationCommandOption,
  type APIApplicationCommandOptionChoice,
  type APIModalInteractionResponseCallbackData,
  ComponentType,
  Locale,
  type LocalizationMap,
  ApplicationCommandOptionType as OptionType,
  type RESTPostAPIChannelMessageJSONBody,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord-api-types/v10';
import { demand } from './errors.js';

// Discord's limits on what a bot sends. Each check throws the error that Discord would answer with.

export type MessageBody = RESTPostAPIChannelMessageJSONBody;
export type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody & { id?: string };

function text(name: string, value: string | null | undefined, least: number, most: number): number {
  const length = value?.length ?? 0;
  demand(length >= least && length <= most, `${name} has ${length} characters, not ${least} to ${most}`);
  return length;
}

function items<T>(name: string, list: readonly T[] | null | undefined, least: number, most: number): readonly T[] {
  const length = list?.length ?? 0;
  demand(length >= least && length <= most, `${length} ${name}, not ${least} to ${most}`);
  return list ?? [];
}

const unique = (name: string, values: readonly unknown[]) =>
  demand(new Set(values).size === values.length, `${name} must be unique`);

export function checkMessage(body: MessageBody): void {
  text('content', body.content, 0, 2000);
  text('nonce', String(body.nonce ?? ''), 0, 25);
  items('allowed roles', body.allowed_mentions?.roles, 0, 100);
  items('allowed users', body.allowed_mentions?.users, 0, 100);
  for (const { description } of items('attachments', body.attachments, 0, 10)) text('alt text', description, 0, 1024);
  const inEmbeds = items('embeds', body.embeds, 0, 10).map(
    (embed) => text('description', embed.description, 1, 4096) + text('title', embed.title, 0, 256),
  );
  demand(inEmbeds.reduce((sum, length) => sum + length, 0) <= 6000, 'embeds hold over 6000 characters');
  const ids = items('rows', body.components, 0, 5).flatMap((row) => {
    demand(row.type === ComponentType.ActionRow, 'only action rows are simulated');
    return items('components in a row', row.components, 1, 5).map((part) => {
      demand('custom_id' in part, 'a component needs a custom_id');
      text('custom_id', part.custom_id, 1, 100);
      if (part.type === ComponentType.Button) text('label', part.label, 1, 80);
      else demand(row.components.length === 1, 'a select needs a row of its own');
      if (part.type === ComponentType.UserSelect) {
        const { placeholder, max_values: most = 1 } = part;
        text('placeholder', placeholder, 0, 150);
        demand(most >= 1 && most <= 25, 'a select takes 1 to 25 values');
      }
      if (part.type === ComponentType.StringSelect) {
        text('placeholder', part.placeholder, 0, 150);
        unique(
          'select values',
          part.options.map(({ value }) => value),
        );
        for (const { label, value, description } of items('select options', part.options, 1, 25)) {
          for (const one of [label, value, description ?? ' ']) text('select option', one, 1, 100);
        }
      }
      return part.custom_id;
    });
  });
  unique('custom_ids', ids);
}

/** What a modal can have in place of typed text, and the kind of option that names the same. */
export const PICKERS: Partial<Record<ComponentType, OptionType>> = {
  [ComponentType.UserSelect]: OptionType.User,
  [ComponentType.RoleSelect]: OptionType.Role,
  [ComponentType.ChannelSelect]: OptionType.Channel,
  [ComponentType.FileUpload]: OptionType.Attachment,
};

export function checkModal({ custom_id, title, components }: APIModalInteractionResponseCallbackData): void {
  text('custom_id', custom_id, 1, 100);
  text('title', title, 1, 45);
  for (const part of items('modal components', components, 1, 5)) {
    demand(part.type === ComponentType.Label, 'only labelled inputs are simulated');
    const { component } = part;
    text('label', part.label, 1, 45);
    text('label description', part.description, 0, 100);
    text('custom_id', component.custom_id, 1, 100);
    if (component.type !== ComponentType.TextInput) {
      demand(component.type in PICKERS, 'that input is not simulated');
      const { required = true, min_values: least = 1 } = component as { required?: boolean; min_values?: number };
      demand(!required || least >= 1, 'a required input takes at least one value');
      continue;
    }
    const { value, max_length: most = 4000 } = component;
    demand(most >= 1 && most <= 4000, 'max_length must be 1 to 4000');
    text('value', value, 0, most);
  }
}

const LOCALES: readonly string[] = Object.values(Locale);

/** Of a text and its translations, only the longest counts towards a command's size. */
function longest(name: string, value: string, translations: LocalizationMap | null | undefined, most: number): number {
  const lengths = Object.entries(translations ?? {}).map(([locale, translated]) => {
    demand(LOCALES.includes(locale), `${locale} is no locale`);
    return text(`${name} in ${locale}`, translated, 1, most);
  });
  return Math.max(text(name, value, 1, most), ...lengths);
}

export function checkChoices(choices: readonly APIApplicationCommandOptionChoice[] | undefined): number {
  const lengths = items('choices', choices, 0, 25).map(
    ({ name, name_localizations, value }) =>
      longest('choice', name, name_localizations, 100) + text('value', String(value), 1, 100),
  );
  return lengths.reduce((sum, length) => sum + length, 0);
}

export function checkCommands(commands: readonly Definition[]): void {
  for (const command of items('commands', commands, 0, 100))
    demand(measure(command, 0) <= 8000, `/${command.name} has over 8000 characters`);
}

function measure(node: Definition | APIApplicationCommandOption, depth: number): number {
  demand(/^[-_\p{Ll}\p{N}]{1,32}$/u.test(node.name), `the name ${node.name} is not allowed`);
  const options = items('options', 'options' in node ? (node.options as APIApplicationCommandOption[]) : [], 0, 25);
  unique(
    'option names',
    options.map(({ name }) => name),
  );
  demand(
    options.every(({ type }) => type !== OptionType.SubcommandGroup || depth === 0),
    'groups cannot nest',
  );
  demand(
    options.every(({ required }, index) => !required || index === 0 || options[index - 1]?.required),
    'required options come first',
  );
  const own =
    longest('name', node.name, node.name_localizations, 32) +
    longest('description', node.description, node.description_localizations, 100) +
    checkChoices('choices' in node ? node.choices : []);
  return options.reduce((sum, option) => sum + measure(option, depth + 1), own);
}
