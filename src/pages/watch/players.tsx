import { useState } from 'preact/hooks';
import type { Odds } from '../../analysis/odds.js';
import type { LiveView, PublicHolder, PublicPlayer } from '../../app/model.js';
import { hasNoDie, type Setup } from '../../engine/game.js';
import { countStepsLeft } from '../../engine/paths.js';
import { getTokenColour } from '../../pictures/theme.js';
import { getProgress } from '../../views/events/race/tasks.js';
import { say } from '../../views/language.js';
import { formatChance, formatSampledChance } from '../../views/numbers.js';
import { formatHand } from '../../views/play/items.js';
import { getHolderName, getTokenEmoji } from '../../views/play/players.js';
import { getTokenNumber } from '../../views/play/tokens.js';
import { getTaskTitle } from '../../views/titles.js';
import { useLatest } from '../use-latest.js';
import { load } from './server.js';

// The standings, and the search for a name.

export const nameHolder = (holder: PublicHolder | undefined): string =>
  (holder && getHolderName(holder)) || say('someone');

function describePlace({ board }: Setup, { status, position, points }: PublicPlayer): string {
  const where =
    status !== 'playing'
      ? say(`watch-${status}`)
      : position === 0
        ? say('watch-at-start')
        : say('page-square', { square: String(position) });
  const steps =
    board.paths && status === 'playing' && say('play-place-steps', { steps: countStepsLeft(board, position) });
  return [where, steps, points !== undefined && say('race-points', { points })].filter(Boolean).join(' · ');
}

function describeActivity({ status, task = 'none', doing, isPicking }: PublicPlayer): string | undefined {
  if (status !== 'playing') return undefined;
  if (isPicking) return say('watch-picking');
  if (task === 'none') return undefined;
  const progress = doing && getProgress(doing.progress, doing.task);
  return [
    doing ? getTaskTitle(doing.task) : task === 'open' && say('watch-on-task'),
    progress && say('watch-progress', progress),
    task === 'submitted' && say('watch-in-review'),
  ]
    .filter(Boolean)
    .join(' · ');
}

interface Props {
  readonly setup: Setup;
  readonly view: LiveView;
  readonly players?: readonly PublicPlayer[];
  readonly odds?: Odds;
  onPick?(player: PublicPlayer): void;
}

export function Standings({ setup, view, players = view.players, odds, onPick }: Props) {
  if (players.length === 0) return <p>{say('play-standings-empty')}</p>;
  return (
    <ol class="standings">
      {players.map((player) => {
        const { seat, holder, place, doing } = player;
        const piece = getTokenNumber(player);
        const chance = player.status === 'playing' ? odds?.chances[seat] : undefined;
        const progress = doing && getProgress(doing.progress, doing.task);
        const share = chance ?? (progress && progress.done / progress.needs);
        const isNext = view.phase === 'playing' && view.turn === seat;
        const isDue = isNext || (view.phase === 'playing' && player.mayRoll);
        return (
          <li key={seat} value={place} aria-current={isNext} style={{ '--colour': getTokenColour(piece) }}>
            <button type="button" disabled={!onPick} onClick={() => onPick?.(player)}>
              <span class="place">{place}</span>
              <span class="symbol" aria-hidden="true">
                {view.winner === seat ? '🏆' : getTokenEmoji(piece)}
              </span>
              <span class="who">
                <b>{nameHolder(holder)}</b> <small>{describePlace(setup, player)}</small>{' '}
                <span
                  class="symbol"
                  role="img"
                  aria-label={formatHand(player, true)}
                  hidden={!formatHand(player, false)}
                >
                  {formatHand(player, false)}
                </span>
                <small class="activity">
                  {view.phase !== 'over' &&
                    (describeActivity(player) ?? (isDue && say(hasNoDie(setup) ? 'watch-to-move' : 'watch-to-roll')))}
                </small>
                {share !== undefined && <span class="bar" style={{ width: `${100 * share}%` }} />}
              </span>
              {chance !== undefined && <b>{(odds?.sampledGames ? formatSampledChance : formatChance)(chance)}</b>}
            </button>
          </li>
        );
      })}
    </ol>
  );
}

/** For an event with more players than the standings list. */
export function Search({ setup, view, onPick }: Props) {
  const [typed, setTyped] = useState('');
  const name = typed.trim();
  // What was found follows the game, but not at every roll of a crowd.
  const { result: found } = useLatest(
    () => (name ? load<PublicPlayer[]>(`search?name=${encodeURIComponent(name)}`) : undefined),
    [name, Math.floor(Date.now() / 5000)],
  );
  return (
    <search>
      <input
        type="search"
        maxLength={40}
        placeholder={say('watch-search')}
        aria-label={say('watch-search')}
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <div aria-live="polite">
        {name &&
          found &&
          (found.length > 0 ? (
            <Standings {...{ setup, view, onPick }} players={found} />
          ) : (
            <p>{say('watch-nobody-found')}</p>
          ))}
      </div>
    </search>
  );
}
