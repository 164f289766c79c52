import { Locale, type LocalizationMap } from 'discord.js';
import { ENGLISH, languageOf } from '../views/catalogues.js';
import { inLanguage } from '../views/language.js';

/** A text of a command's definition in each of Discord's locales that has words of its own for it. */
export function translationsOf(words: () => string): LocalizationMap | null {
  const english = inLanguage(ENGLISH, words);
  const translated = Object.values(Locale)
    .filter((locale) => languageOf(locale) !== ENGLISH)
    .map((locale) => [locale, inLanguage(languageOf(locale), words)])
    .filter(([, text]) => text !== english);
  return translated.length > 0 ? Object.fromEntries(translated) : null;
}
