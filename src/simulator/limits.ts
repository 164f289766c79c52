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
import { assertValidBody } from './errors.js';

// Discord's limits on what a bot sends. Each check throws the error that Discord would answer with.

export type MessageBody = RESTPostAPIChannelMessageJSONBody;
export type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody & { id?: string };

function checkLength(name: string, value: string | null | undefined, least: number, most: number): number {
  const length = value?.length ?? 0;
  assertValidBody(length >= least && length <= most, `${name} has ${length} characters, not ${least} to ${most}`);
  return length;
}

function checkCount<T>(name: string, list: readonly T[] | null | undefined, least: number, most: number): readonly T[] {
  const length = list?.length ?? 0;
  assertValidBody(length >= least && length <= most, `${length} ${name}, not ${least} to ${most}`);
  return list ?? [];
}

const checkUnique = (name: string, values: readonly unknown[]) =>
  assertValidBody(new Set(values).size === values.length, `${name} must be unique`);

export function checkMessage(body: MessageBody): void {
  checkLength('content', body.content, 0, 2000);
  checkLength('nonce', String(body.nonce ?? ''), 0, 25);
  checkCount('allowed roles', body.allowed_mentions?.roles, 0, 100);
  checkCount('allowed users', body.allowed_mentions?.users, 0, 100);
  for (const { description } of checkCount('attachments', body.attachments, 0, 10))
    checkLength('alt text', description, 0, 1024);
  const inEmbeds = checkCount('embeds', body.embeds, 0, 10).map(
    (embed) => checkLength('description', embed.description, 1, 4096) + checkLength('title', embed.title, 0, 256),
  );
  assertValidBody(inEmbeds.reduce((sum, length) => sum + length, 0) <= 6000, 'embeds hold over 6000 characters');
  const ids = checkCount('rows', body.components, 0, 5).flatMap((row) => {
    assertValidBody(row.type === ComponentType.ActionRow, 'only action rows are simulated');
    return checkCount('components in a row', row.components, 1, 5).map((part) => {
      assertValidBody('custom_id' in part, 'a component needs a custom_id');
      checkLength('custom_id', part.custom_id, 1, 100);
      if (part.type === ComponentType.Button) checkLength('label', part.label, 1, 80);
      else assertValidBody(row.components.length === 1, 'a select needs a row of its own');
      if (part.type === ComponentType.UserSelect) {
        const { placeholder, max_values: most = 1 } = part;
        checkLength('placeholder', placeholder, 0, 150);
        assertValidBody(most >= 1 && most <= 25, 'a select takes 1 to 25 values');
      }
      if (part.type === ComponentType.StringSelect) {
        checkLength('placeholder', part.placeholder, 0, 150);
        checkUnique(
          'select values',
          part.options.map(({ value }) => value),
        );
        for (const { label, value, description } of checkCount('select options', part.options, 1, 25)) {
          for (const one of [label, value, description ?? ' ']) checkLength('select option', one, 1, 100);
        }
      }
      return part.custom_id;
    });
  });
  checkUnique('custom_ids', ids);
}

/** The modal inputs other than text, each with the command option type that takes the same values. */
export const PICKERS: Partial<Record<ComponentType, OptionType>> = {
  [ComponentType.UserSelect]: OptionType.User,
  [ComponentType.RoleSelect]: OptionType.Role,
  [ComponentType.ChannelSelect]: OptionType.Channel,
  [ComponentType.FileUpload]: OptionType.Attachment,
};

export function checkModal({ custom_id, title, components }: APIModalInteractionResponseCallbackData): void {
  checkLength('custom_id', custom_id, 1, 100);
  checkLength('title', title, 1, 45);
  for (const part of checkCount('modal components', components, 1, 5)) {
    assertValidBody(part.type === ComponentType.Label, 'only labelled inputs are simulated');
    const { component } = part;
    checkLength('label', part.label, 1, 45);
    checkLength('label description', part.description, 0, 100);
    checkLength('custom_id', component.custom_id, 1, 100);
    if (component.type !== ComponentType.TextInput) {
      assertValidBody(component.type in PICKERS, 'that input is not simulated');
      const { required = true, min_values: least = 1 } = component as { required?: boolean; min_values?: number };
      assertValidBody(!required || least >= 1, 'a required input takes at least one value');
      continue;
    }
    const { value, max_length: most = 4000 } = component;
    assertValidBody(most >= 1 && most <= 4000, 'max_length must be 1 to 4000');
    checkLength('value', value, 0, most);
  }
}

const LOCALES: readonly string[] = Object.values(Locale);

/**
 * Checks a text and its translations, and returns the longest length, which is all that counts towards a command's
 * size.
 */
function checkLocalized(
  name: string,
  value: string,
  translations: LocalizationMap | null | undefined,
  most: number,
): number {
  const lengths = Object.entries(translations ?? {}).map(([locale, translated]) => {
    assertValidBody(LOCALES.includes(locale), `${locale} is no locale`);
    return checkLength(`${name} in ${locale}`, translated, 1, most);
  });
  return Math.max(checkLength(name, value, 1, most), ...lengths);
}

export function checkChoices(choices: readonly APIApplicationCommandOptionChoice[] | undefined): number {
  const lengths = checkCount('choices', choices, 0, 25).map(
    ({ name, name_localizations, value }) =>
      checkLocalized('choice', name, name_localizations, 100) + checkLength('value', String(value), 1, 100),
  );
  return lengths.reduce((sum, length) => sum + length, 0);
}

export function checkCommands(commands: readonly Definition[]): void {
  for (const command of checkCount('commands', commands, 0, 100))
    assertValidBody(measureCommand(command, 0) <= 8000, `/${command.name} has over 8000 characters`);
}

function measureCommand(node: Definition | APIApplicationCommandOption, depth: number): number {
  assertValidBody(/^[-_\p{Ll}\p{N}]{1,32}$/u.test(node.name), `the name ${node.name} is not allowed`);
  const options = checkCount(
    'options',
    'options' in node ? (node.options as APIApplicationCommandOption[]) : [],
    0,
    25,
  );
  checkUnique(
    'option names',
    options.map(({ name }) => name),
  );
  assertValidBody(
    options.every(({ type }) => type !== OptionType.SubcommandGroup || depth === 0),
    'groups cannot nest',
  );
  assertValidBody(
    options.every(({ required }, index) => !required || index === 0 || options[index - 1]?.required),
    'required options come first',
  );
  const own =
    checkLocalized('name', node.name, node.name_localizations, 32) +
    checkLocalized('description', node.description, node.description_localizations, 100) +
    checkChoices('choices' in node ? node.choices : []);
  return options.reduce((sum, option) => sum + measureCommand(option, depth + 1), own);
}
