import type { Message } from './message.js';

// What a message says in place of what could not be attached. `room` is how many bytes could.

const NO_PERMISSION = 'the bot lacks the Attach Files permission here. A moderator can grant it';

export function withoutFiles(message: Message, room: number): Message {
  const why =
    room === 0
      ? NO_PERMISSION
      : "it is over this server's upload limit. Whoever runs the bot can get games with `snl export`";
  return { ...message, text: `${message.text}\n-# The file is missing: ${why}.` };
}

export const withoutPictures = (message: Message, room: number): Message => ({
  ...message,
  text: `${message.textAlone?.() ?? message.text}\n-# No picture: ${room === 0 ? NO_PERMISSION : 'it could not be made'}.`,
});
