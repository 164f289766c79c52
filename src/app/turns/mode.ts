import { isRefusal } from '../../engine/refusal.js';
import type { StoredGame } from '../../store/model/game.js';
import type { Queries } from '../../store/store.js';
import { type Actor, type Person, toHolder } from '../actor.js';
import { createRefresh } from '../announcements/enqueue.js';
import type { GameChange } from '../play/change.js';
import type { GameMode, SnapshotContext } from '../play/mode.js';
import type { LiveBoard, SnapshotBase } from '../play/model.js';
import { toGameView } from '../play/view.js';
import type { Refusal } from '../refusal.js';
import { findHost, refuseUnlessInCharge } from '../rights.js';
import { readEvents } from '../slices.js';
import { getNextTurnDeadline, handleTurnDeadline, pingNextPlayer } from './clock.js';
import { findExpected, skipCallRequests } from './invitations.js';
import { isFastPaced, isStartOverdue, isTurnOverdue } from './limits.js';
import { readLobbyMenu } from './menu.js';
import type { TurnsSnapshot } from './model.js';
import { areOthersWaiting, playAutomatically } from './rolling.js';
import {
  assignTokens,
  findPlayer,
  findWithdrawal,
  isOpenToLatecomers,
  passHostOn,
  takeSeat,
  toPerson,
} from './seating.js';

// The game among friends: up to twelve players who roll in turn.

export const turnsMode: GameMode<'turns'> = {
  findPlayer,

  async join(change, actor) {
    const player = await findPlayer(change.queries, change.game, actor);
    if (!isRefusal(player)) return { refused: player.status === 'left' ? 'out' : 'already-seated' };
    const kicked = (await findWithdrawal(change.queries, change.game.id, actor.userId)) === 'kicked';
    return kicked ? { refused: 'kicked' } : takeSeat(change, toHolder(actor));
  },

  async leave(change, actor) {
    const player = await findPlayer(change.queries, change.game, actor);
    return isRefusal(player)
      ? { refused: 'not-playing' }
      : change.act({ type: 'leave', seat: player.seat, why: 'left' }, nameIfInLobby(change, actor));
  },

  async refuseStart(change, actor) {
    const refusal = await refuseUnlessInCharge(change.queries, change.game, actor);
    const isSeated = refusal && (await change.queries.seats.findHeldBy(change.game, actor.userId));
    return isSeated ? waitForHost(change) : refusal;
  },

  async kick(change, actor, userId) {
    if (userId === actor.userId) return { refused: 'kick-yourself' };
    const player = await change.queries.seats.findHeldBy(change.game, userId);
    if (player?.status !== 'playing') return { refused: 'target-not-seated' };
    return change.act(
      { type: 'leave', seat: player.seat, why: 'kicked' },
      { by: actor, ...nameIfInLobby(change, toPerson(player)) },
    );
  },

  stop: (change, actor) => change.act({ type: 'end', how: 'stopped' }, { by: actor }),

  async roll(change, actor, button) {
    const { state } = change.game;
    const player = await findPlayer(change.queries, change.game, actor);
    if (isRefusal(player)) return player;
    if (button && button.rolls !== state.rolls) return { refused: 'stale' };
    if (state.phase === 'lobby') return startByRolling(change, actor, player.seat);
    if (player.autoplay) return change.act({ type: 'autoplay', seat: player.seat, on: false });
    const refusal = await change.roll(player.seat);
    return refusal?.refused === 'not-your-turn' && isTurnOverdue(change.game, change.cause.now)
      ? { refused: 'turn-overdue', holder: refusal.holder, game: toGameView(change.game) }
      : refusal;
  },

  async followUp(change) {
    const { game } = change;
    if (change.has('joined', 'withdrew', 'started')) await assignTokens(change);
    if (change.has('left', 'withdrew')) await passHostOn(change);
    await playAutomatically(change);
    if (game.state.phase !== 'over') return pingNextPlayer(change);
    // A game that was ended to make room for a new one edits its board, so as not to bury the new lobby.
    if (game.state.ending === 'idle' && change.entries.at(-1)?.actorId)
      change.pending.push(createRefresh(game, change.cause.now));
    // Whoever stopped or deserted a game gets a public reply, which needs no announcement.
    else if (game.state.winner !== null || !change.isAnsweredIn(game.channelId)) change.announce({ kind: 'result' });
  },

  countsInStats: ({ state }) => state.ending === 'won' || state.ending === 'default',
  getNextDeadline: getNextTurnDeadline,
  onDeadline: handleTurnDeadline,
  showsActionAlone: false,
  takeSnapshot: takeTurnsSnapshot,

  async tellStory(app, game) {
    if (game.state.rolls === 0) return undefined;
    return app.compute(game, 'computeStory', game.setup, await readEvents(app, game));
  },
};

/** A seat that is vacated in the lobby is deleted, so the log entry must name its holder. */
const nameIfInLobby = ({ game }: GameChange, about: Person | undefined) =>
  game.state.phase === 'lobby' ? { about } : {};

/** Refuses a seated player's start until the host has been away too long. */
async function waitForHost({ queries, game, cause }: GameChange): Promise<Refusal | undefined> {
  if (isStartOverdue(game, cause.now)) return undefined;
  return { refused: 'host-starts', host: await findHost(queries, game), anyoneLater: isFastPaced(game) };
}

async function startByRolling(change: GameChange, actor: Actor, seat: number): Promise<Refusal | undefined> {
  const { game } = change;
  const refusal = game.hostId === actor.userId ? undefined : await waitForHost(change);
  if (refusal) return refusal;
  if (game.state.seats < 2) return { refused: 'alone', gameId: game.id };
  await change.act({ type: 'start' });
  // A host who inherited the role may be seated after a computer player.
  await playAutomatically(change);
  return game.state.turn === seat ? change.roll(seat) : undefined;
}

async function takeTurnsSnapshot(
  queries: Queries,
  game: StoredGame<'turns'>,
  base: SnapshotBase<'turns'>,
  { now, fresh = [] }: SnapshotContext,
): Promise<TurnsSnapshot & SnapshotBase<'turns'>> {
  const players = await queries.seats.listAll(game);
  const overdue = isTurnOverdue(game, now) && areOthersWaiting(players, game);
  const snapshot = { players, overdue, live: toLiveBoard(game, fresh.length), ...base };
  if (game.state.phase !== 'lobby')
    return {
      ...snapshot,
      recent: await skipCallRequests(queries, game, base.recent),
      isOpen: isOpenToLatecomers(game, players),
    };

  return {
    ...snapshot,
    menu: await readLobbyMenu(queries, game),
    ...(await findExpected(queries, game, players, fresh[0]?.event.type === 'opened')),
  };
}

export const toLiveBoard = (
  { id, channelId, liveMessageId, version, state }: StoredGame,
  fresh: number,
): LiveBoard => ({
  gameId: id,
  channelId,
  messageId: liveMessageId,
  version,
  since: state.events - fresh,
  events: state.events,
  began: state.began,
});
