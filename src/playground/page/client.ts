import { byId } from './dom.js';
import type { Act, Directory, Result } from './protocol.js';

export const directory: Directory = await (await fetch('/directory')).json();

const chosen = (id: string) => byId<HTMLSelectElement>(id).value;

export const locale = (): string => chosen('locale');

/** Who is looking, where and in which language, as a query. */
export const place = (): string => `?user=${chosen('account')}&channel=${chosen('channel')}&locale=${locale()}`;

export function notify(problem = ''): void {
  byId('notice').textContent = problem;
}

export async function send(act: Act): Promise<Result> {
  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(act) };
  const result: Result = await fetch(`/act${place()}`, request)
    .then((response) => response.json())
    .catch(() => ({ problem: 'The playground has stopped. Start it again with npm start.' }));
  if (act.kind !== 'complete' || result.problem) notify(result.problem);
  return result;
}
