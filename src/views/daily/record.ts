import type { DailyRecord } from '../../app/model.js';
import type { Message } from '../message.js';
import { lines } from '../text.js';
import { dailyName, sealNote, secretNote } from './words.js';

export function dailyRecordMessage(daily: DailyRecord): Message {
  const name = `snl-${daily.record.id}.json`;
  return {
    text: lines(
      `**${dailyName(daily)}**`,
      daily.own ? 'This is the record of your attempt.' : 'You made no attempt, so this is the record of best play.',
      `Run \`snl verify ${name}\` to check every die, and compare the seal with the one shown that day.`,
      sealNote(daily),
      secretNote(daily),
    ),
    files: [{ name, data: JSON.stringify(daily.record) }],
    private: true,
  };
}
