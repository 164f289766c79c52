import type { DayView } from '../../app/model.js';
import { controlId } from '../controls.js';
import type { Button } from '../message.js';
import { count } from '../text.js';

// What the daily's messages have in common.

/** Such as "Daily of 4 Jan". It is the date in UTC, so that all members call a day the same. */
export const dailyName = ({ startsAt }: Pick<DayView, 'startsAt'>): string =>
  `Daily of ${new Date(startsAt).toLocaleDateString('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC' })}`;

export const sealNote = ({ seal }: DayView): string => `-# Seal: \`${seal.hash}\``;

export const secretNote = ({ seal }: DayView): string | undefined =>
  seal.secret === null ? undefined : `-# Secret: \`${seal.secret}\``;

export function againstPar(turns: number, par: number): string {
  if (turns === par) return `${count(turns, 'turn')}, on par`;
  return `${count(turns, 'turn')}, ${Math.abs(turns - par)} ${turns < par ? 'under' : 'over'} par`;
}

export const playButton = (label = 'Play'): Button => ({ id: controlId('daily'), label, tone: 'primary' });

export const tableButton = (day: number, label = 'Table'): Button => ({ id: controlId('daily-table', day), label });

export const recordButton = (day: number): Button => ({ id: controlId('daily-record', day), label: 'Check the dice' });
