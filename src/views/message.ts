import type { LiveBoard, Refusal } from '../app/model.js';
import { makeControlId } from './controls.js';
import { type PlainId, say, withLanguage } from './language.js';
import type { Picture } from './picture.js';

// What views return. `discord/delivery` turns these into requests to Discord.

export interface Button {
  readonly id: string;
  readonly label: string;
  readonly emoji?: string;
  readonly tone?: 'primary' | 'success' | 'danger';
  readonly disabled?: boolean;
}

export interface Select {
  readonly id: string;
  readonly placeholder: string;
  readonly choices: readonly { readonly value: string; readonly label: string; readonly description?: string }[];
}

/** A select menu of the server's members. */
export interface UserSelect {
  readonly id: string;
  readonly placeholder: string;
  readonly mostUsers: number;
}

export interface Upload {
  readonly name: string;
  readonly data: Uint8Array | string;
  readonly alt?: string;
}

export interface Message {
  /** Markdown of at most `MAX_MESSAGE_LENGTH` characters. */
  readonly text: string;
  /** Shown below the pictures, right above the buttons. It counts towards that length. */
  readonly closing?: string;
  readonly rows?: readonly (readonly Button[] | Select | UserSelect)[];
  /** Ephemeral: shown only to the user who acted. */
  readonly private?: boolean;
  /** Sent as a new message, even by a control whose replies usually edit their own. */
  readonly standsApart?: boolean;
  /** Set if it should become its game's live board. */
  readonly live?: LiveBoard;
  /** The game that it gets a Watch button for, where the host serves web pages. */
  readonly watchable?: string;
  /** The only users that it pings. */
  readonly pings?: readonly string[];
  /** The only roles that it pings. */
  readonly rolePings?: readonly string[];
  /** With `kept`, an edit leaves the message's files as they are. */
  readonly files?: readonly Upload[] | 'kept';
  readonly pictures?: readonly Picture[];
  /** The text to send instead if the pictures cannot be attached. */
  textAlone?(): string;
  /** The language for any notices that delivery appends. It is set by `renderInLanguage`, not by views. */
  readonly language?: string;
  /** The view that made it, to word it again. It is set in the same way. */
  view?(): Message;
}

export const renderInLanguage = (language: string, view: () => Message): Message => ({
  ...withLanguage(language, view),
  language,
  view,
});

/** An autocomplete entry. */
export type Suggestion = string | { readonly name: string; readonly value: string };

interface Labelled {
  readonly id: string;
  readonly label: string;
  readonly hint?: string;
  readonly optional?: boolean;
}

export interface Field extends Labelled {
  readonly value?: string;
  readonly long?: boolean;
  readonly max: number;
}

/** A select menu or a file upload inside a form. */
export interface Picker extends Labelled {
  readonly picks: 'member' | 'role' | 'channel' | 'file';
}

/** A modal. */
export interface Form {
  readonly id: string;
  readonly title: string;
  readonly fields: readonly (Field | Picker)[];
}

/** What a message's content and one embed hold, wherever its lines break, with room left for a notice. */
export const MAX_MESSAGE_LENGTH = 3900;

/** The most entries that a select menu holds. */
export const MAX_CHOICES = 25;

/** Discord's clients stop drawing emoji at about this many in a message. */
export const MAX_EMOJI = 200;

/** The text for each cause of refusal. It says what is wrong and what to do, or asks a question with buttons. */
export type Wording<Of extends Refusal> = {
  readonly [Cause in Of['refused']]: PlainId | ((refusal: Of & { refused: Cause }) => string | Question);
};

export type Question = Pick<Message, 'text' | 'rows'>;

export const makeQuestion = (text: string, yes: Button): Question => ({
  text,
  rows: [[yes, { id: makeControlId('cancel'), label: say('button-cancel') }]],
});

export const renderCancelled = (): Message => ({ text: say('cancelled'), private: true });
