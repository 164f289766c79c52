import { say } from './language.js';
import { limitEmoji } from './layout.js';
import { MAX_EMOJI } from './message.js';

// Helpers for a message's text. All text from users goes through `escapeText` or `withMarkup`.

const ORDINARY = /^[A-Za-z][A-Za-z0-9 ]*[A-Za-z0-9]$/;
const INVISIBLE = /[\p{Cc}\p{Zl}\p{Zp}\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]|\p{Cs}/gu;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;
const BREAK = '\u200b';

/** Makes one line of at most `max` UTF-16 units, without control characters and without splitting a character. */
export function clip(text: string, max: number): string {
  const line = text.replace(/\s+/g, ' ').replace(INVISIBLE, '').trim();
  return line.length <= max
    ? line
    : `${line
        .slice(0, max - 1)
        .replace(/[\ud800-\udbff]$/, '')
        .trimEnd()}…`;
}

let hidesUsersText = false;

export const isUsersTextHidden = (): boolean => hidesUsersText;

/** Runs a synchronous view with an ellipsis in place of all text from users, for when AutoMod blocks some of it. */
export function withoutUsersText<T>(view: () => T): T {
  hidesUsersText = true;
  try {
    return view();
  } finally {
    hidesUsersText = false;
  }
}

/**
 * Escapes a user's text so that it formats, links and mentions nothing. That at most doubles its length. The default
 * number of emoji leaves room for a full grid beside twelve names.
 */
export function escapeText(text: string, max: number, emoji = Math.floor(max / 4)): string {
  if (hidesUsersText) return text && '…';
  if (text.length <= max && ORDINARY.test(text)) return text;
  const escaped = limitEmoji(clip(text, max), emoji)
    .replace(/[\\*_~`|[\]<:]|^[#>+-]|(?<=^\d+)\./g, '\\$&')
    .replace(/@|discord(?=(app)?\.(gg|com))/gi, `$&${BREAK}`);
  // Without isolation, an Arabic name would pull the number that follows it to its other side.
  return RIGHT_TO_LEFT.test(escaped) ? `\u2068${escaped}\u2069` : escaped;
}

/** Stored in place of the name of a member who asked to be forgotten. */
const FORMER_PLAYER = 'Former player';

/** A stored name in the reader's language, not yet escaped. */
export const translateName = (name: string): string => (name === FORMER_PLAYER ? say('play-former-player') : name);

export const formatName = (name: string): string => escapeText(translateName(name), 20) || say('someone');

export const formatTitle = (name: string): string => escapeText(name, 40) || say('untitled');

/** Joins the lines that are present, and limits the emoji to what a message can show. */
export const joinLines = (...parts: (string | false | null | undefined)[]): string =>
  limitEmoji(parts.filter((part) => typeof part === 'string').join('\n'), MAX_EMOJI);

/** Joins as many whole lines as fit in `room` characters, followed by a count of the rest. */
export function fitLines(
  all: readonly string[],
  room: number,
  rest = (left: number) => say('more-lines', { left }),
): string {
  let used = 0;
  const fitting = all.findIndex((line) => {
    used += line.length + 1;
    return used > room;
  });
  return (fitting < 0 ? all : [...all.slice(0, fitting), rest(all.length - fitting)]).join('\n');
}

/** Like `fitLines`, but for a comma-separated list. */
export const fitItems = (all: readonly string[], room: number): string =>
  fitLines(
    all.map((item) => `${item},`),
    room,
    (left) => say('more-items', { left }),
  )
    .replaceAll('\n', ' ')
    .replace(/,$/, '');

/** "A, B and C", or with "or". */
export const formatList = (items: readonly string[], kind: 'and' | 'or' = 'and'): string =>
  items.length < 2
    ? items.join('')
    : say(kind === 'and' ? 'list-and' : 'list-or', { items: items.slice(0, -1).join(', '), last: items.at(-1) ?? '' });

/** Mentions the first few channels. */
export const formatChannels = (ids: readonly string[]): string =>
  ids
    .slice(0, 5)
    .map((id) => `<#${id}>`)
    .reduce((items, last) => (items ? say('list-or', { items, last }) : last), '');

const MARKED =
  /(\*\*[^*\n]+\*\*|\[[^[\]\n]+\]\(<?https:\/\/[^\s<>()]+>?\)|<https:\/\/[^\s<>]+>|https:\/\/[^\s<>]*[^\s<>.,;:!?*])/;

/** Percent-encodes whatever Discord would read as Markdown in an already validated link. */
export const escapeLink = (link: string): string =>
  link.replace(/[@*`|[\]()\\]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);

/** One line of at most `max` characters before escaping, which at most doubles its length. */
export function withMarkup(text: string, max: number): string {
  const line = clip(text, max);
  const marked = line.split(MARKED).map((part, index) => (index % 2 === 1 && formatMarkup(part)) || escapePart(part));
  const all = marked.join('');
  return !hidesUsersText && marked.length > 1 && all.length <= 2 * line.length ? all : escapeText(line, max);
}

/** Keeps the spaces at its ends, since it is part of a longer line. */
const escapePart = (part: string) =>
  part.replace(/\S(?:.*\S)?/s, (words) => escapeText(words, words.length, Math.ceil(words.length / 4)));

function formatMarkup(part: string): string | undefined {
  if (part.startsWith('**')) return part.slice(2, -2).trim() && `**${escapePart(part.slice(2, -2).trim())}**`;
  const [, label, address = part.replace(/^<|>$/g, '')] = part.match(/^\[(.+)\]\(<?(.+?)>?\)$/) ?? [];
  if (!URL.canParse(address)) return undefined;
  // Angle brackets stop Discord from showing a preview of the link.
  return label ? `[${escapePart(label)}](<${escapeLink(address)}>)` : `<${escapeLink(address)}>`;
}
