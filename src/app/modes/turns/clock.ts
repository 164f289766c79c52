import { MISSES_ALLOWED } from '../../../engine/decide.js';
import { isRoll } from '../../../engine/events.js';
import type { Player } from '../../../store/model.js';
import type { App } from '../../app.js';
import type { GameChange } from '../../change/game-change.js';
import { couldBeReached } from '../../schedule/uptime.js';
import { timeAllowed } from './limits.js';

export function nextTurnDeadline({ game, events, cause: { now } }: GameChange): number | null {
  const newTurn = events.some((event) => 'next' in event || event.type === 'rolled' || event.type === 'resumed');
  return newTurn || game.state.phase !== 'playing' ? now + timeAllowed(game) : game.dueAt;
}

/** Rolls for a player whose time ran out, or closes a game that nobody plays. */
export async function settleTurn(app: App, change: GameChange): Promise<unknown> {
  const { game, cause } = change;
  const { phase, turn } = game.state;
  const closeIdle = () => change.act({ type: 'end', how: 'idle' });
  if (phase !== 'playing' || game.options.clock === 0 || turn === null) return closeIdle();
  if (!game.canPost && !cause.via) return closeIdle();
  // A late player who turns up before anyone else keeps their turn.
  if (cause.via && (await change.player(turn)).holder.userId === cause.via.userId) return undefined;
  // While a server's process is down, another keeps its games moving and holds that against nobody.
  if (await couldBeReached(app, change)) {
    if (nobodyPlays(await change.players())) return closeIdle();
    await change.act({ type: 'miss', seat: turn });
  }
  if ((await change.player(turn)).status === 'playing') {
    do await change.roll(turn, { auto: true });
    while (change.events.findLast(isRoll)?.again);
  }
  return change.announce({ kind: 'board', since: change.since, why: 'timeout' });
}

/** Everyone is one miss from being out. The last of them should not win for being last. */
const nobodyPlays = (players: readonly Player[]) =>
  players.every(({ status, computer, misses }) => status !== 'playing' || computer || misses >= MISSES_ALLOWED - 1);
