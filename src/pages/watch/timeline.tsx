import { useEffect, useState } from 'preact/hooks';
import type { LiveView } from '../../app/model.js';
import type { Setup } from '../../engine/game.js';
import { getCurrentLanguage, say } from '../../views/language.js';
import { tellEvent, type Voice } from '../../views/play/narration.js';
import { nameHolder } from './players.js';

// The game in time: its latest moves, the slider through all of them, and the time left.

const MOVES_SHOWN = 8;
const PLAY_STEP_MS = 1000;

export function Moves({ setup, view: { recent, holders, events, crowds } }: { setup: Setup; view: LiveView }) {
  const voice: Voice = {
    setup,
    rich: false,
    name: (seat) => nameHolder(holders[seat]),
    quote: (text) => text,
    note: () => undefined,
  };
  const lines = recent.flatMap((event, index) => {
    // A finished game's log has entries for moderators' deeds, whose words a page is not sent.
    const text = event.type !== 'noted' && tellEvent('reason' in event ? { ...event, reason: '' } : event, voice);
    return text ? { text, number: events - recent.length + index } : [];
  });
  if (lines.length === 0) return <p>{say('log-empty')}</p>;
  return (
    // A crowd's moves would never let a screen reader fall silent.
    <ol class="moves" aria-live={crowds ? 'off' : 'polite'}>
      {lines
        .slice(-MOVES_SHOWN)
        .reverse()
        .map(({ text, number }) => (
          <li key={number}>{text}</li>
        ))}
    </ol>
  );
}

interface SliderProps {
  readonly rolls: number;
  /** Undefined while the page is live. */
  readonly roll?: number;
  /** False while the log is on its way. */
  readonly isReady: boolean;
  onChange(roll: number | undefined): void;
}

export function Slider({ rolls, roll, isReady, onChange }: SliderProps) {
  const [isPlaying, setPlaying] = useState(false);
  const goTo = (next: number) => onChange(next < rolls ? next : undefined);
  useEffect(() => {
    if (roll === undefined) setPlaying(false);
    const timer =
      isPlaying && isReady && roll !== undefined ? setTimeout(() => goTo(roll + 1), PLAY_STEP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, isReady, roll]);

  function toggle(): void {
    if (roll === undefined) goTo(0);
    setPlaying(!isPlaying);
  }
  const position = say('watch-roll-of', { roll: roll ?? rolls, rolls });
  return (
    <div class="slider">
      <button type="button" disabled={rolls === 0} onClick={toggle}>
        {say(isPlaying ? 'watch-pause' : 'watch-play')}
      </button>
      <label>
        <small>{roll !== undefined && !isReady ? say('watch-loading') : position}</small>
        <input
          type="range"
          aria-label={say('button-result-replay')}
          aria-valuetext={position}
          min={0}
          max={rolls}
          value={roll ?? rolls}
          onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
        />
      </label>
      <button type="button" disabled={roll === undefined} onClick={() => onChange(undefined)}>
        {say('watch-latest')}
      </button>
    </div>
  );
}

export function Countdown({
  deadline: { of, at },
  clockOffset,
}: {
  deadline: NonNullable<LiveView['deadline']>;
  clockOffset: number;
}) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.round((at - now - clockOffset) / 1000));
  const parts = {
    day: Math.floor(seconds / 86_400),
    hour: Math.floor(seconds / 3600) % 24,
    minute: Math.floor(seconds / 60) % 60,
    second: seconds % 60,
  };
  const entries = Object.entries(parts);
  const first = entries.findIndex(([unit, amount]) => amount > 0 || unit === 'second');
  const time = entries
    .slice(first, first + 2)
    .map(([unit, amount]) => amount.toLocaleString(getCurrentLanguage(), { style: 'unit', unit }));
  return <span role="timer">{say(`watch-until-${of}`, { time: time.join(' ') })}</span>;
}
