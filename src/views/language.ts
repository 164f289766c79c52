import { FluentNumber, type FluentVariable } from '@fluent/bundle';
import { ENGLISH, getCatalogue } from './catalogues.js';
import type { MessageValues } from './english.js';

// Translation. Views are synchronous, so the reader's language is set around a view instead of being passed through it.

export type MessageId = keyof MessageValues;

/** The id of a message that takes no values. */
export type PlainId = { [Id in MessageId]: MessageValues[Id] extends undefined ? Id : never }[MessageId];

type Values<Id extends MessageId> = MessageValues[Id] extends undefined ? [] : [values: MessageValues[Id]];

let current = ENGLISH;

export const getCurrentLanguage = (): string => current;

/** For a web page, which has one reader. */
export function setLanguage(language: string): void {
  current = language;
}

/** Runs a synchronous `view` in a language. Outside it, as in the program and the library, everything is English. */
export function withLanguage<T>(language: string, view: () => T): T {
  const outer = current;
  current = language;
  try {
    return view();
  } finally {
    current = outer;
  }
}

/**
 * Formats a message of the catalogue. Numbers get the language's separators, so pass an identifier, such as a square,
 * as a string.
 */
export function say<Id extends MessageId>(id: Id, ...[values]: Values<Id>): string {
  const given = values && toVariables(values);
  return format(current, id, given) ?? format(ENGLISH, id, given) ?? id;
}

/** Returns undefined if the language lacks the message or has an error in it. */
function format(language: string, id: string, values?: Record<string, FluentVariable>): string | undefined {
  const catalogue = getCatalogue(language);
  const pattern = catalogue.getMessage(id)?.value;
  if (!pattern || typeof pattern === 'string') return pattern || undefined;
  const errors: Error[] = [];
  const text = catalogue.formatPattern(pattern, values, errors);
  return errors.length === 0 ? text : undefined;
}

/** Skips `Intl`, which would slow each roll, for the small whole numbers that nearly all of a game's are. */
class SmallNumber extends FluentNumber {
  override toString(): string {
    return String(this.value);
  }
}

function toVariables(values: Record<string, string | number>): Record<string, FluentVariable> {
  const variables: Record<string, FluentVariable> = {};
  for (const [name, value] of Object.entries(values)) {
    const isSmall = typeof value === 'number' && Number.isInteger(value) && Math.abs(value) < 1000;
    variables[name] = isSmall ? new SmallNumber(value) : value;
  }
  return variables;
}

/** A language's name in that language. */
export const getLanguageName = (language: string): string => withLanguage(language, () => say('language-name'));

/** One whole sentence for each cause, so that a translation never has to join fragments. */
export type Sentences<Value extends { readonly cause: string }> = {
  readonly [Cause in Value['cause']]: (value: Value & { readonly cause: Cause }) => string;
};

export function describeCause<Value extends { readonly cause: string }>(
  sentences: Sentences<Value>,
  value: Value,
): string {
  const cause: Value['cause'] = value.cause;
  return sentences[cause](value);
}

/** Rounds as the figure is displayed, so that the same number picks the plural. */
export const roundTo = (value: number, digits: number): number => Math.round(value * 10 ** digits) / 10 ** digits;

/** A parser's messages are English, so they are quoted only to readers of English. */
export const mayQuoteParser = (): boolean => getCurrentLanguage() === ENGLISH;

/** Joins the parts that are present with spaces. */
export const joinWords = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');
