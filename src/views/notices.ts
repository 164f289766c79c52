import { getCurrentLanguage, say, withLanguage } from './language.js';
import type { Message } from './message.js';

// Changes a message to say what Discord would not take. `room` is how many bytes could be attached.

const withMessageLanguage = ({ language = getCurrentLanguage() }: Message, words: () => string) =>
  withLanguage(language, words);

/** Appends a line of small print. */
export function withNotice(message: Message, notice: () => string): Message {
  const { text, textAlone } = message;
  const line = `\n-# ${withMessageLanguage(message, notice)}`;
  return { ...message, text: text + line, textAlone: textAlone && (() => textAlone() + line) };
}

export const withCompressedFiles = (message: Message): Message => withNotice(message, () => say('file-compressed'));

export const withFilesInPieces = (message: Message, messages: number): Message =>
  withNotice(message, () => say('file-in-pieces', { messages }));

export const dropFiles = (message: Message, room: number): Message =>
  withNotice(message, () => say(room === 0 ? 'file-not-allowed' : 'file-over-limit'));

const replacePictures = (
  message: Message,
  why: 'picture-not-allowed' | 'picture-failed' | 'picture-busy',
): Message => ({
  ...message,
  text: withMessageLanguage(message, () => `${message.textAlone?.() ?? message.text}\n-# ${say(why)}`),
});

export const dropPictures = (message: Message, room: number): Message =>
  replacePictures(message, room === 0 ? 'picture-not-allowed' : 'picture-failed');

/** The action succeeded, and only its pictures were dropped because the workers are busy. */
export const withBusyNotice = (message: Message): Message => replacePictures(message, 'picture-busy');

/** Removes whole lines from the middle, since the end says what happened and who is next. */
export function shorten({ closing, ...rest }: Message, length: number): Message {
  const text = closing ? `${rest.text}\n${closing}` : rest.text;
  const message = { ...rest, text };
  if (text.length <= length) return message;
  const leftOut = `-# ${withMessageLanguage(message, () => say('part-left-out'))}`;
  const half = Math.floor((length - leftOut.length - 2) / 2);
  const tailStart = text.indexOf('\n', text.length - half);
  const tail = tailStart < 0 ? '' : text.slice(tailStart);
  const headEnd = text.lastIndexOf('\n', 2 * half - tail.length);
  return { ...message, text: text.slice(0, headEnd + 1) + leftOut + tail };
}
