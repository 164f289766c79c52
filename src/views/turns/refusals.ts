import type { TurnsRefusal } from '../../app/model.js';
import { makeControlId } from '../controls.js';
import { joinWords, say } from '../language.js';
import type { Wording } from '../message.js';
import { formatBoldName } from '../play/players.js';
import { makeRollForButton } from './absence.js';
import { makeJoinButton, makePlayBotButton } from './lobby.js';
import { askAboutOpenGame } from './opening.js';

export const TURNS_REFUSALS: Wording<TurnsRefusal> = {
  watching: ({ gameId, canJoin }) =>
    canJoin
      ? { text: say('lobby-may-join'), rows: [[makeJoinButton(gameId)]] }
      : {
          text: say('lobby-watching'),
          rows: [[{ id: makeControlId('call-me', gameId, 1), label: say('button-lobby-call-me'), tone: 'primary' }]],
        },
  alone: ({ gameId }) => ({ text: say('lobby-alone'), rows: [[makePlayBotButton(gameId)]] }),
  'not-alone': 'lobby-not-alone',
  'calls-full': 'lobby-calls-full',
  'host-starts': ({ host, anyoneLater }) =>
    joinWords(
      host ? say('lobby-host-starts-named', { name: formatBoldName(host) }) : say('lobby-host-starts'),
      anyoneLater && say('lobby-anyone-starts'),
    ),
  'turns-only': 'turn-only',
  kicked: 'lobby-kicked',
  'crooked-sides': 'lobby-crooked-sides',
  'unknown-die': 'lobby-unknown-die',
  'kick-yourself': 'turn-kick-yourself',
  'lobby-in-thread': ({ channelId }) => say('lobby-in-thread', { channel: `<#${channelId}>` }),
  'no-computer': 'lobby-no-bot',
  'autoplay-on': 'turn-autoplay-on',
  'autoplay-off': 'turn-autoplay-off',
  'drop-yourself': 'turn-drop-yourself',
  'not-absent': ({ holder }) => say('turn-not-absent', { name: formatBoldName(holder) }),
  'turn-overdue': ({ holder, game }) => ({
    text: say('turn-overdue', { name: formatBoldName(holder) }),
    rows: [[makeRollForButton(game)]],
  }),
  'game-in-the-way': askAboutOpenGame,
  'not-abandoned': 'lobby-not-abandoned',
  'no-thread-here': 'lobby-no-thread-here',
  'thread-failed': 'lobby-thread-failed',
  'thread-underway': 'lobby-thread-underway',
  'lobby-full': 'lobby-full',
};
