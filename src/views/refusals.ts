import type { Refusal } from '../app/model.js';
import { BOARD_REFUSALS } from './boards/refusals.js';
import { makeControlId } from './controls.js';
import { DAILY_REFUSALS } from './daily/common.js';
import { MARATHON_REFUSALS } from './events/marathon.js';
import { RACE_REFUSALS } from './events/race/refusals.js';
import { COMMUNITY_REFUSALS, PANEL_REFUSALS } from './events/refusals.js';
import { HISTORY_REFUSALS } from './history/past-games.js';
import { type PlainId, say } from './language.js';
import type { Message, Question, Wording } from './message.js';
import { formatDuration, formatTimestamp } from './numbers.js';
import { PLAY_REFUSALS } from './play/refusals.js';
import { WATCH_REFUSALS } from './play/watch.js';
import { SERVER_REFUSALS } from './server/settings.js';
import { escapeText } from './text.js';
import { TURNS_REFUSALS } from './turns/refusals.js';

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
  ...WATCH_REFUSALS,
  stale: () => ({ text: say('stale'), rows: [[{ id: makeControlId('board'), label: say('button-show-board') }]] }),
  'unknown-control': 'unknown-control',
  'thread-closed': 'thread-closed',
  busy: 'busy',
  'too-slow': 'too-slow',
  'not-moderator': 'not-moderator',
  'bad-duration': ({ text, least, most }) =>
    say('bad-duration', { text: escapeText(text, 40), least: formatDuration(least), most: formatDuration(most) }),
  'file-too-big': ({ limit }) => say('file-too-big', { kilobytes: Math.round(limit / 1024) }),
  'download-failed': 'download-failed',
  'draft-gone': 'draft-gone',
  'slow-down': ({ until }) => say('slow-down', { when: formatTimestamp(until) }),
  storage: ({ trouble, reference }) => `${say('storage', { trouble })} ${say('quote-reference', { reference })}`,
  unreadable: ({ reference }) => `${say('unreadable')} ${say('quote-reference', { reference })}`,
  bug: ({ reference }) => `${say('bug')} ${say('quote-reference', { reference })}`,
};

export function renderRefusal(refusal: Refusal): Message {
  const wording = WORDING[refusal.refused] as PlainId | ((refusal: Refusal) => string | Question);
  const worded = typeof wording === 'string' ? say(wording) : wording(refusal);
  return { ...(typeof worded === 'string' ? { text: worded } : worded), private: true };
}
