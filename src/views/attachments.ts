import { currentLanguage, inLanguage, say } from './language.js';
import type { Message } from './message.js';

// What a message says in place of what Discord would not take. `room` is how many bytes could be attached.

const inItsLanguage = ({ language = currentLanguage() }: Message, words: () => string) => inLanguage(language, words);

/** Ends a message with a line of small print. */
export function withNotice(message: Message, notice: () => string): Message {
  const { text, textAlone } = message;
  const line = `\n-# ${inItsLanguage(message, notice)}`;
  return { ...message, text: text + line, textAlone: textAlone && (() => textAlone() + line) };
}

export const withCompressedFiles = (message: Message): Message => withNotice(message, () => say('file-compressed'));

export const withFilesInPieces = (message: Message, messages: number): Message =>
  withNotice(message, () => say('file-in-pieces', { messages }));

export const withoutFiles = (message: Message, room: number): Message =>
  withNotice(message, () => say(room === 0 ? 'file-not-allowed' : 'file-over-limit'));

const inWords = (message: Message, why: 'picture-not-allowed' | 'picture-failed' | 'picture-busy'): Message => ({
  ...message,
  text: inItsLanguage(message, () => `${message.textAlone?.() ?? message.text}\n-# ${say(why)}`),
});

export const withoutPictures = (message: Message, room: number): Message =>
  inWords(message, room === 0 ? 'picture-not-allowed' : 'picture-failed');

/** What the message tells of has happened, so only its pictures are refused. */
export const whileBusy = (message: Message): Message => inWords(message, 'picture-busy');

/** Leaves out whole lines from the middle, since the end says what happened and who is next. */
export function shortened({ closing, ...rest }: Message, length: number): Message {
  const text = closing ? `${rest.text}\n${closing}` : rest.text;
  const message = { ...rest, text };
  if (text.length <= length) return message;
  const leftOut = `-# ${inItsLanguage(message, () => say('part-left-out'))}`;
  const half = Math.floor((length - leftOut.length - 2) / 2);
  const tailStart = text.indexOf('\n', text.length - half);
  const tail = tailStart < 0 ? '' : text.slice(tailStart);
  const headEnd = text.lastIndexOf('\n', 2 * half - tail.length);
  return { ...message, text: text.slice(0, headEnd + 1) + leftOut + tail };
}
