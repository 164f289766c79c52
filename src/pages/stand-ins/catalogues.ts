import { FluentBundle, FluentResource } from '@fluent/bundle';

// Stands in for `views/catalogues.ts` in a page, which fetches the one language that its reader needs.

export const ENGLISH = 'en';

let catalogue = new FluentBundle(ENGLISH);

export const getCatalogue = (): FluentBundle => catalogue;

/** Returns the language that the server has for this locale. */
export async function fetchCatalogue(locale: string): Promise<string> {
  const response = await fetch(`/catalogue/${encodeURIComponent(locale)}`);
  const language = response.headers.get('content-language') ?? ENGLISH;
  catalogue = new FluentBundle(language, { useIsolating: false });
  catalogue.addResource(new FluentResource(await response.text()));
  return language;
}
