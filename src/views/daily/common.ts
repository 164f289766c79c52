import type { DailyRefusal, DayView } from '../../app/model.js';
import { ENGLISH } from '../catalogues.js';
import { makeControlId } from '../controls.js';
import { getCurrentLanguage, type PlainId, say } from '../language.js';
import type { Button, Wording } from '../message.js';
import { formatTimestamp } from '../numbers.js';
import { formatChannels } from '../text.js';

// The parts and refusals that the daily's messages share.

/** Such as "Daily of 4 Jan". The date is in UTC, so that it is the same for all members. */
export function formatDailyName({ startsAt }: Pick<DayView, 'startsAt'>): string {
  const locale = getCurrentLanguage() === ENGLISH ? 'en-GB' : getCurrentLanguage();
  const date = new Date(startsAt).toLocaleDateString(locale, { day: 'numeric', month: 'short', timeZone: 'UTC' });
  return say('daily-name', { date });
}

export const formatSeal = ({ seal }: DayView): string => `-# ${say('daily-seal', { seal: seal.hash })}`;

export const formatSecret = ({ seal }: DayView): string | undefined =>
  seal.secret === null ? undefined : `-# ${say('daily-secret', { secret: seal.secret })}`;

/** The suffix of the message id for a score against par, and that message's values. */
export function compareToPar(turns: number, par: number) {
  const side = turns === par ? 'on-par' : turns < par ? 'under-par' : 'over-par';
  return { side, score: { turns, by: Math.abs(turns - par) } } as const;
}

export const makePlayButton = (label: PlainId = 'button-play'): Button => ({
  id: makeControlId('daily'),
  label: say(label),
  tone: 'primary',
});

export const makeTableButton = (day: number, label: PlainId = 'button-daily-table'): Button => ({
  id: makeControlId('daily-table', day),
  label: say(label),
});

export const makeRecordButton = (day: number): Button => ({
  id: makeControlId('daily-record', day),
  label: say('button-daily-record'),
});

export const DAILY_REFUSALS: Wording<DailyRefusal> = {
  'no-daily': 'daily-not-stored',
  'daily-over': ({ day }) => ({
    text: say('daily-over'),
    rows: [[makePlayButton('button-daily-play-today'), makeTableButton(day, 'button-daily-that-table')]],
  }),
  'daily-unfinished': 'daily-unfinished',
  'daily-shared': 'daily-shared',
  'daily-sealed': ({ until }) => say('daily-sealed', { when: formatTimestamp(until) }),
  'daily-share-elsewhere': ({ channels }) =>
    channels.length > 0
      ? say('daily-share-elsewhere', { channels: formatChannels(channels) })
      : say('daily-share-nowhere'),
};
