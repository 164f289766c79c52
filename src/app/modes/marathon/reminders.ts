import { seatOf } from '../../../engine/game.js';
import { skipUnreadable } from '../../../store/errors.js';
import type { LoadedGame } from '../../../store/model.js';
import type { Actor, App } from '../../app.js';
import { Edit } from '../../change/game-change.js';
import { timeOf } from '../../community/calendar.js';
import type { Refusal } from '../../model.js';
import { MINUTE } from '../../time.js';

/** As many mentions as fit a message well. */
const PER_MESSAGE = 50;
const WHILE_PAUSED = 10 * MINUTE;

export const setReminder = (app: App, actor: Actor, gameId: string, wanted: boolean): Promise<boolean | Refusal> =>
  app.store.write(actor.channelId, async ({ games, seats, reminders }) => {
    if ((await games.openIn(actor.channelId)) !== gameId) return { refused: 'stale' };
    const game = (await games.byId(gameId)) as LoadedGame;
    if (game.setup.mode.kind !== 'marathon') return { refused: 'no-marathon' };
    const seat = await seats.loadHeldBy(game, actor.userId);
    if (seat === undefined) return { refused: 'not-seated' };
    await reminders.setWanted(gameId, seat, wanted);
    const readyAt = timeOf(game.setup.mode, seatOf(game, seat).readyAt ?? 0);
    if (readyAt > app.now()) await reminders.move(gameId, seat, readyAt);
    return wanted;
  });

/** Those who fall due together, as a whole field does at midnight, share a message. */
export async function sendReminders(app: App): Promise<void> {
  if ((await app.store.read.reminders.due(app.now(), 1)).length === 0) return;
  await app.store.write('reminders', async (queries) => {
    const due = await queries.reminders.due(app.now(), 10 * PER_MESSAGE);
    for (const gameId of new Set(due.map((reminder) => reminder.gameId))) {
      const game = await queries.games.byId(gameId).catch(skipUnreadable);
      const seats = due.filter((reminder) => reminder.gameId === gameId).map(({ seat }) => seat);
      for (const seat of seats)
        await queries.reminders.move(gameId, seat, game?.state.phase === 'paused' ? app.now() + WHILE_PAUSED : null);
      if (game?.state.phase !== 'playing') continue;
      const edit = new Edit(queries, game, { now: app.now() });
      while (seats.length > 0) edit.announce({ kind: 'reminder', seats: seats.splice(0, PER_MESSAGE) });
      await edit.commit();
    }
  });
  app.announced();
}
