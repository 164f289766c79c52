import type { Refusal } from '../app/model.js';
import { BOARD_REFUSALS } from './boards/refusals.js';
import { PANEL_REFUSALS } from './community/panel-refusals.js';
import { COMMUNITY_REFUSALS } from './community/refusals.js';
import { makeControlId } from './controls.js';
import { DAILY_REFUSALS } from './daily/refusals.js';
import { HISTORY_REFUSALS } from './history/refusals.js';
import { type PlainId, say } from './language.js';
import type { Message } from './message.js';
import { MARATHON_REFUSALS } from './modes/marathon/refusals.js';
import { RACE_REFUSALS } from './modes/race/refusals.js';
import { TURNS_REFUSALS } from './modes/turns/refusals.js';
import { duration, timestamp } from './numbers.js';
import { PLAY_REFUSALS } from './play/refusals.js';
import { SERVER_REFUSALS } from './server/refusals.js';
import { literal } from './text.js';
import type { Question, Wording } from './wording.js';

const WORDING: Wording<Refusal> = {
  ...PLAY_REFUSALS,
  ...TURNS_REFUSALS,
  ...MARATHON_REFUSALS,
  ...RACE_REFUSALS,
  ...COMMUNITY_REFUSALS,
  ...PANEL_REFUSALS,
  ...BOARD_REFUSALS,
  ...DAILY_REFUSALS,
  ...HISTORY_REFUSALS,
  ...SERVER_REFUSALS,
  stale: () => ({ text: say('stale'), rows: [[{ id: makeControlId('board'), label: say('button-show-board') }]] }),
  'unknown-control': 'unknown-control',
  'thread-closed': 'thread-closed',
  busy: 'busy',
  'too-slow': 'too-slow',
  'not-moderator': 'not-moderator',
  'bad-duration': ({ text, least, most }) =>
    say('bad-duration', { text: literal(text, 40), least: duration(least), most: duration(most) }),
  'file-too-big': ({ limit }) => say('file-too-big', { kilobytes: Math.round(limit / 1024) }),
  'download-failed': 'download-failed',
  'draft-gone': 'draft-gone',
  'slow-down': ({ until }) => say('slow-down', { when: timestamp(until) }),
  storage: ({ trouble, reference }) => `${say('storage', { trouble })} ${say('quote-reference', { reference })}`,
  unreadable: ({ reference }) => `${say('unreadable')} ${say('quote-reference', { reference })}`,
  bug: ({ reference }) => `${say('bug')} ${say('quote-reference', { reference })}`,
};

export function refusalMessage(refusal: Refusal): Message {
  const wording = WORDING[refusal.refused] as PlainId | ((refusal: Refusal) => string | Question);
  const said = typeof wording === 'string' ? say(wording) : wording(refusal);
  return { ...(typeof said === 'string' ? { text: said } : said), private: true };
}
