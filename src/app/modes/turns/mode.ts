import { isRefusal } from '../../../engine/refusal.js';
import type { Player, StoredGame } from '../../../store/model.js';
import type { Queries } from '../../../store/store.js';
import type { Actor } from '../../actor.js';
import { holderFor } from '../../actor.js';
import type { GameChange } from '../../change/game-change.js';
import type { Refusal } from '../../refusal.js';
import { hostOf } from '../../rights.js';
import { eventsOf } from '../../slices.js';
import type { GameMode } from '../mode.js';
import { nextTurnDeadline, settleTurn } from './clock.js';
import { dealTokens } from './deal-tokens.js';
import { composePing, pingNextPlayer } from './pings.js';
import { passHostOn, takeSeat } from './seating.js';

/** A game among up to twelve, who roll in turn. */
export const turnsMode: GameMode<'turns'> = {
  playerOf,

  async join(change, actor) {
    const player = await playerOf(change.queries, change.game, actor);
    if (isRefusal(player)) return takeSeat(change, holderFor(actor));
    return { refused: player.status === 'left' ? 'out' : 'already-seated' };
  },

  async leave(change, actor) {
    const player = await playerOf(change.queries, change.game, actor);
    return isRefusal(player)
      ? { refused: 'not-playing' }
      : change.act({ type: 'leave', seat: player.seat, why: 'left' });
  },

  async kick(change, actor, userId) {
    const player = await change.queries.seats.heldBy(change.game, userId);
    if (player?.status !== 'playing') return { refused: 'target-not-seated' };
    return change.act({ type: 'leave', seat: player.seat, why: 'kicked' }, { by: actor });
  },

  stop: (change, actor) => change.act({ type: 'end', how: 'stopped' }, { by: actor }),

  async roll(change, actor, button) {
    const { state } = change.game;
    const player = await playerOf(change.queries, change.game, actor);
    if (isRefusal(player)) return player;
    if (button && button.rolls !== state.rolls) return { refused: 'stale' };
    return state.phase === 'lobby' ? startByRolling(change, actor, player.seat) : change.roll(player.seat);
  },

  async followUp(change) {
    const { game } = change;
    if (change.has('joined', 'withdrew', 'started')) await dealTokens(change);
    await playComputers(change);
    if (change.has('left', 'withdrew')) await passHostOn(change);
    if (game.state.phase !== 'over') return pingNextPlayer(change);
    // Whoever stopped or deserted a game gets a public reply that says so.
    if (game.state.winner !== null || !change.isAnsweredIn(game.channelId)) change.announce({ kind: 'result' });
  },

  countsInStats: ({ state }) => state.ending === 'won' || state.ending === 'default',
  nextDeadline: nextTurnDeadline,
  onDeadline: settleTurn,
  showsActionAlone: false,
  snapshot: async ({ seats }, game, outline) => ({ players: await seats.all(game), ...outline }),

  async story(app, game) {
    if (game.state.rolls === 0) return undefined;
    return app.compute(game, 'storyOf', game.setup, await eventsOf(app, game));
  },

  compose: composePing,
};

async function playerOf({ seats }: Queries, game: StoredGame, { userId }: Actor): Promise<Player | Refusal> {
  return (await seats.heldBy(game, userId)) ?? { refused: game.state.phase === 'lobby' ? 'not-seated' : 'watching' };
}

async function startByRolling(change: GameChange, actor: Actor, seat: number): Promise<Refusal | undefined> {
  const { queries, game } = change;
  if (game.hostId !== actor.userId) return { refused: 'host-starts', host: await hostOf(queries, game) };
  if (game.state.seats < 2) return { refused: 'alone' };
  await change.act({ type: 'start' });
  // A host who inherited the role may sit behind a computer player.
  await playComputers(change);
  return game.state.turn === seat ? change.roll(seat) : undefined;
}

/** Rolls for computer players until it is a person's turn. */
async function playComputers(change: GameChange): Promise<void> {
  const { state } = change.game;
  while (state.phase === 'playing' && state.turn !== null && (await change.player(state.turn)).computer)
    await change.roll(state.turn);
}
