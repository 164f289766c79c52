import { useState } from 'preact/hooks';
import type { Odds } from '../../analysis/odds.js';
import type { LiveView } from '../../app/model.js';
import type { Game, Setup } from '../../engine/game.js';
import { describeRecordFault } from '../../views/history/verdict.js';
import { say } from '../../views/language.js';
import { describeMethod } from '../../views/turns/odds.js';
import { makeThread } from '../threads.js';
import { useLatest } from '../use-latest.js';
import type { Log } from './log.js';
import type { Jobs } from './worker.js';

// What the page works out for itself from the log: the odds, and whether the dice were fair.

const runJob = makeThread<Jobs>('watch-worker');

export function useOdds(game: Game | undefined): Odds | undefined {
  const isOpen =
    game?.setup.mode.kind === 'turns' && ['playing', 'paused'].includes(game.state.phase) && game.state.seats > 1;
  const { result } = useLatest(() => (isOpen ? runJob('computeOdds', game) : undefined), [game]);
  return isOpen ? result : undefined;
}

export const OddsNote = ({ odds }: { odds: Odds }) => (
  <small>
    {odds.sampledGames === 0
      ? say(odds.hasItems ? 'odds-too-long-items' : 'odds-too-long')
      : `${say('play-full-stop', { sentence: say('odds-heading') })} ${describeMethod(odds)}`}
  </small>
);

interface Props {
  readonly setup: Setup;
  readonly seal: LiveView['seal'];
  readonly log?: Log;
  /** Set if the log is so long that it is fetched only on request. */
  onAsk?(): void;
}

export function DiceCheck({ setup, seal: { hash: latest, secret }, log, onAsk }: Props) {
  // A page that was open during the game holds the bot to the seal that it saw then.
  const [hash] = useState(latest);
  const { result: verdict } = useLatest(
    () => (secret && log?.isRecord ? runJob('verify', setup, log.events, { hash, secret }) : undefined),
    [log, secret],
  );
  return (
    <section class="dice">
      <h2>{say('watch-dice')}</h2>
      <p role="status" class={verdict && (verdict.ok ? 'sound' : 'unsound')}>
        {!secret && say('watch-sealed')}
        {secret && !verdict && !onAsk && say('watch-checking')}
        {verdict &&
          (verdict.ok
            ? say('watch-sound', { rolls: verdict.rolls })
            : `${say('verdict-unsound')} ${describeRecordFault(verdict.fault)}`)}
      </p>
      {secret && onAsk && (
        <button type="button" onClick={onAsk}>
          {say('button-play-verify')}
        </button>
      )}
      <small>
        {say('watch-seal')} <code>{hash}</code>
      </small>
      {secret && (
        <small>
          {say('watch-secret')} <code>{secret}</code>
        </small>
      )}
    </section>
  );
}
