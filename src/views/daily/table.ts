import type { DailyPlace, DailyTable } from '../../app/model.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Message } from '../message.js';
import { figure } from '../numbers.js';
import { pageNumber, pager } from '../pager.js';
import { lines, personName } from '../text.js';
import { dailyName, playButton, recordButton, sealNote, secretNote } from './words.js';

function placeLine({ rank, name, turns, own }: DailyPlace): string {
  // Discord would number the lines of a list anew, and so undo the ties.
  const line = `${figure(rank)}\\. ${personName(name)} · ${turns === null ? say('daily-score-none') : say('daily-score', { turns })}`;
  return own ? `**${line}**` : line;
}

export function tableMessage(table: DailyTable): Message {
  const { day, members, results, dayBefore, seal } = table;
  const over = seal.secret !== null;
  const buttons = [
    ...(!over && !results ? [playButton()] : []),
    ...(over && results ? [recordButton(day)] : []),
    ...(dayBefore === undefined
      ? []
      : [{ id: makeControlId('daily-page', dayBefore, 1, 'day'), label: say('button-daily-earlier') }]),
  ];
  return {
    text: lines(
      `**${dailyName(table)}**${results ? ` · ${say('daily-par', { par: results.par })}${pageNumber(results)}` : ''}`,
      members === 0 && say(over ? 'daily-table-empty' : 'daily-table-empty-yet'),
      !results && members > 0 && say('daily-table-hidden', { members }),
      ...(results?.items.map(placeLine) ?? []),
      sealNote(table),
      secretNote(table),
    ),
    rows: [
      ...(results ? pager(results, (page, slot) => makeControlId('daily-page', day, page, slot)) : []),
      ...(buttons.length > 0 ? [buttons] : []),
    ],
    private: true,
  };
}
