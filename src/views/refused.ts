import { ENGLISH } from './catalogues.js';
import { say, withLanguage } from './language.js';
import type { Message } from './message.js';
import { withNotice } from './notices.js';
import { withoutUsersText } from './text.js';

// Forms of a message for when Discord's filters refuse it. Each says what it leaves out.

/** A bare link, one in angle brackets, or the address of a masked one. */
const LINK = /\(<?https?:\/\/[^\s)]+\)|<?https?:\/\/\S+/g;

export const hasFiles = ({ files = [], pictures = [] }: Message): boolean =>
  pictures.length > 0 || (files !== 'kept' && files.length > 0);

export function withoutRefusedFiles({ files, pictures, textAlone, ...message }: Message): Message {
  const text = withLanguage(message.language ?? ENGLISH, () => textAlone?.()) ?? message.text;
  const keptFiles = files === 'kept' ? files : [];
  return withNotice({ ...message, text, files: keptFiles }, () => say('refused-files'));
}

function withoutLinks(message: Message): Message {
  const { text, closing, textAlone } = message;
  const strip = (words: string) => words.replace(LINK, '…');
  const stripped = {
    ...message,
    text: strip(text),
    closing: closing && strip(closing),
    textAlone: textAlone && (() => strip(textAlone())),
  };
  return hasSameText(stripped, message) ? message : withNotice(stripped, () => say('refused-links'));
}

/** Runs the view again, with an ellipsis for each name, title and note. */
function withoutWords(message: Message): Message {
  const { view, language = ENGLISH } = message;
  if (!view) return message;
  const { text, closing, textAlone } = withLanguage(language, () => withoutUsersText(view));
  const redacted = { ...message, text, closing, textAlone: textAlone && (() => withoutUsersText(textAlone)) };
  return hasSameText(redacted, message) ? message : withNotice(redacted, () => say('refused-words'));
}

function withoutText({ closing, textAlone, ...message }: Message): Message {
  const { pings = [], rolePings = [], language = ENGLISH } = message;
  const mentions = [...pings.map((id) => `<@${id}>`), ...rolePings.map((id) => `<@&${id}>`)];
  return { ...message, text: [withLanguage(language, () => say('refused-text')), ...mentions].join(' ') };
}

const hasSameText = (one: Message, other: Message) => one.text === other.text && one.closing === other.closing;

/** The message with less and less of its text. Each form differs from the others. */
export function listReducedTexts(message: Message): Message[] {
  const redacted = withoutWords(message);
  const forms = [message, withoutLinks(message), redacted, withoutLinks(redacted), withoutText(message)];
  return forms.filter((form, index) => !forms.slice(0, index).some((other) => hasSameText(other, form))).slice(1);
}
