import { setTimeout as sleep } from 'node:timers/promises';
import { skipUnreadable } from '../../store/errors.js';
import { isCommunityEvent } from '../../store/model/game.js';
import type { Queries } from '../../store/store.js';
import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import { toDailyKey, toDay } from '../daily/day.js';
import { GameChange } from '../play/change.js';
import { commit } from '../play/transaction.js';
import type { Refusal } from '../refusal.js';

// Removing a person's data: from one server at their own request, or from everything by the host.

export const FORMER_PLAYER = 'Former player';

/**
 * Anonymises the member in this server. `confirmedBy` is who the button was shown to. Returns how many games named
 * them.
 */
export async function forget(app: App, actor: Actor, confirmedBy: string): Promise<number | Refusal> {
  if (confirmedBy !== actor.userId) return { refused: 'stale' };
  return app.store.write(
    'tallies',
    async ({ history, favourites, rivals, dailyAttempts, dailyStreaks, editorSessions }) => {
      const today = toDailyKey(actor, toDay(app.now()));
      await dailyAttempts.forget(today, actor.userId);
      await dailyStreaks.remove(actor.userId, today.place);
      await favourites.remove(actor.userId);
      if (actor.guildId !== null) await rivals.remove(actor.userId, actor.guildId);
      await editorSessions.removeOf(actor.userId, actor.guildId ?? '');
      return history.forget(actor, actor.userId, FORMER_PLAYER);
    },
  );
}

export interface Erased {
  /** How many games named them. */
  readonly games: number;
  /** How many of those they were still playing, and have now left. */
  readonly left: number;
  /** In how many servers they had statistics. */
  readonly servers: number;
  readonly pingPreference: boolean;
  readonly favouriteToken: boolean;
  /** Whether they had attempts at the daily, or a streak. */
  readonly dailies: boolean;
}

/** Small batches let a running bot write in between. */
const GAMES_AT_ONCE = 20;
const BREAK_MS = 20;

/** For the host: removes one person from all data. If interrupted, a second call finishes the job. */
export async function erase({ store, now }: Pick<App, 'store' | 'now'>, userId: string): Promise<Erased> {
  const ids = await store.read.erasure.listGamesNaming(userId);
  let left = 0;
  for (let first = 0; first < ids.length; first += GAMES_AT_ONCE) {
    const writes = ids
      .slice(first, first + GAMES_AT_ONCE)
      .map((id) => store.write('erasure', (queries) => eraseFromGame(queries, id, userId, now())));
    left += (await Promise.all(writes)).filter(Boolean).length;
    await sleep(BREAK_MS);
  }
  // Statistics come last, since a game that still named them could add to those.
  return store.write(
    'tallies',
    async ({ erasure, members, favourites, rivals, dailyAttempts, dailyStreaks, editorSessions }) => {
      const pingPreference = !(await members.wantsPings(userId));
      await members.setPings(userId, true);
      const favouriteToken = await favourites.remove(userId);
      await rivals.remove(userId);
      await editorSessions.removeOf(userId);
      const dailies = [await dailyAttempts.erase(userId), await dailyStreaks.remove(userId)].includes(true);
      const servers = await erasure.removeFromStatistics(userId);
      return { games: ids.length, left, servers, pingPreference, favouriteToken, dailies };
    },
  );
}

/** In a running game the seat also leaves, since nobody could roll for it. Returns whether it left. */
async function eraseFromGame(queries: Queries, id: string, userId: string, now: number): Promise<boolean> {
  const seat = await queries.erasure.removeFromGame(id, userId, FORMER_PLAYER);
  if (seat === undefined) return false;
  await queries.reminders.setWanted(id, seat, false);
  const game = await queries.games.get(id).catch(skipUnreadable);
  if (!game || game.endedAt !== null) return false;
  const change = new GameChange(queries, game, { now });
  await change.act({ type: 'leave', seat, why: 'left' }).catch(skipUnreadable);
  if (change.entries.length === 0) return false;
  // The turn may have passed with no reply to show it. An event's live standings update by themselves.
  if (!isCommunityEvent(game) && (!change.has('ended') || game.state.winner !== null))
    change.announce({ kind: 'board', why: 'departure', since: change.since });
  await commit(change);
  return true;
}
