import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandOption,
  ComponentType,
  InteractionType,
  type LocalizationMap,
  ApplicationCommandOptionType as OptionType,
} from 'discord-api-types/v10';
import type { Cdn, Upload } from './cdn.js';
import type { Answer, Interactions, Request } from './interactions.js';
import { type Definition, PICKERS } from './limits.js';
import { getAppPermissions, toChannelPayload, toMemberPayload, toUserPayload } from './payloads.js';
import { type Channel, canView, hasCommands, type Message, type User, type World } from './world.js';

/** Thrown for an action that Discord's own client would not allow. */
export class NotPossible extends Error {}

export type Value = string | number | boolean | Upload;

/** A command as a person sees it in the list. */
export interface Listed {
  readonly name: string;
  readonly description: string;
  readonly translations: LocalizationMap;
  readonly options: APIApplicationCommandBasicOption[];
  readonly root: Definition;
}

export function listCommands(definitions: readonly Definition[]): Listed[] {
  const walk = (name: string, node: Definition | APIApplicationCommandOption, root: Definition): Listed[] => {
    const options = ('options' in node && (node.options as APIApplicationCommandOption[])) || [];
    if (!options.some(({ type }) => type <= OptionType.SubcommandGroup)) {
      const translations = node.description_localizations ?? {};
      return [{ name, description: node.description, translations, options: options as Listed['options'], root }];
    }
    return options.flatMap((option) => walk(`${name} ${option.name}`, option, root));
  };
  return definitions.flatMap((root) => walk(root.name, root, root));
}

interface Discord {
  readonly world: World;
  readonly cdn: Cdn;
  readonly interactions: Interactions;
  readonly commands: readonly Listed[];
}

const makeEmptyResolved = () => ({ users: {}, members: {}, roles: {}, channels: {}, attachments: {} });

function assertPossible(holds: unknown, problem: string): asserts holds {
  if (!holds) throw new NotPossible(problem);
}

/**
 * Acts as one user in one channel. Default command permissions are not enforced: any server can override them, so a bot
 * must check for itself.
 */
export class Visitor {
  constructor(
    private readonly discord: Discord,
    readonly user: User,
    readonly channel: Channel,
  ) {}

  /** Users, roles and channels are given by id. */
  command(name: string, values: Record<string, Value | undefined> = {}): Promise<Answer> {
    const listed = this.#getCommand(name);
    const resolved = makeEmptyResolved();
    for (const { name: key, required } of listed.options)
      assertPossible(!required || values[key] !== undefined, `/${name} needs ${key}.`);
    const options = Object.entries(values).flatMap(([key, value]) => {
      const option = listed.options.find((one) => one.name === key);
      assertPossible(option, `/${name} has no option ${key}.`);
      return value === undefined ? [] : { name: key, type: option.type, value: this.#resolve(option, value, resolved) };
    });
    return this.#act(InteractionType.ApplicationCommand, { ...nest(listed, options), resolved }, { command: name });
  }

  /** Posts ordinary chat, which the bot never receives. */
  say(content: string): Message {
    assertPossible(canView(this.user, this.channel), 'You cannot view this channel.');
    assertPossible(content.trim() !== '' && content.length <= 2000, 'A message has 1 to 2000 characters.');
    return this.discord.world.post(this.channel, { content, authorId: this.user.id });
  }

  complete(name: string, option: string, typed: string): Promise<Answer> {
    const listed = this.#getCommand(name);
    assertPossible(
      listed.options.some((one) => one.name === option && 'autocomplete' in one && one.autocomplete),
      `${option} has no suggestions.`,
    );
    return this.#act(
      InteractionType.ApplicationCommandAutocomplete,
      nest(listed, [{ name: option, type: OptionType.String, value: typed, focused: true }]),
    );
  }

  /** Presses a button by its label or id, or with `choice` picks from a select. Users are picked as a list of ids. */
  click(message: Message, name: string, choice?: string | readonly string[]): Promise<Answer> {
    const parts = message.components.flatMap(({ components }) => components);
    const part = parts.find(
      (one) =>
        ('custom_id' in one && one.custom_id === name) ||
        ('label' in one && one.label === name) ||
        ('placeholder' in one && one.placeholder === name),
    );
    assertPossible(part && 'custom_id' in part && !part.disabled, `That message has no "${name}" to press.`);
    assertPossible((message.onlyFor ?? this.user.id) === this.user.id, 'That message is private.');
    assertPossible(
      part.type !== ComponentType.StringSelect || part.options.some(({ value }) => value === choice),
      `"${choice}" is not on the list.`,
    );
    const values = choice === undefined ? undefined : [choice].flat();
    const data = {
      custom_id: part.custom_id,
      component_type: part.type,
      values,
      resolved: part.type === ComponentType.UserSelect ? this.#pickUsers(values, part.max_values) : undefined,
    };
    return this.#act(InteractionType.MessageComponent, data, { message });
  }

