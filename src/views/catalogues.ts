import { readdirSync, readFileSync } from 'node:fs';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { resolvePackagePath } from '../root.js';
import { ENGLISH_SOURCE } from './english.js';

// Loads the Fluent files in `locales`. A language is the name of such a file, and a locale is Discord's code for a user
// or server.

export const ENGLISH = 'en';

/** Loaded on first use, so a host whose servers speak one language keeps only that one in memory. */
export const catalogues = new Map<string, FluentBundle>();
let shipped: readonly string[] | undefined;

export function listLanguages(): readonly string[] {
  shipped ??= readdirSync(resolvePackagePath('locales'))
    .flatMap((file) => file.match(/^([\w-]+)\.ftl$/)?.[1] ?? [])
    .sort();
  return shipped;
}

/** `es-419` maps to `es`, and a locale without a file maps to English. */
export function toLanguage(locale: string | null | undefined): string {
  if (!locale || locale.startsWith('en-')) return ENGLISH;
  const has = (language: string) => catalogues.has(language) || listLanguages().includes(language);
  return [locale, locale.replace(/-.*/, '')].find(has) ?? ENGLISH;
}

export function parseCatalogue(language: string, source: string): FluentBundle {
  // Unicode isolation marks would end up in commands that members copy.
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(source));
  return bundle;
}

const readSource = (language: string) =>
  language === ENGLISH ? ENGLISH_SOURCE : readFileSync(resolvePackagePath('locales', `${language}.ftl`), 'utf8');

export function getCatalogue(language: string): FluentBundle {
  const bundle = catalogues.get(language) ?? parseCatalogue(language, readSource(language));
  catalogues.set(language, bundle);
  return bundle;
}

/** Matches the messages that command definitions use, each with its indented lines. */
const IN_DEFINITIONS = /^(command|group|option|choice|preset|die|rule|language)-.*(\r?\n[ }].*)*/gm;

/**
 * Runs `define` with only the command messages of each language loaded. Parsing every catalogue in full at each start
 * would cost 15 MB.
 */
export function withCommandCatalogues<T>(define: () => T): T {
  const unloaded = listLanguages().filter((language) => !catalogues.has(language));
  for (const language of unloaded)
    catalogues.set(language, parseCatalogue(language, readSource(language).match(IN_DEFINITIONS)?.join('\n') ?? ''));
  try {
    return define();
  } finally {
    for (const language of unloaded) catalogues.delete(language);
  }
}
