import { setLanguage } from '../views/language.js';
import { fetchCatalogue } from './stand-ins/catalogues.js';

/** Makes `say` speak the language for a locale, or else for the browser's. */
export async function loadLanguage(locale = navigator.language): Promise<void> {
  const language = await fetchCatalogue(locale);
  setLanguage(language);
  document.documentElement.lang = language;
}
