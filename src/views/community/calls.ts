import type { EventCall, Snapshot } from '../../app/model.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Message } from '../message.js';
import { timestamp } from '../numbers.js';
import { lines } from '../text.js';
import { eventTitle } from '../titles.js';
import { rollButton, standingsButton } from './board.js';

/** The mentions come first, since only the start of a long message notifies. */
export function withCalled(
  message: Message,
  roleIds: readonly string[] = [],
  userIds: readonly string[] = [],
): Message {
  const mentions = [...roleIds.map((id) => `<@&${id}>`), ...userIds.map((id) => `<@${id}>`)];
  if (mentions.length === 0) return message;
  return {
    ...message,
    text: `${mentions.join(' ')}\n${message.text}`,
    pings: [...(message.pings ?? []), ...userIds],
    rolePings: roleIds,
  };
}

export const callMessage = (call: EventCall): Message => withCalled(newsOf(call), call.roleIds, call.userIds);

function newsOf({ call, game, time, waiting = 0 }: EventCall): Message {
  const event = eventTitle(game);
  switch (call) {
    case 'start':
      return { text: say('event-call-start', { event }), rows: [[rollButton(game)]] };
    case 'end':
      return {
        text: say('event-call-end', { event, when: timestamp(time), date: timestamp(time, 'f') }),
        rows: [[standingsButton(game)]],
      };
    case 'waiting':
      return {
        text: say('event-call-waiting', { event, waiting, when: timestamp(time) }),
        rows: [[{ id: makeControlId('panel-queue', game.id), label: say('button-panel-queue') }]],
      };
  }
}

export const reviewersMessage = ({ game }: Snapshot, roleId: string, channelId?: string): Message => ({
  text: lines(
    channelId && say('event-review-moved', { channel: `<#${channelId}>` }),
    say('event-reviewers-called', { role: `<@&${roleId}>`, channel: `<#${game.channelId}>` }),
    `-# ${say('event-reviewers-note')}`,
  ),
  private: true,
});
