import { readdirSync, readFileSync } from 'node:fs';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { inPackage } from '../root.js';
import { ENGLISH_SOURCE } from './english.js';

// The files in `locales`. A language is the name of one, and a locale is what Discord calls a member's or a server's.

export const ENGLISH = 'en';

/** Those that have been used. A host whose servers speak one language keeps one. */
export const catalogues = new Map<string, FluentBundle>();
let shipped: readonly string[] | undefined;

export function languages(): readonly string[] {
  shipped ??= readdirSync(inPackage('locales'))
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

export function catalogueOf(language: string): FluentBundle {
  let bundle = catalogues.get(language);
  if (!bundle) {
    const source =
      language === ENGLISH ? ENGLISH_SOURCE : readFileSync(inPackage('locales', `${language}.ftl`), 'utf8');
    bundle = parseCatalogue(language, source);
    catalogues.set(language, bundle);
  }
  return bundle;
}
