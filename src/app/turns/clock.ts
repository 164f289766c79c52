import { MAX_MISSES } from '../../engine/decide.js';
import type { Player, StoredGame } from '../../store/model/game.js';
import type { Queries } from '../../store/store.js';
import type { Actor } from '../actor.js';
import { createRefresh } from '../announcements/enqueue.js';
import type { App } from '../app.js';
import type { GameChange } from '../play/change.js';
import { wasReachable } from '../schedule/uptime.js';
import { SECOND } from '../time.js';
import { ABSENT_AFTER, getTimeAllowed, getTimeWaited, IDLE_PAUSE, PING_AFTER, SLOW_CLOCK } from './limits.js';
import { areOthersWaiting, playTurnFor } from './rolling.js';

// A turn's deadlines, and the pings that warn of them.

/** The least time left on the clock after a pause, so that the player can see the board. */
const MIN_TIME_LEFT = 5 * SECOND;

/** Also sets `game.waited` to how long the turn will have lasted at that deadline. */
export async function getNextTurnDeadline(change: GameChange): Promise<number> {
  const { game, events } = change;
  const { now } = change.cause;
  const { phase } = game.state;
  const newTurn = events.some((event) => 'next' in event || event.type === 'rolled' || event.type === 'thrown');
  if (phase === 'lobby') return now + getTimeAllowed(game);
  if (phase === 'paused') {
    if (newTurn) game.waited = 0;
    else if (change.has('paused')) game.waited = Math.round(getTimeWaited(game, now));
    return now + IDLE_PAUSE;
  }
  if (!newTurn && !change.has('resumed')) return game.dueAt ?? now;
  const { clock } = game.options;
  if (clock === 0) return scheduleNextNudge(change, 0);
  const used = newTurn ? 0 : (game.waited ?? 0);
  game.waited = null;
  return now + Math.min(clock, Math.max(MIN_TIME_LEFT, clock - used));
}

/**
 * Without a clock, a turn has three deadlines: a ping, an offer to roll for the player, and closing the game. The first
 * two apply only if someone is waiting.
 */
async function scheduleNextNudge(change: GameChange, waited: number): Promise<number> {
  const { game, cause } = change;
  const steps = game.canPost && areOthersWaiting(await change.listPlayers(), game) ? [PING_AFTER, ABSENT_AFTER] : [];
  game.waited = steps.find((step) => step > waited) ?? getTimeAllowed(game);
  return cause.now + game.waited - waited;
}

async function nudgePlayer(change: GameChange, turn: number): Promise<void> {
  const { game, cause } = change;
  if (game.canPost && game.waited === PING_AFTER)
    change.announce({ kind: 'turn', seat: turn, rolls: game.state.rolls });
  const waited = getTimeWaited(game, cause.now);
  if (waited >= ABSENT_AFTER) change.pending.push(createRefresh(game, cause.now));
  game.dueAt = await scheduleNextNudge(change, waited);
}

/** Handles a deadline: pings or rolls for the current player, or closes an idle game. */
export async function handleTurnDeadline(app: App, change: GameChange): Promise<unknown> {
  const { game, cause } = change;
  const { phase, turn } = game.state;
  const closeIdle = () => change.act({ type: 'end', how: 'idle' });
  if (phase !== 'playing' || turn === null) return closeIdle();
  if (game.options.clock === 0)
    return getTimeWaited(game, cause.now) < getTimeAllowed(game) ? nudgePlayer(change, turn) : closeIdle();
  if (!game.canPost && !cause.via) return closeIdle();
  // A late player who interacts before anyone else keeps their turn.
  if (cause.via && (await change.getPlayer(turn)).holder.userId === cause.via.userId) return undefined;
  // If the server's shard was down, the game moves on but no miss is counted.
  if (await wasReachable(app, change)) {
    if (isEveryoneAbsent(await change.listPlayers())) return closeIdle();
    await change.act({ type: 'miss', seat: turn });
  }
  if ((await change.getPlayer(turn)).status === 'playing') await playTurnFor(change, turn);
  return change.announce({ kind: 'board', since: change.since, why: 'timeout' });
}

/** Whether everyone is one miss from removal. The game is then closed, so that nobody wins just by being last. */
const isEveryoneAbsent = (players: readonly Player[]) =>
  players.every(({ status, computer, misses }) => status !== 'playing' || computer || misses >= MAX_MISSES - 1);

export const setPings = (app: App, actor: Actor, wanted: boolean): Promise<void> =>
  app.store.write(actor.userId, (queries) => queries.members.setPings(actor.userId, wanted));

/** Pings the next player in a slow game, and in any game if one more miss would remove them. */
export async function pingNextPlayer(change: GameChange): Promise<void> {
  const { game, cause } = change;
  const { turn, rolls } = game.state;
  if (game.options.clock === 0 || !game.canPost || turn === null) return;
  if (!change.events.some((event) => 'next' in event)) return;
  const { holder, misses } = await change.getPlayer(turn);
  const matters = game.options.clock >= SLOW_CLOCK || misses === MAX_MISSES - 1;
  if (matters && holder.userId !== cause.via?.userId) change.announce({ kind: 'turn', seat: turn, rolls });
}

/** Returns undefined if the turn has passed or its player turned pings off. */
export async function findUserToPing(
  { seats, members }: Queries,
  game: StoredGame,
  called: { readonly seat: number; readonly rolls: number },
): Promise<string | undefined> {
  const { turn, rolls, phase } = game.state;
  if (phase !== 'playing' || turn !== called.seat || rolls !== called.rolls) return undefined;
  const { userId } = (await seats.get(game, turn)).holder;
  return userId && (await members.wantsPings(userId)) ? userId : undefined;
}
