import type { DailyPlace, DailyRecord, DailyTable } from '../../app/model.js';
import { formatPageNumber, makeControlId, makePager } from '../controls.js';
import { say } from '../language.js';
import type { Message } from '../message.js';
import { formatFigure } from '../numbers.js';
import { formatName, joinLines } from '../text.js';
import { formatDailyName, formatSeal, formatSecret, makePlayButton, makeRecordButton } from './common.js';

function formatRank({ rank, name, turns, own }: DailyPlace): string {
  // The dot is escaped because Discord would renumber a Markdown list, and so hide ties.
  const line = `${formatFigure(rank)}\\. ${formatName(name)} · ${turns === null ? say('daily-score-none') : say('daily-score', { turns })}`;
  return own ? `**${line}**` : line;
}

export function renderDailyTable(table: DailyTable): Message {
  const { day, members, results, dayBefore, seal } = table;
  const over = seal.secret !== null;
  const buttons = [
    ...(!over && !results ? [makePlayButton()] : []),
    ...(over && results ? [makeRecordButton(day)] : []),
    ...(dayBefore === undefined
      ? []
      : [{ id: makeControlId('daily-page', dayBefore, 1, 'day'), label: say('button-daily-earlier') }]),
  ];
  return {
    text: joinLines(
      `**${formatDailyName(table)}**${results ? ` · ${say('daily-par', { par: results.par })}${formatPageNumber(results)}` : ''}`,
      members === 0 && say(over ? 'daily-table-empty' : 'daily-table-empty-yet'),
      !results && members > 0 && say('daily-table-hidden', { members }),
      ...(results?.items.map(formatRank) ?? []),
      formatSeal(table),
      formatSecret(table),
    ),
    rows: [
      ...(results ? makePager(results, (page, slot) => makeControlId('daily-page', day, page, slot)) : []),
      ...(buttons.length > 0 ? [buttons] : []),
    ],
    private: true,
  };
}

export function renderDailyRecord(daily: DailyRecord): Message {
  const name = `snl-${daily.record.id}.json`;
  return {
    text: joinLines(
      `**${formatDailyName(daily)}**`,
      say(daily.own ? 'daily-record-own' : 'daily-record-best'),
      say('daily-record-check', { file: name }),
      formatSeal(daily),
      formatSecret(daily),
    ),
    files: [{ name, data: JSON.stringify(daily.record) }],
    private: true,
  };
}
