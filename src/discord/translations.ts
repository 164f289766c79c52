import { Locale, type LocalizationMap } from 'discord.js';
import { ENGLISH, languageOf } from '../views/catalogues.js';
import { inLanguage } from '../views/language.js';

const TRANSLATED = Object.values(Locale)
  .map((locale) => [locale, languageOf(locale)] as const)
  .filter(([, language]) => language !== ENGLISH);

/** A text of a command's definition in each of Discord's locales that has words of its own for it. */
export function translationsOf(words: () => string): LocalizationMap {
  const english = inLanguage(ENGLISH, words);
  const texts = TRANSLATED.map(([locale, language]) => [locale, inLanguage(language, words)]);
  return Object.fromEntries(texts.filter(([, text]) => text !== english));
}
