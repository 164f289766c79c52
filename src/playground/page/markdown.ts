import { directory } from './client.js';
import { make } from './dom.js';
import { goTo, openChannels } from './place.js';
import type { Piece } from './protocol.js';
import { timeOf } from './time.js';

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

export const nameOf = (id: string | undefined): string =>
  [...directory.users, ...directory.roles, ...directory.channels].find((named) => named.id === id)?.name ?? 'unknown';

function channelMention(id: string | undefined): HTMLElement {
  const channel = openChannels().find((open) => open.id === id);
  const mention = make('mark', {}, `#${nameOf(id)}`);
  if (!channel) return mention;
  const onclick = (event: Event) => {
    event.preventDefault();
    goTo(channel.id);
  };
  return make('a', { href: '#', className: 'mention', onclick }, mention);
}

export function render(pieces: readonly Piece[]): (Node | string)[] {
  return pieces.map((piece) => {
    const { type, content = piece.name ?? '', target = '' } = piece;
    if (type === 'user' || type === 'role') return make('mark', {}, `@${nameOf(piece.id)}`);
    if (type === 'everyone' || type === 'here') return make('mark', {}, `@${type}`);
    if (type === 'channel') return channelMention(piece.id);
    if (type === 'timestamp') return timeOf(piece);
    const inside = typeof content === 'string' ? [content] : render(content);
    if (/^https?:/.test(target)) return make('a', { href: target, target: '_blank', rel: 'noreferrer' }, ...inside);
    return typeof content === 'string' && !TAGS[type] ? content : make(TAGS[type] ?? 'span', {}, ...inside);
  });
}
