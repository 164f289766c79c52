import type { TurnsRefusal } from '../../../app/model.js';
import { boldName, theHost } from '../../play/players.js';
import type { Wording } from '../../wording.js';
import { rollForButton } from './absence.js';
import { gameInTheWay } from './opening.js';

export const TURNS_REFUSALS: Wording<TurnsRefusal> = {
  watching:
    'You are not in this game, and it has begun. Join the next one, or open your own elsewhere with `/snl new`.',
  alone: 'Nobody else has joined yet. Wait for them, press **Add bot**, or play alone with `/snl start`.',
  'host-starts': ({ host }) => `You are seated. Wait for ${theHost(host)} to begin the game.`,
  'turns-only': 'That is only for games played in turns. `/snl standings` shows who is ahead in an event.',
  kicked: 'You were removed from this game, so you cannot join it again. Join the next one.',
  'crooked-sides': 'The crooked dice all have six sides. Leave out either `dice` or `sides`.',
  'kick-yourself': 'That is you. `/snl leave` gives up your seat.',
  'lobby-in-thread': ({ channelId }) =>
    `You have a lobby waiting in <#${channelId}>. Play it, or close it there with \`/snl stop\`.`,
  'no-computer': 'There is no bot in this lobby. **Add bot** seats one.',
  'autoplay-on': 'You are on autoplay already. **Take over** ends that.',
  'autoplay-off': 'You are not on autoplay, so there is nothing to take over. Roll when the board names you.',
  'drop-yourself': 'That is you. Roll on your turn or press **Autoplay** to stay in, or use `/snl leave`.',
  'not-absent': ({ holder }) => `${boldName(holder)} is back, and so cannot be dropped.`,
  'turn-overdue': ({ holder, game }) => ({
    text: `It is ${boldName(holder)}'s turn, but they have not moved for two minutes. You can roll for them.`,
    rows: [[rollForButton(game)]],
  }),
  'game-in-the-way': gameInTheWay,
  'not-abandoned': 'That game is being played again, so it goes on. `/snl board` shows it.',
  'no-thread-here':
    'The bot cannot open a thread here. Leave out `thread`, or use a text channel of a server where the bot has Create Public Threads and Send Messages in Threads.',
  'thread-failed': 'Discord did not open the thread, so no game was opened. Try again, or use `thread:false`.',
  'thread-underway': 'A thread is being opened for you already. It appears in this channel in a moment.',
  'lobby-full': 'All 12 seats are taken. Open a second game with `/snl new thread:true`.',
};
