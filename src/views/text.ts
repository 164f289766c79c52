import { limitEmoji } from './emoji.js';
import { say } from './language.js';
import { MAX_EMOJI } from './message.js';

// The one way by which a user's text gets into a message.

const ORDINARY = /^[A-Za-z][A-Za-z0-9 ]*[A-Za-z0-9]$/;
const INVISIBLE = /[\p{Cc}\p{Zl}\p{Zp}\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]|\p{Cs}/gu;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;
const BREAK = '\u200b';

/** One line of at most `max` UTF-16 units, with no control characters and no character cut in two. */
export function clip(text: string, max: number): string {
  const line = text.replace(/\s+/g, ' ').replace(INVISIBLE, '').trim();
  return line.length <= max
    ? line
    : `${line
        .slice(0, max - 1)
        .replace(/[\ud800-\udbff]$/, '')
        .trimEnd()}…`;
}

/**
 * A user's text as markdown that shows just that text: it formats, links and mentions nothing. At most doubles in length.
 * Its share of emoji leaves room for a full grid beside twelve names.
 */
export function literal(text: string, max: number, emoji = Math.floor(max / 4)): string {
  if (text.length <= max && ORDINARY.test(text)) return text;
  const escaped = limitEmoji(clip(text, max), emoji)
    .replace(/[\\*_~`|[\]<:]|^[#>+-]|(?<=^\d+)\./g, '\\$&')
    .replace(/@|discord(?=(app)?\.(gg|com))/gi, `$&${BREAK}`);
  // Left to itself, an Arabic name draws the number that follows it to its other side.
  return RIGHT_TO_LEFT.test(escaped) ? `\u2068${escaped}\u2069` : escaped;
}

/** What is stored in place of a forgotten member's name. */
const FORMER_PLAYER = 'Former player';

/** A stored name as its reader should see it, not yet made safe for markdown. */
export const shownName = (name: string): string => (name === FORMER_PLAYER ? say('play-former-player') : name);

export const personName = (name: string): string => literal(shownName(name), 20) || say('someone');

export const title = (name: string): string => literal(name, 40) || say('untitled');

/** The lines that there are, joined, with no more emoji than a message has room for. */
export const lines = (...parts: (string | false | null | undefined)[]): string =>
  limitEmoji(parts.filter((part) => typeof part === 'string').join('\n'), MAX_EMOJI);

/** As many whole lines as fit in `room` characters, and a count of the rest. */
export function someLines(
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

/** The same for items between commas. */
export const someOf = (all: readonly string[], room: number): string =>
  someLines(
    all.map((item) => `${item},`),
    room,
    (left) => say('more-items', { left }),
  )
    .replaceAll('\n', ' ')
    .replace(/,$/, '');

/** "A, B and C", or with "or". */
export const listOf = (items: readonly string[], kind: 'and' | 'or' = 'and'): string =>
  items.length < 2
    ? items.join('')
    : say(kind === 'and' ? 'list-and' : 'list-or', { items: items.slice(0, -1).join(', '), last: items.at(-1) ?? '' });

/** A few of them, which is enough to show the way. */
export const someChannels = (ids: readonly string[]): string =>
  ids
    .slice(0, 5)
    .map((id) => `<#${id}>`)
    .reduce((items, last) => (items ? say('list-or', { items, last }) : last), '');
