import { readdirSync, readFileSync } from 'node:fs';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { resolvePackagePath } from '../root.js';
import { ENGLISH_SOURCE } from './english.js';

// The files in `locales`. A language is the name of one, and a locale is what Discord calls a member's or a server's.

export const ENGLISH = 'en';

/** Those that have been used. A host whose servers speak one language keeps one. */
export const catalogues = new Map<string, FluentBundle>();
let shipped: readonly string[] | undefined;

export function languages(): readonly string[] {
  shipped ??= readdirSync(resolvePackagePath('locales'))
    .flatMap((file) => file.match(/^([\w-]+)\.ftl$/)?.[1] ?? [])
    .sort();
  return shipped;
}

/** `es-419` is served by `es`, and what no file serves is English. */
export function languageOf(locale: string | null | undefined): string {
  if (!locale || locale.startsWith('en-')) return ENGLISH;
  const has = (language: string) => catalogues.has(language) || languages().includes(language);
  return [locale, locale.replace(/-.*/, '')].find(has) ?? ENGLISH;
}

export function parseCatalogue(language: string, source: string): FluentBundle {
  // The marks that isolate a value's direction would end up in commands that members copy.
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(source));
  return bundle;
}

const sourceOf = (language: string) =>
  language === ENGLISH ? ENGLISH_SOURCE : readFileSync(resolvePackagePath('locales', `${language}.ftl`), 'utf8');

export function catalogueOf(language: string): FluentBundle {
  const bundle = catalogues.get(language) ?? parseCatalogue(language, sourceOf(language));
  catalogues.set(language, bundle);
  return bundle;
}

/** The messages that the definitions of commands use, each with its indented lines. */
const IN_DEFINITIONS = /^(command|group|option|choice|preset|die|rule|language)-.*(\r?\n[ }].*)*/gm;

/** Commands are defined in every language at each start. Parsing all of every catalogue for that would cost 15 MB. */
export function withCommandCatalogues<T>(define: () => T): T {
  const unloaded = languages().filter((language) => !catalogues.has(language));
  for (const language of unloaded)
    catalogues.set(language, parseCatalogue(language, sourceOf(language).match(IN_DEFINITIONS)?.join('\n') ?? ''));
  try {
    return define();
  } finally {
    for (const language of unloaded) catalogues.delete(language);
  }
}
