import { directory, getLocale } from './client.js';
import { make } from './dom.js';
import type { MarkdownNode } from './protocol.js';
import { goTo, listVisibleChannels } from './switchers.js';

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

export const getName = (id: string | undefined): string =>
  [...directory.users, ...directory.roles, ...directory.channels].find((named) => named.id === id)?.name ?? 'unknown';

function renderChannelMention(id: string | undefined): HTMLElement {
  const channel = listVisibleChannels().find((open) => open.id === id);
  const mention = make('mark', {}, `#${getName(id)}`);
  if (!channel) return mention;
  const onclick = (event: Event) => {
    event.preventDefault();
    goTo(channel.id);
  };
  return make('a', { href: '#', className: 'mention', onclick }, mention);
}

export function renderMarkdown(pieces: readonly MarkdownNode[]): (Node | string)[] {
  return pieces.map((piece) => {
    const { type, content = piece.name ?? '', target = '' } = piece;
    if (type === 'user' || type === 'role') return make('mark', {}, `@${getName(piece.id)}`);
    if (type === 'everyone' || type === 'here') return make('mark', {}, `@${type}`);
    if (type === 'channel') return renderChannelMention(piece.id);
    if (type === 'timestamp') return renderTime(piece);
    const inside = typeof content === 'string' ? [content] : renderMarkdown(content);
    if (/^https?:/.test(target)) return make('a', { href: target, target: '_blank', rel: 'noreferrer' }, ...inside);
    return typeof content === 'string' && !TAGS[type] ? content : make(TAGS[type] ?? 'span', {}, ...inside);
  });
}

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

function formatRelativeTime(timestamp: string | undefined): string {
  const seconds = Math.trunc(Number(timestamp) - Date.now() / 1000);
  const [unit, length] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? UNITS[3];
  return new Intl.RelativeTimeFormat(getLocale()).format(Math.round(seconds / length), unit);
}

function renderTime({ timestamp, format }: MarkdownNode): HTMLElement {
  if (format !== 'R') {
    const style = { dateStyle: 'medium', timeStyle: format === 'd' ? undefined : 'short' } as const;
    return make('time', {}, new Date(Number(timestamp) * 1000).toLocaleString(getLocale(), style));
  }
  // A screen reader would otherwise read out every tick.
  const time = make('time', { ariaLive: 'off' }, formatRelativeTime(timestamp));
  time.dataset.until = timestamp;
  return time;
}

export function startCountdowns(): void {
  setInterval(() => {
    for (const time of document.querySelectorAll<HTMLElement>('time[data-until]')) {
      const text = formatRelativeTime(time.dataset.until);
      if (time.textContent !== text) time.textContent = text;
    }
  }, 1000);
}
