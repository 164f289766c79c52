import { locale } from './client.js';
import { make } from './dom.js';
import type { Piece } from './protocol.js';

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

function fromNow(timestamp: string | undefined): string {
  const seconds = Math.trunc(Number(timestamp) - Date.now() / 1000);
  const [unit, length] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? UNITS[3];
  return new Intl.RelativeTimeFormat(locale()).format(Math.round(seconds / length), unit);
}

export function timeOf({ timestamp, format }: Piece): HTMLElement {
  if (format !== 'R') {
    const style = { dateStyle: 'medium', timeStyle: format === 'd' ? undefined : 'short' } as const;
    return make('time', {}, new Date(Number(timestamp) * 1000).toLocaleString(locale(), style));
  }
  // A screen reader would otherwise read out every tick.
  const time = make('time', { ariaLive: 'off' }, fromNow(timestamp));
  time.dataset.until = timestamp;
  return time;
}

export function startCountdowns(): void {
  setInterval(() => {
    for (const time of document.querySelectorAll<HTMLElement>('time[data-until]')) {
      const text = fromNow(time.dataset.until);
      if (time.textContent !== text) time.textContent = text;
    }
  }, 1000);
}
