import type { Actor } from '../app/actor.js';
import type { App } from '../app/app.js';
import type { Attachment, Person, Refusal, Role } from '../app/model.js';
import type { ControlArguments, ControlName } from '../views/controls.js';
import type { PlainId } from '../views/language.js';
import type { Form, Message, Suggestion } from '../views/message.js';
import type { Weight } from '../workers/queue.js';

// The types and helpers for defining a command. This is the only file of this folder that commands may import.

/**
 * A view that has not run yet. It runs once the reader's language is known, which depends on whether the reply is
 * private.
 */
export type LazyView<Shown> = Refusal | (() => Shown | Refusal);
export type Answer = LazyView<Message | Form>;

export interface Context {
  readonly app: App;
  readonly actor: Actor;
  /** A form's values by field id: text, or a role's or channel's id. A select menu's value is under `choice`. */
  readonly fields: Readonly<Record<string, string>>;
  /** The members picked in a user select menu. */
  readonly people: readonly Person[];
  /** The file uploaded in a form. */
  readonly file?: Attachment;
  /** The attachment that a link points to, if it is on Discord's CDN. */
  attachmentAt(link: string): Attachment | undefined;
}

interface ValueTypes {
  string: string;
  integer: number;
  boolean: boolean;
  user: Person;
  role: Role;
  channel: string;
  attachment: Attachment;
}

export interface Option {
  readonly type: keyof ValueTypes;
  readonly description: PlainId;
  readonly required?: true;
  /** The allowed values, each with its name. */
  readonly choices?: Readonly<Record<string, PlainId | (() => string)>>;
  /** Text appended to a choice's name. Discord allows a command 8,000 characters, so `/snl-mod` mostly omits it. */
  explain?(choice: string): string;
  /** A number's bounds, or a text's maximum length. */
  readonly min?: number;
  readonly max?: number;
  /** Also accept a forum channel. */
  readonly forums?: true;
  /** Autocomplete. `others` holds the command's other options, as far as they are filled in. */
  suggest?(
    context: Context,
    typed: string,
    others: Readonly<Record<string, string>>,
  ): Promise<LazyView<Suggestion[]> | string[]>;
}

type Options = Readonly<Record<string, Option>>;
type Value<O extends Option> = O extends { choices: infer Choices } ? keyof Choices : ValueTypes[O['type']];

/** A handler's arguments, derived from the definition. */
export type Values<Of extends Options> = {
  [Name in keyof Of]: Value<Of[Name]> | (Of[Name] extends { required: true } ? never : undefined);
};

/** Declared in advance, because a deferred reply cannot change it. */
export interface ReplyMode {
  /** An ephemeral reply. With `as-is`, it is as private as the message that it replaces. */
  readonly private?: boolean | 'as-is';
  /** The reply edits the message that the control is on. */
  readonly replaces?: boolean;
}

interface Handler extends ReplyMode {
  /** It may download megabytes, so each server's requests are queued. A `light` one never waits for a `heavy` one. */
  readonly takesFiles?: Weight;
}

export interface Control<Arguments extends unknown[] = never> extends Handler {
  run(context: Context, ...values: Arguments): Promise<Answer>;
}

export interface Command<Of extends Options = Options> extends Handler {
  /** As it is typed, such as `snl-mod board create`. Permissions are checked by the use case. */
  readonly name: string;
  readonly description: PlainId;
  readonly options?: Of;
  run(context: Context, values: Values<Of>): Promise<Answer>;
  readonly controls?: { readonly [Name in ControlName]?: Control<ControlArguments<Name>> };
}

export const defineCommand = <const Of extends Options = Record<never, never>>(definition: Command<Of>) =>
  definition as unknown as Command;

/** Pairs a use case's result with its view, or passes on its refusal. */
export async function show<T, Shown extends Message | Form | Suggestion[] | Refusal>(
  outcome: Promise<T | Refusal> | T | Refusal,
  view: (value: T) => Shown,
): Promise<Refusal | (() => Shown)> {
  const value = await outcome;
  return typeof value === 'object' && value !== null && 'refused' in value
    ? (value as Refusal)
    : () => view(value as T);
}
