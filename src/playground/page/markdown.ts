import { directory } from './client.js';
import { make } from './dom.js';
import type { Piece } from './protocol.js';

const TAGS: Record<string, keyof HTMLElementTagNameMap> = {
  strong: 'strong',
  em: 'em',
  underline: 'u',
  strikethrough: 's',
  inlineCode: 'code',
  codeBlock: 'pre',
  blockQuote: 'blockquote',
  heading: 'h3',
  subtext: 'small',
  br: 'br',
};

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

function moment({ timestamp, format }: Piece): string {
  const date = new Date(Number(timestamp) * 1000);
  if (format !== 'R')
    return date.toLocaleString(undefined, { dateStyle: 'medium', timeStyle: format === 'd' ? undefined : 'short' });
  const seconds = (date.getTime() - Date.now()) / 1000;
  const [unit, length] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? UNITS[3];
  return new Intl.RelativeTimeFormat('en').format(Math.round(seconds / length), unit);
}

export const nameOf = (id: string | undefined): string =>
  [...directory.users, ...directory.roles, ...directory.channels].find((named) => named.id === id)?.name ?? 'unknown';

export function render(pieces: readonly Piece[]): (Node | string)[] {
  return pieces.map((piece) => {
    const { type, content = piece.name ?? '', target = '' } = piece;
    if (type === 'user' || type === 'role' || type === 'channel')
      return make('mark', {}, `${type === 'channel' ? '#' : '@'}${nameOf(piece.id)}`);
    if (type === 'timestamp') return make('time', {}, moment(piece));
    const inside = typeof content === 'string' ? [content] : render(content);
    if (/^https?:/.test(target)) return make('a', { href: target, target: '_blank', rel: 'noreferrer' }, ...inside);
    return typeof content === 'string' && !TAGS[type] ? content : make(TAGS[type] ?? 'span', {}, ...inside);
  });
}
