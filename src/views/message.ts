import type { Live } from '../app/model.js';
import { inLanguage } from './language.js';
import type { Picture } from './picture.js';

// What views produce. The Discord folder turns these into requests.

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

/** Discord's own list of a server's members. */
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
  /** Markdown of at most `MESSAGE_ROOM` characters. */
  readonly text: string;
  /** Shown below the pictures, and so right above the buttons. It counts towards that room. */
  readonly closing?: string;
  readonly rows?: readonly (readonly Button[] | Select | UserSelect)[];
  /** Shown only to the person who acted. */
  readonly private?: boolean;
  /** It comes as a message of its own, even from a control whose answers take its message's place. */
  readonly standsApart?: boolean;
  /** It is to be its game's one live board. */
  readonly live?: Live;
  /** The only users whom it notifies. */
  readonly pings?: readonly string[];
  /** The only roles that it notifies. */
  readonly rolePings?: readonly string[];
  /** With `kept`, an edit leaves the message's files as they are. */
  readonly files?: readonly Upload[] | 'kept';
  readonly pictures?: readonly Picture[];
  /** The text to send if the pictures cannot be. */
  textAlone?(): string;
  /** For what is added on its way to Discord. Views leave it to `messageIn`. */
  readonly language?: string;
}

export const messageIn = (language: string, view: () => Message): Message => ({
  ...inLanguage(language, view),
  language,
});

/** What autocomplete offers: a value, shown as itself or under a name. */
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

/** One thing from Discord's own list of them, or a file. */
export interface Picker extends Labelled {
  readonly picks: 'member' | 'role' | 'channel' | 'file';
}

/** A modal. */
export interface Form {
  readonly id: string;
  readonly title: string;
  readonly fields: readonly (Field | Picker)[];
}

/** A message's content and one embed hold this much and a notice, wherever its lines happen to break. */
export const MESSAGE_ROOM = 3900;

/** Clients stop drawing emoji at about this many in a message. */
export const EMOJI_ROOM = 200;
