import type { Message } from './message.js';

// What a message says in place of what Discord would not take. `room` is how many bytes could be attached.

const NO_PERMISSION = 'the bot lacks the Attach Files permission here. A moderator can grant it';
const LEFT_OUT =
  '-# Part of this is left out: the bot lacks the Embed Links permission here. A moderator can grant it.';

/** Ends a message with a line of small print. */
export function withNotice(message: Message, notice: string): Message {
  const { text, textAlone } = message;
  return {
    ...message,
    text: `${text}\n-# ${notice}`,
    textAlone: textAlone && (() => `${textAlone()}\n-# ${notice}`),
  };
}

export const withCompressedFiles = (message: Message): Message =>
  withNotice(
    message,
    'To fit the upload limit, this comes compressed with gzip. Unpack it first, as 7-Zip or `gunzip` does.',
  );

export const withFilesInPieces = (message: Message, messages: number): Message =>
  withNotice(
    message,
    `To fit the upload limit, this comes compressed with gzip and in ${messages} messages. Open the piece that ends in .001 with 7-Zip, or join the pieces in order with \`cat\`.`,
  );

export function withoutFiles(message: Message, room: number): Message {
  const why = room === 0 ? NO_PERMISSION : "it is over this server's upload limit";
  return withNotice(message, `The file is missing: ${why}.`);
}

const inWords = (message: Message, why: string): Message => ({
  ...message,
  text: `${message.textAlone?.() ?? message.text}\n-# No picture: ${why}.`,
});

export const withoutPictures = (message: Message, room: number): Message =>
  inWords(message, room === 0 ? NO_PERMISSION : 'it could not be made');

/** What the message tells of has happened, so only its pictures are refused. */
export const whileBusy = (message: Message): Message =>
  inWords(message, 'the bot is busy. Ask for it again in a moment');

/** Leaves out whole lines from the middle, since the end says what happened and who is next. */
export function shortened({ closing, ...rest }: Message, length: number): Message {
  const text = closing ? `${rest.text}\n${closing}` : rest.text;
  const message = { ...rest, text };
  if (text.length <= length) return message;
  const half = Math.floor((length - LEFT_OUT.length - 2) / 2);
  const tailStart = text.indexOf('\n', text.length - half);
  const tail = tailStart < 0 ? '' : text.slice(tailStart);
  const headEnd = text.lastIndexOf('\n', 2 * half - tail.length);
  return { ...message, text: text.slice(0, headEnd + 1) + LEFT_OUT + tail };
}
