import { ENGLISH } from './catalogues.js';
import { currentLanguage } from './language.js';

/** One whole sentence for each cause, so that a translation never has to join fragments. */
export type Sentences<Value extends { readonly cause: string }> = {
  readonly [Cause in Value['cause']]: (value: Value & { readonly cause: Cause }) => string;
};

export function sentenceFor<Value extends { readonly cause: string }>(
  sentences: Sentences<Value>,
  value: Value,
): string {
  const cause: Value['cause'] = value.cause;
  return sentences[cause](value);
}

/** The number that a figure shows, and so the one that picks its plural. */
export const rounded = (value: number, digits: number): number => Math.round(value * 10 ** digits) / 10 ** digits;

/** What a parser says is English, so it is quoted to no other reader. */
export const mayQuoteParser = (): boolean => currentLanguage() === ENGLISH;

/** The sentences or labels that there are, on one line. */
export const sideBySide = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');
