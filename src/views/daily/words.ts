import type { DayView } from '../../app/model.js';
import { ENGLISH } from '../catalogues.js';
import { makeControlId } from '../controls.js';
import { currentLanguage, type PlainId, say } from '../language.js';
import type { Button } from '../message.js';

// What the daily's messages have in common.

/** Such as "Daily of 4 Jan". It is the date in UTC, so that all members call a day the same. */
export function dailyName({ startsAt }: Pick<DayView, 'startsAt'>): string {
  const locale = currentLanguage() === ENGLISH ? 'en-GB' : currentLanguage();
  const date = new Date(startsAt).toLocaleDateString(locale, { day: 'numeric', month: 'short', timeZone: 'UTC' });
  return say('daily-name', { date });
}

export const sealNote = ({ seal }: DayView): string => `-# ${say('daily-seal', { seal: seal.hash })}`;

export const secretNote = ({ seal }: DayView): string | undefined =>
  seal.secret === null ? undefined : `-# ${say('daily-secret', { secret: seal.secret })}`;

/** How the id of a message about a score ends, and the values for it. */
export function againstPar(turns: number, par: number) {
  const side = turns === par ? 'on-par' : turns < par ? 'under-par' : 'over-par';
  return { side, score: { turns, by: Math.abs(turns - par) } } as const;
}

export const playButton = (label: PlainId = 'button-play'): Button => ({
  id: makeControlId('daily'),
  label: say(label),
  tone: 'primary',
});

export const tableButton = (day: number, label: PlainId = 'button-daily-table'): Button => ({
  id: makeControlId('daily-table', day),
  label: say(label),
});

export const recordButton = (day: number): Button => ({
  id: makeControlId('daily-record', day),
  label: say('button-daily-record'),
});
