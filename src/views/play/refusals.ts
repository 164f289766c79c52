import type { PlayRefusal } from '../../app/model.js';
import { MAX_ITEMS } from '../../engine/items.js';
import { makeControlId } from '../controls.js';
import { makePlayButton } from '../daily/common.js';
import { say } from '../language.js';
import type { Button, Question, Wording } from '../message.js';
import { formatTimestamp } from '../numbers.js';
import { formatChannels, formatTitle, joinLines } from '../text.js';
import { getEventName } from '../titles.js';
import { formatBoldName } from './players.js';
import { renderTargetQuestion } from './targets.js';

function withDaily({ inDaily }: { inDaily?: true }, text: string, button?: Button): Question {
  const buttons = [inDaily && makePlayButton('button-daily-go-on'), button].filter((one) => one !== undefined);
  return { text: joinLines(inDaily && say('daily-open'), text), rows: buttons.length > 0 ? [buttons] : undefined };
}

export const PLAY_REFUSALS: Wording<PlayRefusal> = {
  'task-open': 'play-task-open',
  'no-task': 'play-no-task',
  'proof-waiting': 'play-proof-waiting',
  'no-proof': 'play-no-proof',
  'no-rerolls': 'play-no-rerolls',
  'no-skips': 'play-no-skips',
  'not-rerollable': 'play-not-rerollable',
  'not-skippable': 'play-not-skippable',
  'not-free-yet': ({ what, freeAt }) =>
    say('play-not-free-yet', { what, when: formatTimestamp(freeAt), date: formatTimestamp(freeAt, 'f') }),
  'enough-waiting': 'play-enough-waiting',
  'nothing-to-undo': 'play-nothing-to-undo',
  'still-playing': 'play-still-playing',
  'off-board': ({ most }) => say('play-off-board', { square: String(most) }),
  'no-game': (refusal) =>
    withDaily(
      refusal,
      say('play-no-game'),
      refusal.hadOne && { id: makeControlId('board'), label: say('button-play-last-game') },
    ),
  'event-is-over': (event) =>
    withDaily(event, say('play-event-over', { event: formatTitle(getEventName(event.title)) })),
  'event-elsewhere': (refusal) =>
    withDaily(refusal, say('play-event-elsewhere', { channels: formatChannels(refusal.channelIds) })),
  'games-in-threads': ({ channelIds }) => say('play-games-in-threads', { channels: formatChannels(channelIds) }),
  'played-elsewhere': ({ channelId }) => say('play-played-elsewhere', { channel: `<#${channelId}>` }),
  finished: 'play-finished',
  'game-open': 'play-game-open',
  over: 'play-over',
  'not-started': 'play-not-started',
  'already-started': 'play-already-started',
  paused: 'play-paused',
  'pick-first': () => ({
    text: say('play-pick-first'),
    rows: [[{ id: makeControlId('board'), label: say('button-show-board') }]],
  }),
  'pick-target': renderTargetQuestion,
  'no-item': 'item-refused-none',
  'not-your-item': 'item-refused-not-yours',
  'item-played': 'item-refused-played',
  'item-forbidden': 'item-refused-forbidden',
  'task-first': 'item-refused-task-first',
  'bad-target': 'item-refused-bad-target',
  'no-target': 'item-refused-no-target',
  'hand-full': () => say('item-refused-hand-full', { most: MAX_ITEMS }),
  'swap-waiting': ({ gameId }) => ({
    text: say('item-refused-swap-waiting'),
    rows: [[{ id: makeControlId('swap-off', gameId), label: say('button-item-call-off') }]],
  }),
  'not-paused': 'play-not-paused',
  'nobody-seated': 'play-nobody-seated',
  'not-seated': 'play-not-seated',
  'not-playing': 'play-not-playing',
  out: 'play-out',
  'already-seated': 'play-already-seated',
  'not-your-turn': ({ holder }) => say('play-not-your-turn', { name: formatBoldName(holder) }),
  'not-your-pick': ({ holder }) => say('play-not-your-pick', { name: formatBoldName(holder) }),
  'not-host': ({ host }) => (host ? say('play-not-host-named', { name: formatBoldName(host) }) : say('play-not-host')),
  'target-not-seated': 'play-target-not-seated',
  'not-yet': ({ until }) => say('play-not-yet', { when: formatTimestamp(until), date: formatTimestamp(until, 'f') }),
};
