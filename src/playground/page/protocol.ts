// The messages between the page and its server. None of them is specific to the game.

export interface Named {
  readonly id: string;
  readonly name: string;
}

/** Discord's numbers for the kinds of option. */
export const OptionType = { Integer: 4, Boolean: 5, User: 6, Channel: 7, Role: 8, Attachment: 11 } as const;

export interface OptionInfo {
  readonly name: string;
  readonly description: string;
  readonly type: number;
  readonly required?: boolean;
  readonly autocomplete?: boolean;
  readonly choices?: readonly { readonly name: string; readonly value: string | number }[];
}

export interface CommandInfo {
  readonly name: string;
  readonly description: string;
  readonly options: readonly OptionInfo[];
}

export interface Directory {
  readonly users: readonly (Named & { readonly manages: boolean; readonly roles: readonly string[] })[];
  /** Each with the users who can view it. A thread has a parent. */
  readonly channels: readonly (Named & { readonly viewers: readonly string[]; readonly parentId?: string })[];
  readonly roles: readonly Named[];
  readonly commands: readonly CommandInfo[];
  /** The locales that the commands are translated into. */
  readonly locales: readonly string[];
}

/** A piece of parsed markdown. */
export interface MarkdownNode {
  readonly type: string;
  readonly content?: string | readonly MarkdownNode[];
  readonly id?: string;
  readonly name?: string;
  readonly target?: string;
  readonly timestamp?: string;
  readonly format?: string;
}

/** Discord's component type for a user select. */
export const USER_SELECT = 5;

/** For each modal input other than text, the option type that takes the same values. */
export const PICKERS: Readonly<Record<number, number>> = {
  [USER_SELECT]: OptionType.User,
  6: OptionType.Role,
  8: OptionType.Channel,
  19: OptionType.Attachment,
};

export interface Part {
  readonly type: number;
  readonly custom_id: string;
  readonly label?: string;
  readonly emoji?: { readonly name?: string };
  readonly style?: number;
  readonly disabled?: boolean;
  readonly placeholder?: string;
  readonly options?: readonly { readonly label: string; readonly value: string }[];
}

export interface PageMessage {
  readonly id: string;
  /** Who wrote it, if not the bot. */
  readonly authorId?: string;
  readonly deleted?: boolean;
  readonly private: boolean;
  readonly pinged: boolean;
  readonly thinking: boolean;
  readonly cause?: { readonly userId: string; readonly command: string };
  readonly content: readonly MarkdownNode[];
  readonly embeds: readonly (readonly MarkdownNode[])[];
  readonly rows: readonly (readonly Part[])[];
  readonly files: readonly {
    readonly id: string;
    readonly filename: string;
    readonly content_type: string;
    readonly description?: string;
  }[];
}

export interface Modal {
  readonly id: string;
  readonly title: string;
  readonly fields: readonly {
    readonly label: string;
    readonly description?: string;
    readonly component: {
      readonly type: number;
      readonly custom_id: string;
      readonly style?: number;
      readonly value?: string;
      readonly required?: boolean;
      readonly max_length?: number;
    };
  }[];
}

export type Value = string | number | boolean | { name: string; type: string; base64: string };

export type Action =
  | { kind: 'command'; name: string; values: Record<string, Value> }
  | { kind: 'say'; text: string }
  | { kind: 'complete'; name: string; option: string; typed: string }
  | { kind: 'click'; message: string; control: string; choice?: string | string[] }
  | { kind: 'submit'; modal: string; values: Record<string, Value> };

export interface Result {
  readonly problem?: string;
  readonly modal?: Modal;
  readonly choices?: readonly string[];
}
