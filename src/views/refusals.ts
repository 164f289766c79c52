import type { Refusal } from '../app/model.js';
import { BOARD_REFUSALS } from './boards/refusals.js';
import { PANEL_REFUSALS } from './community/panel-refusals.js';
import { COMMUNITY_REFUSALS } from './community/refusals.js';
import { controlId } from './controls.js';
import { DAILY_REFUSALS } from './daily/refusals.js';
import { HISTORY_REFUSALS } from './history/refusals.js';
import type { Message } from './message.js';
import { MARATHON_REFUSALS } from './modes/marathon/refusals.js';
import { RACE_REFUSALS } from './modes/race/refusals.js';
import { TURNS_REFUSALS } from './modes/turns/refusals.js';
import { PLAY_REFUSALS } from './play/refusals.js';
import { SERVER_REFUSALS } from './server/refusals.js';
import { duration, figure, literal, timestamp } from './text.js';
import type { Question, Wording } from './wording.js';

const quote = (reference: string) =>
  `If it keeps happening, give whoever runs this bot the reference \`${reference}\`.`;

const STORAGE = {
  full: "The bot's disk is full, so nothing was changed. Try again later.",
  locked: "The bot's database is busy, so nothing was changed. Try again in a moment.",
  unavailable: 'The bot cannot reach its database, so nothing was changed. Try again in a moment.',
  unsure: 'The bot lost its database while saving. `/snl board` shows whether that counted.',
};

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
  stale: () => ({
    text: 'That button is out of date, so nothing happened. `/snl board` shows the game as it stands.',
    rows: [[{ id: controlId('board'), label: 'Show the board' }]],
  }),
  'unknown-control': 'This bot does not know that command or button. `/snl help` lists what it does.',
  'thread-closed': 'This thread is locked and closed, so nothing happened. A moderator can open it again.',
  busy: 'The bot is busy with other heavy work. Try again in a moment.',
  'too-slow': 'The bot was too slow to open that form. Please try again.',
  'not-moderator':
    "That is for moderators: members with Manage Server or this server's moderator role. Ask one of them.",
  'bad-duration': ({ text, least, most }) =>
    `“${literal(text, 40)}” will not do. Give a time from ${duration(least)} to ${duration(most)} with its unit, such as \`10m\`, \`12h\` or \`2d\`.`,
  'file-too-big': ({ limit }) => `That is too big: the limit is ${figure(limit / 1024)} KB. Send something smaller.`,
  'download-failed': 'The bot could not fetch that file from Discord. Send it again.',
  'draft-gone':
    'That preview was already used, is over a week old, or has made way for newer ones. Run its command again.',
  'slow-down': ({ until }) => `That is a lot at once. Try again ${timestamp(until)}.`,
  storage: ({ trouble, reference }) => `${STORAGE[trouble]} ${quote(reference)}`,
  unreadable: ({ reference }) =>
    `This game's data is damaged. A moderator can free the channel with \`/snl stop\`. ${quote(reference)}`,
  bug: ({ reference }) =>
    `Something went wrong in the bot. \`/snl board\` shows the game as it stands. ${quote(reference)}`,
};

export function refusalMessage(refusal: Refusal): Message {
  const wording = WORDING[refusal.refused] as string | ((refusal: Refusal) => string | Question);
  const said = typeof wording === 'string' ? wording : wording(refusal);
  return { ...(typeof said === 'string' ? { text: said } : said), private: true };
}
