import type { Holder, Refusal } from '../app/model.js';
import { reachInWords } from './boards/analysis.js';
import { faultInWords } from './boards/faults.js';
import { EVENT_WORDING } from './community/refusals.js';
import { controlId } from './controls.js';
import type { Message } from './message.js';
import { boldName } from './play/players.js';
import { channelList, roleList } from './server/settings.js';
import { duration, figure, literal, someLines, timestamp } from './text.js';

export type Wording<Of extends Refusal> = {
  readonly [Cause in Of['refused']]: string | ((refusal: Of & { refused: Cause }) => string);
};

const theHost = (host: Holder | undefined) => (host ? `the host, ${boldName(host)},` : 'the host');
const quote = (reference: string) =>
  `If it keeps happening, give whoever runs this bot the reference \`${reference}\`.`;

const STORAGE = {
  full: "The bot's disk is full, so nothing was changed. Try again later.",
  locked: "The bot's database is busy, so nothing was changed. Try again in a moment.",
  unavailable: 'The bot cannot reach its database, so nothing was changed. Try again in a moment.',
  unsure: 'The bot lost its database while saving. `/snl board` shows whether that counted.',
};

/** Each says what is wrong and what to do. */
const WORDING: Wording<Refusal> = {
  ...EVENT_WORDING,
  'task-open': 'Your team has a task to do first. `/snl task` shows it, and `/snl submit` sends proof.',
  'no-task': 'Your team has no task right now. `/snl roll` gets the next one.',
  'proof-waiting': "Your team's proof is waiting for review. You will be told when it is decided.",
  'no-proof': 'That team has no proof waiting. `/snl-mod event queue` shows what is.',
  'no-rerolls': 'Your team has no rerolls left. Do the task, and send proof with `/snl submit`.',
  'nothing-to-undo': 'There is nothing to undo: it goes one step back. `/snl-mod event move` puts a token anywhere.',
  'still-playing': 'That member is already in the event, so nothing needs doing.',
  'off-board': ({ most }) => `That square will not do. Give one up to ${most}.`,
  'no-game': 'There is no game in this channel. `/snl new` opens one.',
  'no-finished-game': 'No game has finished in this channel yet. `/snl new` opens one.',
  'game-open':
    'This channel already has a game. `/snl board` shows it, and its host or a moderator can end it with `/snl stop`. For a second game, use a thread.',
  stale: 'That button is out of date, so nothing happened. `/snl board` shows the game as it stands.',
  'unknown-control': 'This bot does not know that command or button. `/snl help` lists what it does.',
  'too-slow': 'The bot was too slow to open that form. Please try again.',
  over: 'That game is over. `/snl new` opens another.',
  'not-started': 'The game has not begun. Its host begins it with `/snl start`.',
  'already-started': 'The game has already begun. `/snl board` shows it, and you can join the next one.',
  paused: 'The game is paused. Its host or a moderator can use `/snl resume`.',
  'not-paused': 'The game is not paused. `/snl board` shows it.',
  'nobody-seated': 'Nobody has a seat yet. `/snl join` takes one.',
  'not-seated': 'You have no seat yet. `/snl join` takes one.',
  watching:
    'You are not in this game, and it has begun. Join the next one, or open your own in a thread with `/snl new`.',
  'not-playing': 'You are not in this game, so there is nothing to leave.',
  out: 'You are no longer playing in this game. `/snl board` lets you watch.',
  'already-seated': 'You already have a seat. `/snl board` shows the game.',
  'table-full': 'All 12 seats are taken. Open a second game in a thread with `/snl new`.',
  alone: 'Nobody else has joined yet. Wait for them, press **Add bot**, or play alone with `/snl start`.',
  'not-your-turn': ({ holder }) => `It is ${boldName(holder)}'s turn. Roll when the board names you.`,
  'host-starts': ({ host }) => `You are seated. Wait for ${theHost(host)} to begin the game.`,
  'not-host': ({ host }) => `Only ${theHost(host)} or a moderator can do that. Ask one of them.`,
  'not-moderator':
    "That is for moderators: members with Manage Server or this server's moderator role. Ask one of them.",
  'target-not-seated': 'That member is not playing in this game. `/snl board` shows who is.',
  'dice-sealed': 'The dice stay sealed until the game ends, or players could foresee their rolls. Ask again then.',
  'unknown-board': ({ name }) =>
    `There is no board called “${literal(name, 40)}”. Pick one from the list that appears as you type.`,
  unplayable: ({ faults }) =>
    `That board cannot be played this way.\n${someLines(
      faults.map((fault) => `- ${faultInWords(fault)}`),
      1500,
    )}`,
  'bad-duration': ({ text, least, most }) =>
    `“${literal(text, 40)}” will not do. Give a time from ${duration(least)} to ${duration(most)} with its unit, such as \`10m\`, \`12h\` or \`2d\`.`,
  'file-too-big': ({ limit }) => `That is too big: the limit is ${figure(limit / 1024)} KB. Send something smaller.`,
  'download-failed': 'The bot could not fetch that file from Discord. Send it again.',
  'wrong-channel': ({ channels }) => `Games are not allowed in this channel. Go to ${channelList(channels)}.`,
  'not-a-starter': ({ roles }) =>
    `In this server, only ${roleList(roles)} can open a game. Ask one of them, and then \`/snl join\`.`,
  'not-manager': 'Only a member with Manage Server can change the moderator role. Ask one of them.',
  'everyone-moderates': 'That would make every member a moderator. Pick a smaller role.',
  'list-full': 'That list holds 40 at most. Remove one first, or clear it with `reset`.',
  'built-in-board': 'A built-in board cannot be deleted. `/snl-mod settings` can make another the default.',
  'too-many-boards': 'This server has 100 boards, which is the limit. Make room with `/snl-mod board delete`.',
  'too-long-to-edit':
    "That board is too long for Discord's form. Get it with `/snl-mod board export`, change the file, and import it.",
  'draft-gone': 'That preview was already used, or is over a week old. Run its command again.',
  'name-taken': ({ name }) =>
    `Someone has since saved a board called “${literal(name, 40)}”. Press **Edit** and submit again, to rename yours or replace theirs.`,
  'out-of-reach': reachInWords,
  'server-only': 'Statistics are kept per server, so there are none here. Ask in a server.',
  'not-over': 'That game is not over yet. `/snl board` shows it.',
  'turns-only': 'That is only for games played in turns. `/snl standings` shows who is ahead in an event.',
  'slow-down': ({ until }) => `That is a lot at once. Try again ${timestamp(until)}.`,
  storage: ({ trouble, reference }) => `${STORAGE[trouble]} ${quote(reference)}`,
  unreadable: ({ reference }) =>
    `This game's data is damaged. A moderator can free the channel with \`/snl stop\`. ${quote(reference)}`,
  bug: ({ reference }) =>
    `Something went wrong in the bot. \`/snl board\` shows the game as it stands. ${quote(reference)}`,
};

export function refusalMessage(refusal: Refusal): Message {
  const wording = WORDING[refusal.refused] as string | ((refusal: Refusal) => string);
  return {
    text: typeof wording === 'string' ? wording : wording(refusal),
    rows: refusal.refused === 'stale' ? [[{ id: controlId('board'), label: 'Show the board' }]] : [],
    private: true,
  };
}
