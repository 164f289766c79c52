import { isRoll, type Throw } from '../../../engine/events.js';
import type { Player, StoredGame } from '../../../store/model/game.js';
import type { Person } from '../../actor.js';
import type { GameChange } from '../../change/game-change.js';
import { rollUnasked } from './rolling.js';

// Rolling for those who do not press the button themselves.

/** With everyone on autoplay, a game is played out at once. On a board that takes longer than this, it is handed back. */
const MOST_EVENTS = 500;

/** Whether any member is kept waiting by the player on turn. */
export const othersWait = (players: readonly Player[], { state }: StoredGame): boolean =>
  players.some(({ seat, status, computer }) => seat !== state.turn && status === 'playing' && !computer);

/** A whole turn, with every roll that a 6 earns. */
export async function playTurnFor(
  change: GameChange,
  seat: number,
  standIn?: Throw['standIn'],
  by?: Person,
): Promise<void> {
  do await rollUnasked(change, seat, { auto: true, standIn }, by);
  while (change.events.findLast(isRoll)?.again);
}

/** Rolls for computer players and those on autoplay, until it is the turn of someone who rolls for themselves. */
export async function playAutomatically(change: GameChange): Promise<void> {
  const { state } = change.game;
  while (state.phase === 'playing' && state.turn !== null) {
    const { seat, computer, autoplay } = await change.player(state.turn);
    if (computer) await rollUnasked(change, seat);
    else if (!autoplay) return;
    else if (change.entries.length < MOST_EVENTS) await rollUnasked(change, seat, { auto: true, standIn: 'autoplay' });
    else await change.act({ type: 'autoplay', seat, on: false });
  }
}
