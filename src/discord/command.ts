import type { Actor } from '../app/actor.js';
import type { App } from '../app/app.js';
import type { Attachment, Person, Refusal, Role } from '../app/model.js';
import type { ControlArguments, ControlName } from '../views/controls.js';
import type { PlainId } from '../views/language.js';
import type { Form, Message, Suggestion } from '../views/message.js';

// What a command is. This is the one file of the folder that commands may import.

/** It is worded only once its reader is known, since a private answer is in the member's language. */
export type Unworded<Shown> = Refusal | (() => Shown | Refusal);
export type Answer = Unworded<Message | Form>;

export interface Context {
  readonly app: App;
  readonly actor: Actor;
  /** What a form's fields hold, by their ids: text, or the id of a role or channel. A select's choice is under `choice`. */
  readonly fields: Readonly<Record<string, string>>;
  /** Who was picked in a user select. */
  readonly people: readonly Person[];
  /** The one that was put into a form. */
  readonly file?: Attachment;
  /** The file behind a link, if that leads to an attachment on Discord. */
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
  /** What follows a choice's name. Discord allows a command 8,000 characters, so `/snl-mod` mostly goes without. */
  explain?(choice: string): string;
  /** Bounds of a number, or the greatest length of a text. */
  readonly min?: number;
  readonly max?: number;
  /** A channel may also be a forum, which holds only threads. */
  readonly forums?: true;
  /** `others` holds the command's other options, as far as they are filled in. */
  suggest?(
    context: Context,
    typed: string,
    others: Readonly<Record<string, string>>,
  ): Promise<Unworded<Suggestion[]> | string[]>;
}

type Options = Readonly<Record<string, Option>>;
type Value<O extends Option> = O extends { choices: infer Choices } ? keyof Choices : ValueTypes[O['type']];

/** A handler's arguments, derived from the definition. */
export type Values<Of extends Options> = {
  [Name in keyof Of]: Value<Of[Name]> | (Of[Name] extends { required: true } ? never : undefined);
};

/** Known before the work is done, since a deferred answer cannot change it. */
export interface ReplyMode {
  /** Only the person who acted sees the answer. With `as-is`, it is as private as the message that it replaces. */
  readonly private?: boolean | 'as-is';
  /** The answer takes the place of the message that the control is on. */
  readonly replaces?: boolean;
}

interface Handler extends ReplyMode {
  /** It may bring megabytes into memory and onto the disk, so a server's take turns. */
  readonly takesFiles?: true;
}

export interface Control<Arguments extends unknown[] = never> extends Handler {
  run(context: Context, ...values: Arguments): Promise<Answer>;
}

export interface Command<Of extends Options = Options> extends Handler {
  /** As it is typed, such as `snl-mod board create`. Who may use it is for its use case to check. */
  readonly name: string;
  readonly description: PlainId;
  readonly options?: Of;
  run(context: Context, values: Values<Of>): Promise<Answer>;
  readonly controls?: { readonly [Name in ControlName]?: Control<ControlArguments<Name>> };
}

export const command = <const Of extends Options = Record<never, never>>(definition: Command<Of>) =>
  definition as unknown as Command;

/** Pairs what a use case gave with its view, or passes its refusal on. */
export async function show<T, Shown extends Message | Form | Suggestion[] | Refusal>(
  outcome: Promise<T | Refusal> | T | Refusal,
  view: (value: T) => Shown,
): Promise<Refusal | (() => Shown)> {
  const value = await outcome;
  return typeof value === 'object' && value !== null && 'refused' in value
    ? (value as Refusal)
    : () => view(value as T);
}
