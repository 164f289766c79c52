import { isRefusal } from '../../engine/refusal.js';
import { skipUnreadable } from '../../store/errors.js';
import { isKind, type StoredGame } from '../../store/model/game.js';
import type { Actor } from '../actor.js';
import { createPending } from '../announcements/enqueue.js';
import type { App } from '../app.js';
import { beginChange, type GameChange } from '../play/change.js';
import { findOpenGameHere } from '../play/find.js';
import type { EventMode } from '../play/mode.js';
import type { GameView } from '../play/model.js';
import { toGameView } from '../play/view.js';
import type { Refusal } from '../refusal.js';
import { fromTick } from '../schedule/ticks.js';
import { DAY, MINUTE, parseDuration } from '../time.js';
import { collectParsed, meansDaily, parseAmount } from '../typed.js';
import { announceToEvent, composeForEvent, handleEventDelivery } from './announcements.js';
import { createEntrantRules, ensureEntrant, findEntrant, summarizeField } from './entrants.js';
import {
  EVENT_DEFAULTS,
  findViewpoint,
  getReadyTime,
  isThrow,
  refuseDoubleClick,
  rollInEvent,
  settlePlays,
} from './mode.js';
import type { EventSnapshot } from './model.js';
import { findScheduleDeadline, fixEndAtStart, handleDeadlines, refuseOutsideHours } from './schedule.js';

// The marathon: an event in which each member rolls for themselves, once per cooldown, and can ask to be reminded.

/** Its `players` are only the leaders. */
export type MarathonSnapshot = EventSnapshot<'marathon'>;

export interface Reminder {
  readonly kind: 'reminder';
  readonly game: GameView;
  readonly userIds: readonly string[];
}

export interface MarathonRefusal {
  readonly refused: 'no-marathon' | 'event-full' | 'whom';
}

const MAX_ENTRANTS = 10_000;

export const marathonMode: EventMode<'marathon'> = {
  ...EVENT_DEFAULTS,
  ...handleDeadlines<'marathon'>(findScheduleDeadline),
  ...createEntrantRules(MAX_ENTRANTS),

  /** A member's first roll also joins them. */
  async roll(change, actor) {
    const entrant = refuseOutsideHours(change) ?? (await ensureEntrant(change, actor, MAX_ENTRANTS));
    if (isRefusal(entrant)) return entrant;
    if (entrant.status === 'left') return { refused: 'removed' };
    return (await rollInEvent(change, entrant.seat)) ?? refuseDoubleClick(change, entrant, actor);
  },

  findMover: async (change, actor) => refuseOutsideHours(change) ?? findEntrant(change.queries, change.game, actor),

  async followUp(change) {
    await fixEndAtStart(change);
    await settlePlays(change);
    for (const event of change.events)
      if (event.type === 'rolled' || event.type === 'corrected') await moveReminder(change, event.seat);
    announceToEvent(change);
  },

  async takeSnapshot(queries, game, base, context): Promise<MarathonSnapshot> {
    const viewpoint = await findViewpoint(queries, game, context, findEntrant);
    if (context.fresh?.some(({ event }) => isThrow(event))) return { ...base, ...viewpoint, players: [] };
    return { ...base, ...viewpoint, ...(await summarizeField(queries, game, viewpoint.you)) };
  },

  compose: (app, game, { topic }) =>
    topic.kind === 'reminder'
      ? composeReminder(app, game, topic.seats)
      : composeForEvent(app.store.read, game, topic, app.now()),
  onDelivered: handleEventDelivery,

  plan({ title = 'Marathon', cooldown = 'daily', finishers = 1, players = 50, bank, peaceful }, zone) {
    const wait = meansDaily(cooldown) ? undefined : parseDuration(cooldown, MINUTE, 14 * DAY);
    if (isRefusal(wait)) return wait;
    const banked = collectParsed({ bank: parseAmount(bank, 10) });
    if (isRefusal(banked)) return banked;
    const mode = {
      kind: 'marathon',
      finishers,
      ...banked,
      ...(peaceful && { peaceful }),
      ...(wait ? { wait } : { wait: 1, zone }),
    } as const;
    return { mode, options: { title, zone }, teams: [], players };
  },
};

const MENTIONS_PER_MESSAGE = 50;
const RECHECK_WHILE_PAUSED = 10 * MINUTE;

/** Turns on or off a ping each time that the player may roll again. */
export const setReminder = (app: App, actor: Actor, gameId: string, wanted: boolean): Promise<boolean | Refusal> =>
  app.store.write(actor.channelId, async (queries) => {
    const game = await findOpenGameHere(queries, actor, gameId);
    if (isRefusal(game)) return game;
    if (!isKind(game, 'marathon')) return { refused: 'no-marathon' };
    const entrant = await queries.seats.findHeldBy(game, actor.userId);
    if (!entrant) return { refused: 'not-seated' };
    if (wanted && entrant.status !== 'playing') return { refused: entrant.status === 'left' ? 'removed' : 'finished' };
    await queries.reminders.setWanted(gameId, entrant.seat, wanted);
    await moveReminder(beginChange(app, actor, queries, game), entrant.seat);
    return wanted;
  });

/** Moves a player's reminder to the time at which they may next roll. */
async function moveReminder(change: GameChange, seat: number): Promise<void> {
  const { queries, game, cause } = change;
  await queries.reminders.move(game.id, seat, getReadyTime(game, await change.getPlayer(seat), cause.now) ?? null);
}

/** Queues the reminders that are due. Players who are due together, as everyone is at midnight, share a message. */
export async function sendReminders(app: App): Promise<void> {
  if ((await app.store.read.reminders.listDue(app.now(), 1)).length === 0) return;
  await app.store.write('reminders', async ({ games, reminders, announcements }) => {
    const now = app.now();
    const due = await reminders.listDue(now, 10 * MENTIONS_PER_MESSAGE);
    for (const gameId of new Set(due.map((reminder) => reminder.gameId))) {
      const game = await games.get(gameId).catch(skipUnreadable);
      const waiting = due.filter((reminder) => reminder.gameId === gameId).map(({ seat }) => seat);
      for (const seat of waiting)
        await reminders.move(gameId, seat, game?.state.phase === 'paused' ? now + RECHECK_WHILE_PAUSED : null);
      while (game?.state.phase === 'playing' && waiting.length > 0) {
        const seats = waiting.splice(0, MENTIONS_PER_MESSAGE);
        const id = `reminder:${gameId}:${now}:${seats[0]}`;
        await announcements.add(
          createPending(now, {
            id,
            gameId,
            topic: { kind: 'reminder', seats },
            channelId: game.channelId,
            canPost: game.canPost,
          }),
        );
      }
    }
  });
  app.wakeOutbox();
}

/** Leaves out anyone who has rolled or left since the reminder fell due. */
async function composeReminder(app: App, game: StoredGame, seats: readonly number[]): Promise<Reminder | undefined> {
  const userIds: string[] = [];
  for (const seat of seats) {
    const { status, readyAt = 0, holder } = await app.store.read.seats.get(game, seat);
    if (status === 'playing' && fromTick(game.setup, readyAt) <= app.now() && holder.userId)
      userIds.push(holder.userId);
  }
  return userIds.length > 0 && game.state.phase === 'playing'
    ? { kind: 'reminder', game: toGameView(game), userIds }
    : undefined;
}
