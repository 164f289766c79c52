import { FluentNumber, type FluentVariable } from '@fluent/bundle';
import { catalogueOf, ENGLISH } from './catalogues.js';
import type { MessageValues } from './english.js';

// Views never wait, so the reader's language is set around a view and need not be handed down through it.

export type MessageId = keyof MessageValues;

/** Of a message that takes no values. */
export type PlainId = { [Id in MessageId]: MessageValues[Id] extends undefined ? Id : never }[MessageId];

type Values<Id extends MessageId> = MessageValues[Id] extends undefined ? [] : [values: MessageValues[Id]];

let current = ENGLISH;

export const currentLanguage = (): string => current;

/** Outside it, as in the program and the library, everything is English. `view` must not be asynchronous. */
export function inLanguage<T>(language: string, view: () => T): T {
  const outer = current;
  current = language;
  try {
    return view();
  } finally {
    current = outer;
  }
}

/** A message of the catalogue. Numbers are written the language's way, so one that names a thing is given as text. */
export function say<Id extends MessageId>(id: Id, ...[values]: Values<Id>): string {
  const given = values && variablesOf(values);
  return format(current, id, given) ?? format(ENGLISH, id, given) ?? id;
}

/** Nothing, if the language lacks the message or has a mistake in it. */
function format(language: string, id: string, values?: Record<string, FluentVariable>): string | undefined {
  const catalogue = catalogueOf(language);
  const pattern = catalogue.getMessage(id)?.value;
  if (!pattern || typeof pattern === 'string') return pattern || undefined;
  const errors: Error[] = [];
  const text = catalogue.formatPattern(pattern, values, errors);
  return errors.length === 0 ? text : undefined;
}

/** Nearly every number in a game is small and whole, and writing those through `Intl` would slow each roll. */
class SmallNumber extends FluentNumber {
  override toString(): string {
    return String(this.value);
  }
}

function variablesOf(values: Record<string, string | number>): Record<string, FluentVariable> {
  const variables: Record<string, FluentVariable> = {};
  for (const [name, value] of Object.entries(values)) {
    const isSmall = typeof value === 'number' && Number.isInteger(value) && Math.abs(value) < 1000;
    variables[name] = isSmall ? new SmallNumber(value) : value;
  }
  return variables;
}

/** What a language calls itself. */
export const languageName = (language: string): string => inLanguage(language, () => say('language-name'));
