import type { Actor } from '../app/actor.js';
import type { App } from '../app/app.js';
import type { Refusal } from '../app/model.js';
import { publicLocale } from '../app/server/language.js';
import { languageOf } from '../views/catalogues.js';
import { inLanguage } from '../views/language.js';
import type { Form, Message, Suggestion } from '../views/message.js';

import type { Route } from './router.js';

export type Worded = Message | Form | Suggestion[] | Refusal;

/**
 * Words an answer in the server's language if everyone will read it, and otherwise in the member's. Only the view knows
 * which it is, so where it departs from what its route `meantPrivate`, it runs a second time.
 */
export async function wordedForReaders(
  app: App,
  actor: Actor,
  meantPrivate: boolean,
  run: () => ReturnType<Route['run']>,
): Promise<Worded> {
  const languageFor = async (isPrivate: boolean) =>
    languageOf(isPrivate ? actor.locale : await publicLocale(app.store.read, actor));
  // Looked up first, so that boards leave in the order in which their rolls were committed.
  const expected = await languageFor(meantPrivate);
  const view = await run();
  if (typeof view !== 'function') return view;
  const wordedIn = (language: string) => {
    const answer = inLanguage(language, view);
    return isMessage(answer) ? { ...answer, language } : answer;
  };
  const answer = wordedIn(expected);
  const isPrivate = !isMessage(answer) || (answer.private ?? meantPrivate);
  const language = isPrivate === meantPrivate ? expected : await languageFor(isPrivate);
  return language === expected ? answer : wordedIn(language);
}

export const isMessage = (answer: Worded): answer is Message => 'text' in answer && !('refused' in answer);
