import { useEffect, useState } from 'preact/hooks';
import type { LiveView } from '../../app/model.js';

// The page's requests and event stream, which retry by themselves.

const RETRY_MS = 1500;
/** The bot sends the time every five seconds, so a line that is silent for longer is dead. */
const SILENCE_MS = 12_000;

/** Waits a little, and not as long as every other viewer does. */
const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS * (0.5 + Math.random())));

/** Asks until there is an answer. Resolves to undefined once the page is gone. */
export async function load<Result>(path: string): Promise<Result | undefined> {
  for (;;) {
    try {
      const response = await fetch(path);
      if (response.ok) return await response.json();
      // A proxy may also say 404 while the bot is away, but not in these words.
      if (response.status === 404 && (await response.json()).refused === 'gone') return undefined;
    } catch {
      // It is asked again below.
    }
    await pause();
  }
}

export interface Live {
  readonly status: 'connecting' | 'live' | 'gone';
  /** The last one that came. */
  readonly view?: LiveView;
  /** How far the bot's clock is ahead of this device's. */
  readonly clockOffset: number;
}

export function useLive(): Live {
  const [live, setLive] = useState<Live>({ status: 'connecting', clockOffset: 0 });
  useEffect(() => {
    const update = (part: Partial<Live>) => setLive((before) => ({ ...before, ...part }));

    /** Resolves when the stream has ended, however that came about. */
    const listen = () =>
      new Promise<void>((resolve) => {
        const source = new EventSource('stream');
        let silence = setTimeout(end, SILENCE_MS);
        function end(): void {
          clearTimeout(silence);
          source.close();
          resolve();
        }
        source.addEventListener('view', ({ data }) => update({ status: 'live', view: JSON.parse(data) }));
        source.addEventListener('time', ({ data }) => {
          clearTimeout(silence);
          silence = setTimeout(end, SILENCE_MS);
          update({ clockOffset: Number(data) - Date.now() });
        });
        source.onerror = end;
      });

    async function stayConnected(): Promise<void> {
      for (;;) {
        await listen();
        update({ status: 'connecting' });
        if (!(await load('board'))) return update({ status: 'gone', view: undefined });
        await pause();
      }
    }
    stayConnected();
  }, []);
  return live;
}
