import { isRoll } from '../../engine/events.js';
import { isRefusal } from '../../engine/refusal.js';
import type { EventKind, StoredGame } from '../../store/model.js';
import type { Queries } from '../../store/store.js';
import type { GameChange, Involved } from '../change/game-change.js';
import type { EventMode, GameMode, Occasion } from '../modes/mode.js';
import { tickAt, timeOf } from '../schedule/ticks.js';
import { standingsOwed } from './live-standings.js';
import type { EventSnapshot } from './model.js';
import { keepSchedule, nextEventDeadline } from './schedule.js';

// What the modes of community events have in common.

export const eventBasics = {
  kick: async () => ({ refused: 'use-event-member' }),
  countsInStats: () => false,
  nextDeadline: nextEventDeadline,
  onDeadline: (_, change) => keepSchedule(change),
  showsActionAlone: true,
} satisfies Partial<EventMode>;

/** Tells the event's channel what a change means for everyone. */
export function announceToEvent(change: GameChange<EventKind>): void {
  const { game, cause } = change;
  const answeredHere = change.isAnsweredIn(game.channelId);
  if (game.state.phase === 'over') {
    if (game.state.winner !== null || !answeredHere) change.announce({ kind: 'result' });
  } else if (change.has('started') && !answeredHere)
    change.announce({ kind: 'board', why: 'start', since: change.since });
  change.owed.push(...standingsOwed(game, cause.now));
}

export const rollInEvent = (change: GameChange<EventKind>, seat: number, reroll?: true, involved?: Involved) =>
  change.roll(seat, { at: tickAt(change.game.setup, change.cause.now), reroll }, involved);

/** Whom "you" means in a snapshot: whoever just rolled, or else the viewer. */
export async function viewpointOf<Kind extends EventKind>(
  queries: Queries,
  game: StoredGame<Kind>,
  { fresh, viewer }: Occasion,
  playerOf: GameMode<Kind>['playerOf'],
): Promise<Pick<EventSnapshot, 'you' | 'readyAt'>> {
  const rolled = fresh.map(({ event }) => event).find(isRoll);
  const you = rolled ? await queries.seats.get(game, rolled.seat) : viewer && (await playerOf(queries, game, viewer));
  if (!you || isRefusal(you)) return {};
  return { you, readyAt: you.readyAt && you.readyAt !== rolled?.at ? timeOf(game.setup, you.readyAt) : undefined };
}
