import { getById } from './dom.js';
import type { Action, Directory, Result } from './protocol.js';

export const directory: Directory = await (await fetch('/directory')).json();

const getSelected = (id: string) => getById<HTMLSelectElement>(id).value;

export const getLocale = (): string => getSelected('locale');

/** The query string for the chosen account, channel and language. */
export const makeViewerQuery = (): string =>
  `?user=${getSelected('account')}&channel=${getSelected('channel')}&locale=${getLocale()}`;

export function notify(problem = ''): void {
  getById('notice').textContent = problem;
}

export async function send(act: Action): Promise<Result> {
  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(act) };
  const result: Result = await fetch(`/act${makeViewerQuery()}`, request)
    .then((response) => response.json())
    .catch(() => ({ problem: 'The playground has stopped. Start it again with npm start.' }));
  if (act.kind !== 'complete' || result.problem) notify(result.problem);
  return result;
}
