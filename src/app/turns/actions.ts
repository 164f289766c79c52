import { MAX_ABSENCES } from '../../engine/decide.js';
import { isRefusal } from '../../engine/refusal.js';
import type { Player } from '../../store/model/game.js';
import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import { type GameChange, isChangeOf } from '../play/change.js';
import { type Changed, changeGame } from '../play/transaction.js';
import type { Refusal } from '../refusal.js';
import { listCalled } from './invitations.js';
import { isTurnOverdue } from './limits.js';
import { playTurnFor } from './rolling.js';
import { findPlayer } from './seating.js';

// Use cases that only a running game in turns has: autoplay, dealing with absent players, and calls for the next game.

type Work = (change: GameChange, player: Player) => Promise<Refusal | undefined>;

/** A change that any player still in the game may make. */
const changeAsPlayer = (app: App, actor: Actor, gameId: string, work: Work): Changed =>
  changeGame(app, actor, gameId, async (change) => {
    if (!isChangeOf(change, 'turns')) return { refused: 'turns-only' };
    const player = await findPlayer(change.queries, change.game, actor);
    if (isRefusal(player)) return player;
    if (change.game.state.phase === 'lobby') return { refused: 'not-started' };
    return player.status === 'playing' ? work(change, player) : { refused: 'out' };
  });

export const setAutoplay = (app: App, actor: Actor, gameId: string, on: boolean): Changed =>
  changeAsPlayer(app, actor, gameId, async (change, { seat, autoplay = false }) => {
    if (autoplay === on) return { refused: on ? 'autoplay-on' : 'autoplay-off' };
    return change.act({ type: 'autoplay', seat, on });
  });

/** Plays an overdue player's turn for them. `rolls` is the game's roll count when the button was made. */
export const rollForAbsent = (app: App, actor: Actor, gameId: string, rolls: number): Changed =>
  changeAsPlayer(app, actor, gameId, async (change, { seat }) => {
    const { game, cause } = change;
    const { turn, phase } = game.state;
    if (rolls !== game.state.rolls || turn === null) return { refused: 'stale' };
    if (phase === 'paused') return { refused: 'paused' };
    if (turn === seat) return change.roll(seat);
    if (!isTurnOverdue(game, cause.now))
      return { refused: 'not-your-turn', holder: (await change.getPlayer(turn)).holder };
    await playTurnFor(change, turn, 'player', actor);
    return undefined;
  });

export const dropAbsent = (app: App, actor: Actor, gameId: string, seat: number): Changed =>
  changeAsPlayer(app, actor, gameId, async (change, player) => {
    const absent = (await change.listPlayers())[seat];
    if (absent?.status !== 'playing') return { refused: 'target-not-seated' };
    if (seat === player.seat) return { refused: 'drop-yourself' };
    if ((absent.absences ?? 0) < MAX_ABSENCES) return { refused: 'not-absent', holder: absent.holder };
    return change.act({ type: 'leave', seat, why: 'missed' }, { by: actor });
  });

/** So that the call fits a lobby's message. */
const MAX_CALLED = 20;

/** Asks to be pinged when the channel's next game opens, or takes that back. */
export async function setCallWanted(
  app: App,
  actor: Actor,
  gameId: string,
  wanted: boolean,
): Promise<boolean | Refusal> {
  const outcome = await changeGame(app, actor, gameId, async (change) => {
    if (!isChangeOf(change, 'turns')) return { refused: 'turns-only' };
    const called = await listCalled(change.queries, gameId);
    if (called.includes(actor.userId) === wanted) return undefined;
    if (wanted && called.length >= MAX_CALLED) return { refused: 'calls-full' };
    return change.act({ type: 'noted', what: wanted ? 'call-wanted' : 'call-unwanted' }, { about: actor });
  });
  return isRefusal(outcome) ? outcome : wanted;
}
