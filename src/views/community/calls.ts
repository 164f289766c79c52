import type { EventCall, Snapshot } from '../../app/model.js';
import { controlId } from '../controls.js';
import type { Message } from '../message.js';
import { count, lines, timestamp, title } from '../text.js';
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

export function callMessage({ call, game, time, roleIds, userIds, waiting = 0 }: EventCall): Message {
  const name = `**${title(game.options.event.title)}**`;
  const messages = {
    start: { text: `${name} has begun.`, rows: [[rollButton(game)]] },
    end: { text: `${name} ends ${timestamp(time)}, on ${timestamp(time, 'f')}.`, rows: [[standingsButton(game)]] },
    waiting: {
      text: `${name} has ${count(waiting, 'proof')} waiting for review. The oldest was sent ${timestamp(time)}.`,
      rows: [[{ id: controlId('panel-queue', game.id), label: 'Review queue' }]],
    },
  };
  return withCalled(messages[call], roleIds, userIds);
}

export const reviewersMessage = ({ game }: Snapshot, roleId: string, channelId?: string): Message => ({
  text: lines(
    channelId && `Proof now goes to <#${channelId}>, and any that is waiting is posted there.`,
    `<@&${roleId}> is called to new proof from the race in <#${game.channelId}>, and once more if it has waited six hours.`,
    '-# Discord notifies a role only if anyone may mention it, or the bot may mention all roles. Only moderators can decide on proof.',
  ),
  private: true,
});
