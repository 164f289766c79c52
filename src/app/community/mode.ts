import { isRoll } from '../../engine/events.js';
import { getLastStep } from '../../engine/game.js';
import { isRefusal } from '../../engine/refusal.js';
import type { EventKind, Player, StoredGame } from '../../store/model/game.js';
import type { Queries } from '../../store/store.js';
import type { Actor } from '../actor.js';
import type { GameChange, Involved } from '../change/game-change.js';
import type { EventMode, GameMode, Occasion } from '../modes/mode.js';
import { viewOf } from '../play/view.js';
import type { Refusal } from '../refusal.js';
import { tickAt, timeOf } from '../schedule/ticks.js';
import { SECOND } from '../time.js';
import { endQuestion } from './end-question.js';
import type { EventSnapshot } from './model.js';
import { keepSchedule, nextEventDeadline } from './schedule.js';

// What the modes of community events have in common.

/** A second press of one Roll button within this time is taken for a double click. */
const DOUBLE_CLICK = 10 * SECOND;

export const eventBasics = {
  kick: async () => ({ refused: 'use-event-member' }),

  async stop(change) {
    await change.act({ type: 'end', how: 'stopped' });
    return endQuestion(change.queries, change.game, { kind: 'end', how: 'stopped' });
  },

  countsInStats: () => false,
  nextDeadline: nextEventDeadline,
  onDeadline: (_, change) => keepSchedule(change),
  showsActionAlone: true,
} satisfies Partial<EventMode>;

/** Only a moderator can bring back someone who left. */
export const askToLeave = ({ game }: GameChange<EventKind>, confirmed: boolean): Refusal | undefined =>
  confirmed ? undefined : { refused: 'confirm-leave', game: viewOf(game) };

export const rollInEvent = (change: GameChange<EventKind>, seat: number, reroll?: true, involved?: Involved) =>
  change.roll(seat, { at: tickAt(change.game.setup, change.cause.now), reroll }, involved);

/**
 * An event's Roll button serves everyone for days, so its id cannot name one roll. Where a roll allows another at once,
 * only the message and the time tell a double click. `player` is as they were before this roll.
 */
export async function refuseDoubleClick(
  { queries, game, cause }: GameChange,
  player: Player,
  { message }: Actor,
): Promise<Refusal | undefined> {
  if (!message) return undefined;
  const last = await queries.presses.replace(game.id, player.seat, { messageId: message.id, at: cause.now });
  const again = last?.messageId === message.id && cause.now - last.at < DOUBLE_CLICK && getLastStep(player) === 'roll';
  return again ? { refused: 'just-rolled' } : undefined;
}

/** Whom "you" means in a snapshot: whoever just rolled, or else the viewer. */
export async function viewpointOf<Kind extends EventKind>(
  queries: Queries,
  game: StoredGame<Kind>,
  { now, fresh = [], viewer }: Occasion,
  playerOf: GameMode<Kind>['playerOf'],
): Promise<Pick<EventSnapshot, 'you' | 'readyAt' | 'now'>> {
  const rolled = fresh.map(({ event }) => event).find(isRoll);
  const you = rolled ? await queries.seats.get(game, rolled.seat) : viewer && (await playerOf(queries, game, viewer));
  if (!you || isRefusal(you)) return {};
  return { you, readyAt: waitOf(game, you, now), now };
}

/** When a player may next roll, if that lies ahead. */
export function waitOf({ setup }: StoredGame, player: Player, now: number): number | undefined {
  const readyAt = timeOf(setup, player.readyAt ?? 0);
  return readyAt > now ? readyAt : undefined;
}
