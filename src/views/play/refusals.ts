import type { PlayRefusal } from '../../app/model.js';
import { controlId } from '../controls.js';
import { someChannels, timestamp } from '../text.js';
import type { Wording } from '../wording.js';
import { boldName, theHost } from './players.js';

export const PLAY_REFUSALS: Wording<PlayRefusal> = {
  'task-open': 'You have a task to do first. `/snl task` shows it, and `/snl submit` sends proof.',
  'no-task': 'You have no task right now. `/snl roll` gets the next one.',
  'proof-waiting': 'Proof of your task is waiting for review. You will be told when it is decided.',
  'no-proof': 'They have no proof waiting. `/snl-mod event queue` shows what is.',
  'no-rerolls': 'You have no rerolls left. Do the task, and send proof with `/snl submit`.',
  'no-skips': 'You have no skips left. Do the task, and send proof with `/snl submit`.',
  'not-skippable': 'The task of a stop or of the last square cannot be skipped. Send proof with `/snl submit`.',
  'not-free-yet': ({ what, freeAt }) =>
    `Not yet: you can ${what} this task ${timestamp(freeAt)}, at ${timestamp(freeAt, 'f')}.`,
  'enough-waiting':
    'As much proof is waiting for review as this task can take. Keep yours, and send it if more is needed afterwards.',
  'nothing-to-undo':
    'There is nothing to undo: it goes one step back. `/snl-mod event move` puts a token on another square.',
  'still-playing': 'That member is already in the event, so nothing needs doing.',
  'off-board': ({ most }) => `That square will not do. Give one up to ${most}.`,
  'no-game': 'There is no game in this channel. `/snl new` opens one, and `/snl daily` is one to play alone.',
  'event-elsewhere': ({ channelIds }) =>
    `There is no game in this channel. For an event, go to ${someChannels(channelIds)}. For a game of your own, use \`/snl new\`.`,
  'games-in-threads': ({ channelIds }) =>
    `There is no game in this channel itself. For one in a thread, go to ${someChannels(channelIds)}. For a game of your own, use \`/snl new\`.`,
  'played-elsewhere': ({ channelId }) => `That game is played in <#${channelId}>, so its buttons work only there.`,
  finished: 'You have already reached the finish. `/snl standings` shows how the others are doing.',
  'game-open':
    'This channel already has a game. `/snl board` shows it, and its host or a moderator can end it with `/snl stop`. A second game needs another channel or thread.',
  over: 'That game is over. `/snl new` opens another.',
  'not-started': 'The game has not begun. Its host begins it with `/snl start`.',
  'already-started': 'The game has already begun. `/snl board` shows it.',
  paused: "The game is paused. Its host or a moderator can go on with `/snl resume` in the game's channel.",
  'pick-first': () => ({
    text: 'Your dice are thrown already. Pick one of them on the board.',
    rows: [[{ id: controlId('board'), label: 'Show the board' }]],
  }),
  'not-paused': 'The game is not paused. `/snl board` shows it.',
  'nobody-seated': 'Nobody has a seat yet. `/snl join` takes one.',
  'not-seated': 'You have no seat yet. `/snl join` takes one.',
  'not-playing': 'You are not in this game, so there is nothing to leave.',
  out: 'You are no longer playing in this game. `/snl board` lets you watch.',
  'already-seated': 'You already have a seat. `/snl board` shows the game.',
  'not-your-turn': ({ holder }) => `It is ${boldName(holder)}'s turn. Roll when the board names you.`,
  'not-host': ({ host }) => `Only ${theHost(host)} or a moderator can do that. Ask one of them.`,
  'target-not-seated': 'That member is not playing in this game. `/snl board` shows who is.',
  'not-yet': ({ until }) => `Not yet: you can roll ${timestamp(until)}, at ${timestamp(until, 'f')}.`,
};
