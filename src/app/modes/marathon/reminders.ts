import { isRefusal } from '../../../engine/refusal.js';
import { skipUnreadable } from '../../../store/errors.js';
import type { StoredGame } from '../../../store/model/game.js';
import { isKind } from '../../../store/model/game.js';
import type { Actor } from '../../actor.js';
import { owedNow } from '../../announcements/owed.js';
import type { App } from '../../app.js';
import type { GameChange } from '../../change/game-change.js';
import { changeBy } from '../../change/game-change.js';
import { waitOf } from '../../community/mode.js';
import { openGameHere } from '../../play/find.js';
import { viewOf } from '../../play/view.js';
import type { Refusal } from '../../refusal.js';
import { timeOf } from '../../schedule/ticks.js';
import { MINUTE } from '../../time.js';
import type { Reminder } from './model.js';

// Pinging a runner who asked for it, each time that they can roll again.

/** As many mentions as fit a message well. */
const PER_MESSAGE = 50;
const WHILE_PAUSED = 10 * MINUTE;

export const setReminder = (app: App, actor: Actor, gameId: string, wanted: boolean): Promise<boolean | Refusal> =>
  app.store.write(actor.channelId, async (queries) => {
    const game = await openGameHere(queries, actor, gameId);
    if (isRefusal(game)) return game;
    if (!isKind(game, 'marathon')) return { refused: 'no-marathon' };
    const runner = await queries.seats.heldBy(game, actor.userId);
    if (!runner) return { refused: 'not-seated' };
    if (wanted && runner.status !== 'playing') return { refused: runner.status === 'left' ? 'removed' : 'finished' };
    await queries.reminders.setWanted(gameId, runner.seat, wanted);
    await moveReminder(changeBy(app, actor, queries, game), runner.seat);
    return wanted;
  });

/** A runner's reminder follows their wait. */
export async function moveReminder(change: GameChange, seat: number): Promise<void> {
  const { queries, game, cause } = change;
  await queries.reminders.move(game.id, seat, waitOf(game, await change.player(seat), cause.now) ?? null);
}

/** Those who fall due together, as a whole field does at midnight, share a message. */
export async function sendReminders(app: App): Promise<void> {
  if ((await app.store.read.reminders.due(app.now(), 1)).length === 0) return;
  await app.store.write('reminders', async ({ games, reminders, announcements }) => {
    const now = app.now();
    const due = await reminders.due(now, 10 * PER_MESSAGE);
    for (const gameId of new Set(due.map((reminder) => reminder.gameId))) {
      const game = await games.byId(gameId).catch(skipUnreadable);
      const waiting = due.filter((reminder) => reminder.gameId === gameId).map(({ seat }) => seat);
      for (const seat of waiting)
        await reminders.move(gameId, seat, game?.state.phase === 'paused' ? now + WHILE_PAUSED : null);
      while (game?.state.phase === 'playing' && waiting.length > 0) {
        const seats = waiting.splice(0, PER_MESSAGE);
        const ways = { channelId: game.channelId, token: null, canPost: game.canPost, canAttach: true };
        const id = `reminder:${gameId}:${now}:${seats[0]}`;
        await announcements.add(owedNow(now, { id, gameId, topic: { kind: 'reminder', seats }, ...ways }));
      }
    }
  });
  app.announced();
}

/** It leaves out whoever has rolled or left since it fell due. */
export async function composeReminder(
  app: App,
  game: StoredGame,
  seats: readonly number[],
): Promise<Reminder | undefined> {
  const userIds: string[] = [];
  for (const seat of seats) {
    const { status, readyAt = 0, holder } = await app.store.read.seats.get(game, seat);
    if (status === 'playing' && timeOf(game.setup, readyAt) <= app.now() && holder.userId) userIds.push(holder.userId);
  }
  return userIds.length > 0 && game.state.phase === 'playing'
    ? { kind: 'reminder', game: viewOf(game), userIds }
    : undefined;
}
