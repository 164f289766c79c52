import { pickBest } from '../../analysis/best-play.js';
import { chooseItem } from '../../analysis/item-play.js';
import { listSeatChoices, pickFurthest } from '../../engine/choice.js';
import { isRoll, type RollDetails } from '../../engine/events.js';
import type { Player, StoredGame } from '../../store/model/game.js';
import type { Person } from '../actor.js';
import type { GameChange } from '../play/change.js';
import type { Refusal } from '../refusal.js';

// Rolls that nobody presses for: those of computer players, and those made for an absent member.

/** Makes a whole move, with any throw that is waiting for its pick. */
async function rollAutomatically(
  change: GameChange,
  seat: number,
  how: Pick<RollDetails, 'auto' | 'standIn'> = {},
  by?: Person,
): Promise<Refusal | undefined> {
  const { game, queries } = change;
  const player = await change.getPlayer(seat);
  const thrown = player.thrown ?? (await change.deriveThrow(seat));
  const choices = listSeatChoices(game.setup, player, thrown);
  // An absent member does not get best play, or being absent would pay.
  const picked =
    player.holder.strong && choices.length > 1
      ? pickBest(await queries.bestPlays.get(game), choices)
      : pickFurthest(game.setup, choices);
  return change.move(seat, { ...thrown, ...how }, picked, { by });
}

/** Plays a computer player's item if one is worth it now, and otherwise rolls. */
async function moveComputer(change: GameChange, seat: number): Promise<unknown> {
  const { setup, state } = change.game;
  const seats = new Map((await change.listPlayers()).map((player) => [player.seat, player]));
  const { item, target } = chooseItem({ setup, state, seats }, seat) ?? {};
  if (item && target !== undefined) return change.act({ type: 'played', seat, item, target });
  // A boost that meets a fork waits for its pick like any throw, which the next call makes.
  return item ? change.boost(seat, item.squares as number) : rollAutomatically(change, seat);
}

/** With everyone on autoplay, a game is played out in one change. After this many events, autoplay is turned off. */
const MAX_AUTOPLAY_EVENTS = 500;

/** Whether any other member is waiting for the current player. */
export const areOthersWaiting = (players: readonly Player[], { state }: StoredGame): boolean =>
  players.some(({ seat, status, computer }) => seat !== state.turn && status === 'playing' && !computer);

/** Plays a whole turn, including the rolls that a 6 earns. */
export async function playTurnFor(
  change: GameChange,
  seat: number,
  standIn?: RollDetails['standIn'],
  by?: Person,
): Promise<void> {
  do await rollAutomatically(change, seat, { auto: true, standIn }, by);
  while (change.events.findLast(isRoll)?.again);
}

/** Rolls for computer players and those on autoplay, until it is the turn of someone who rolls for themselves. */
export async function playAutomatically(change: GameChange): Promise<void> {
  const { state } = change.game;
  while (state.phase === 'playing' && state.turn !== null) {
    const { seat, computer, autoplay } = await change.getPlayer(state.turn);
    if (computer) await moveComputer(change, seat);
    else if (!autoplay) return;
    else if (change.entries.length < MAX_AUTOPLAY_EVENTS)
      await rollAutomatically(change, seat, { auto: true, standIn: 'autoplay' });
    else await change.act({ type: 'autoplay', seat, on: false, forced: true });
  }
}
