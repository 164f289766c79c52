import { MAX_MISSES } from '../../../engine/decide.js';
import type { Player } from '../../../store/model/game.js';
import type { App } from '../../app.js';
import type { GameChange } from '../../change/game-change.js';
import { refreshOwed } from '../../play/live-board.js';
import { couldBeReached } from '../../schedule/uptime.js';
import { SECOND } from '../../time.js';
import { ABSENT_AFTER, IDLE_PAUSE, PING_AFTER, timeAllowed, timeWaited } from './limits.js';
import { othersWait, playTurnFor } from './stand-ins.js';

/** After a pause there is at least time to see the board. */
const LEAST_LEFT = 5 * SECOND;

/** Also notes in `waited` what the deadline will mean. */
export async function nextTurnDeadline(change: GameChange): Promise<number> {
  const { game, events } = change;
  const { now } = change.cause;
  const { phase } = game.state;
  const newTurn = events.some((event) => 'next' in event || event.type === 'rolled' || event.type === 'thrown');
  if (phase === 'lobby') return now + timeAllowed(game);
  if (phase === 'paused') {
    if (newTurn) game.waited = 0;
    else if (change.has('paused')) game.waited = Math.round(timeWaited(game, now));
    return now + IDLE_PAUSE;
  }
  if (!newTurn && !change.has('resumed')) return game.dueAt ?? now;
  const { clock } = game.options;
  if (clock === 0) return nextStepOfWait(change, 0);
  const used = newTurn ? 0 : (game.waited ?? 0);
  game.waited = null;
  return now + Math.min(clock, Math.max(LEAST_LEFT, clock - used));
}

/** With no clock: the ping, then the offer to roll for the player, then the end. The first two need someone who waits. */
async function nextStepOfWait(change: GameChange, waited: number): Promise<number> {
  const { game, cause } = change;
  const steps = game.canPost && othersWait(await change.players(), game) ? [PING_AFTER, ABSENT_AFTER] : [];
  game.waited = steps.find((step) => step > waited) ?? timeAllowed(game);
  return cause.now + game.waited - waited;
}

async function goOnWaiting(change: GameChange, turn: number): Promise<void> {
  const { game, cause } = change;
  if (game.canPost && game.waited === PING_AFTER)
    change.announce({ kind: 'turn', seat: turn, rolls: game.state.rolls });
  const waited = timeWaited(game, cause.now);
  if (waited >= ABSENT_AFTER) change.owed.push(refreshOwed(game, cause.now));
  game.dueAt = await nextStepOfWait(change, waited);
}

/** Rolls for a player whose time ran out, or closes a game that nobody plays. */
export async function settleTurn(app: App, change: GameChange): Promise<unknown> {
  const { game, cause } = change;
  const { phase, turn } = game.state;
  const closeIdle = () => change.act({ type: 'end', how: 'idle' });
  if (phase !== 'playing' || turn === null) return closeIdle();
  if (game.options.clock === 0)
    return timeWaited(game, cause.now) < timeAllowed(game) ? goOnWaiting(change, turn) : closeIdle();
  if (!game.canPost && !cause.via) return closeIdle();
  // A late player who turns up before anyone else keeps their turn.
  if (cause.via && (await change.player(turn)).holder.userId === cause.via.userId) return undefined;
  // While a server's process is down, another keeps its games moving and holds that against nobody.
  if (await couldBeReached(app, change)) {
    if (nobodyPlays(await change.players())) return closeIdle();
    await change.act({ type: 'miss', seat: turn });
  }
  if ((await change.player(turn)).status === 'playing') await playTurnFor(change, turn);
  return change.announce({ kind: 'board', since: change.since, why: 'timeout' });
}

/** Everyone is one miss from being out. The last of them should not win for being last. */
const nobodyPlays = (players: readonly Player[]) =>
  players.every(({ status, computer, misses }) => status !== 'playing' || computer || misses >= MAX_MISSES - 1);
