import { isRefusal } from '../../../engine/refusal.js';
import type { Actor, Person } from '../../actor.js';
import { holderFor } from '../../actor.js';
import type { GameChange } from '../../change/game-change.js';
import { noteBoard, refreshOwed } from '../../play/live-board.js';
import { viewOf } from '../../play/view.js';
import type { Refusal } from '../../refusal.js';
import { hostOf, refuseUnlessInCharge } from '../../rights.js';
import { eventsOf } from '../../slices.js';
import type { GameMode } from '../mode.js';
import { nextTurnDeadline, settleTurn } from './clock.js';
import { dealTokens } from './deal-tokens.js';
import { isBrisk, isStartOverdue, isTurnOverdue } from './limits.js';
import { pingNextPlayer } from './pings.js';
import { rollOwn } from './rolling.js';
import { passHostOn, personIn, playerOf, takeSeat, withdrawalOf } from './seating.js';
import { turnsSnapshot } from './snapshot.js';
import { playAutomatically } from './stand-ins.js';

/** A game among up to twelve, who roll in turn. */
export const turnsMode: GameMode<'turns'> = {
  playerOf,

  async join(change, actor) {
    const player = await playerOf(change.queries, change.game, actor);
    if (!isRefusal(player)) return { refused: player.status === 'left' ? 'out' : 'already-seated' };
    const kicked = (await withdrawalOf(change.queries, change.game.id, actor.userId)) === 'kicked';
    return kicked ? { refused: 'kicked' } : takeSeat(change, holderFor(actor));
  },

  async leave(change, actor) {
    const player = await playerOf(change.queries, change.game, actor);
    return isRefusal(player)
      ? { refused: 'not-playing' }
      : change.act({ type: 'leave', seat: player.seat, why: 'left' }, inLobby(change, actor));
  },

  async refuseStart(change, actor) {
    const refusal = await refuseUnlessInCharge(change.queries, change.game, actor);
    const isSeated = refusal && (await change.queries.seats.heldBy(change.game, actor.userId));
    return isSeated ? waitForHost(change) : refusal;
  },

  async kick(change, actor, userId) {
    if (userId === actor.userId) return { refused: 'kick-yourself' };
    const player = await change.queries.seats.heldBy(change.game, userId);
    if (player?.status !== 'playing') return { refused: 'target-not-seated' };
    return change.act(
      { type: 'leave', seat: player.seat, why: 'kicked' },
      { by: actor, ...inLobby(change, personIn(player)) },
    );
  },

  stop: (change, actor) => change.act({ type: 'end', how: 'stopped' }, { by: actor }),

  async roll(change, actor, button) {
    const { state } = change.game;
    const player = await playerOf(change.queries, change.game, actor);
    if (isRefusal(player)) return player;
    if (button && button.rolls !== state.rolls) return { refused: 'stale' };
    if (state.phase === 'lobby') return startByRolling(change, actor, player.seat);
    if (player.autoplay) return change.act({ type: 'autoplay', seat: player.seat, on: false });
    const refusal = await rollOwn(change, player.seat);
    return refusal?.refused === 'not-your-turn' && isTurnOverdue(change.game, change.cause.now)
      ? { refused: 'turn-overdue', holder: refusal.holder, game: viewOf(change.game) }
      : refusal;
  },

  async followUp(change) {
    const { game } = change;
    if (change.has('joined', 'withdrew', 'started')) await dealTokens(change);
    if (change.has('left', 'withdrew')) await passHostOn(change);
    await playAutomatically(change);
    if (game.state.phase !== 'over') return pingNextPlayer(change);
    // One that made way for a new game says so where it stands, and does not bury the new lobby.
    if (game.state.ending === 'idle' && change.entries.at(-1)?.actorId)
      change.owed.push(refreshOwed(game, change.cause.now));
    // Whoever stopped or deserted a game gets a public reply that says so.
    else if (game.state.winner !== null || !change.isAnsweredIn(game.channelId)) change.announce({ kind: 'result' });
  },

  countsInStats: ({ state }) => state.ending === 'won' || state.ending === 'default',
  nextDeadline: nextTurnDeadline,
  onDeadline: settleTurn,
  showsActionAlone: false,
  snapshot: turnsSnapshot,

  async story(app, game) {
    if (game.state.rolls === 0) return undefined;
    return app.compute(game, 'storyOf', game.setup, await eventsOf(app, game));
  },

  async onDelivered(queries, announcement, message, now) {
    // A win follows the final board, which stays.
    const isWin = announcement.kind === 'result' && announcement.game.state.winner !== null;
    if (!message || isWin || !('live' in announcement) || !announcement.live) return;
    const { live } = announcement;
    const board = { messageId: message.id, events: live.events, webhook: message.webhook };
    await noteBoard(queries, live, { board }, now);
  },
};

/** A seat that is given up in the lobby is gone, so the log names its holder. */
const inLobby = ({ game }: GameChange, about: Person | undefined) => (game.state.phase === 'lobby' ? { about } : {});

/** What a seated player is told who would start the game, until the host has been away for too long. */
async function waitForHost({ queries, game, cause }: GameChange): Promise<Refusal | undefined> {
  if (isStartOverdue(game, cause.now)) return undefined;
  return { refused: 'host-starts', host: await hostOf(queries, game), anyoneLater: isBrisk(game) };
}

async function startByRolling(change: GameChange, actor: Actor, seat: number): Promise<Refusal | undefined> {
  const { game } = change;
  const refusal = game.hostId === actor.userId ? undefined : await waitForHost(change);
  if (refusal) return refusal;
  if (game.state.seats < 2) return { refused: 'alone' };
  await change.act({ type: 'start' });
  // A host who inherited the role may sit behind a computer player.
  await playAutomatically(change);
  return game.state.turn === seat ? rollOwn(change, seat) : undefined;
}