  /** A field that is not given keeps the value that the modal came with. */
  submit(modal: NonNullable<Answer['modal']>, values: Record<string, Value> = {}): Promise<Answer> {
    const resolved = makeEmptyResolved();
    const components = modal.components.map((part) => {
      assertPossible(part.type === ComponentType.Label, 'Only labelled inputs are simulated.');
      const { type, custom_id } = part.component;
      const given = values[custom_id];
      const required = 'required' in part.component ? part.component.required : true;
      if (part.component.type !== ComponentType.TextInput) {
        assertPossible(given || required === false, `${part.label} needs to be given.`);
        const option = { name: part.label, type: PICKERS[type] } as APIApplicationCommandBasicOption;
        const picked = given ? [this.#resolve(option, given, resolved)] : [];
        return { type: part.type, component: { type, custom_id, values: picked } };
      }
      const { max_length: most = 4000, value: initial = '' } = part.component;
      const value = String(given ?? initial);
      assertPossible(
        value.length <= most && (required === false || value !== ''),
        `${part.label} needs 1 to ${most} characters.`,
      );
      return { type: part.type, component: { type, custom_id, value } };
    });
    const data = { custom_id: modal.custom_id, components, resolved };
    return this.#act(InteractionType.ModalSubmit, data, { message: modal.from });
  }

  #act(type: InteractionType, data: object, extra: Partial<Request> = {}): Promise<Answer> {
    assertPossible(canView(this.user, this.channel), 'You cannot view this channel.');
    assertPossible(!this.channel.server?.unavailable, 'This server is unavailable.');
    return this.discord.interactions.create({ user: this.user, channel: this.channel, type, data, ...extra });
  }

  #pickUsers(ids: readonly string[] = [], most = 1): object {
    assertPossible(
      ids.length >= 1 && ids.length <= most && new Set(ids).size === ids.length,
      `Pick 1 to ${most} members.`,
    );
    const users = ids.map((id) => {
      const user = this.discord.world.users.get(id);
      assertPossible(user, `"${id}" is not on the list.`);
      return user;
    });
    return {
      users: Object.fromEntries(users.map((user) => [user.id, toUserPayload(user)])),
      members: Object.fromEntries(users.map((user) => [user.id, toMemberPayload(user)])),
    };
  }

  #getCommand(name: string): Listed {
    const listed = this.discord.commands.find((command) => command.name === name);
    assertPossible(listed, `There is no command /${name}.`);
    assertPossible(
      hasCommands(this.channel.server) || listed.root.integration_types?.includes(1),
      `/${name} works only in a server that has the bot.`,
    );
    return listed;
  }

  #resolve(
    option: APIApplicationCommandBasicOption,
    value: Value,
    resolved: Record<string, object>,
  ): string | number | boolean {
    const { world, cdn } = this.discord;
    const note = (kind: string, id: unknown, found: object | undefined) => {
      assertPossible(found, `${option.name} names nothing that is here.`);
      Object.assign(resolved[kind] as object, { [String(id)]: found });
      return String(id);
    };
    switch (option.type) {
      case OptionType.Attachment: {
        assertPossible(typeof value === 'object', `${option.name} must be a file.`);
        const file = cdn.store(value);
        return note('attachments', file.id, file);
      }
      case OptionType.User: {
        const user = world.users.get(String(value));
        note('members', value, user && toMemberPayload(user));
        return note('users', value, user && toUserPayload(user));
      }
      case OptionType.Role: {
        const { id, roles = [] } = this.channel.server ?? {};
        return note(
          'roles',
          value,
          [{ id, name: '@everyone' }, ...roles].find((role) => role.id === value),
        );
      }
      case OptionType.Channel: {
        const channel = world.channels.get(String(value));
        const listed = channel && channel.server === this.channel.server && canView(this.user, channel);
        return note(
          'channels',
          value,
          listed ? { ...toChannelPayload(channel), app_permissions: String(getAppPermissions(channel)) } : undefined,
        );
      }
      case OptionType.Integer: {
        const { min_value: least = -Infinity, max_value: most = Infinity } = option;
        assertPossible(
          typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most,
          `${option.name} must be a whole number from ${least} to ${most}.`,
        );
        return value;
      }
      case OptionType.String:
        assertPossible(
          typeof value === 'string' && value.trim() !== '' && value.length <= (option.max_length ?? 6000),
          `${option.name} is empty or too long.`,
        );
        assertPossible(
          option.choices?.some((choice) => choice.value === value) ?? true,
          `"${value}" is not a choice for ${option.name}.`,
        );
        return value.trim();
      default:
        assertPossible(typeof value === 'boolean', `${option.name} must be true or false.`);
        return value;
    }
  }
}

/** Nests options inside their subcommand and its group. */
function nest({ name, root }: Listed, options: object[]): object {
  const path = name.split(' ').slice(1);
  const nested = path.reduceRight(
    (inner, part, index) => [
      {
        name: part,
        type: index === path.length - 1 ? OptionType.Subcommand : OptionType.SubcommandGroup,
        options: inner,
      },
    ],
    options,
  );
  return { id: root.id, name: root.name, type: 1, options: nested };
}
