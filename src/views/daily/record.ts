import type { DailyRecord } from '../../app/model.js';
import { say } from '../language.js';
import type { Message } from '../message.js';
import { lines } from '../text.js';
import { dailyName, sealNote, secretNote } from './words.js';

export function dailyRecordMessage(daily: DailyRecord): Message {
  const name = `snl-${daily.record.id}.json`;
  return {
    text: lines(
      `**${dailyName(daily)}**`,
      say(daily.own ? 'daily-record-own' : 'daily-record-best'),
      say('daily-record-check', { file: name }),
      sealNote(daily),
      secretNote(daily),
    ),
    files: [{ name, data: JSON.stringify(daily.record) }],
    private: true,
  };
}
