import type { Message } from './message.js';

/** A message whose files cannot go with it. `room` is how many bytes could. */
export function withoutFiles(message: Message, room: number): Message {
  const why =
    room === 0
      ? 'the bot lacks the Attach Files permission here. A moderator can grant it'
      : "it is over this server's upload limit. The bot's host can get it with `snl export`";
  return { ...message, text: `${message.text}\n-# The file is missing: ${why}.` };
}
