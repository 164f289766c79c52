import { setTimeout as sleep } from 'node:timers/promises';
import { skipUnreadable } from '../../store/errors.js';
import { isCommunityEvent } from '../../store/model/game.js';
import type { Queries } from '../../store/store.js';
import type { App } from '../app.js';
import { commit } from '../change/commit.js';
import { GameChange } from '../change/game-change.js';
import { FORMER_PLAYER } from './forget.js';

export interface Erased {
  /** The games that named them. */
  readonly games: number;
  /** Those of them that they were still playing, and have now left. */
  readonly left: number;
  /** The servers in which they had statistics. */
  readonly servers: number;
  readonly pingPreference: boolean;
  readonly favouriteToken: boolean;
  /** Attempts at the daily, or a streak. */
  readonly dailies: boolean;
}

/** A running bot must get its own writes in between. */
const GAMES_AT_ONCE = 20;
const BREAK_MS = 20;

/** For the host: takes one person out of everything. What an interruption leaves, a second call finishes. */
export async function erase({ store, now }: Pick<App, 'store' | 'now'>, userId: string): Promise<Erased> {
  const ids = await store.read.erasure.gamesNaming(userId);
  let left = 0;
  for (let first = 0; first < ids.length; first += GAMES_AT_ONCE) {
    const writes = ids
      .slice(first, first + GAMES_AT_ONCE)
      .map((id) => store.write('erasure', (queries) => eraseFromGame(queries, id, userId, now())));
    left += (await Promise.all(writes)).filter(Boolean).length;
    await sleep(BREAK_MS);
  }
  // Statistics come last, since any game that still named them could add to those.
  return store.write('tallies', async ({ erasure, members, favourites, rivals, dailyAttempts, dailyStreaks }) => {
    const pingPreference = !(await members.wantsPings(userId));
    await members.setPings(userId, true);
    const favouriteToken = await favourites.remove(userId);
    await rivals.remove(userId);
    const dailies = [await dailyAttempts.erase(userId), await dailyStreaks.remove(userId)].includes(true);
    const servers = await erasure.fromStatistics(userId);
    return { games: ids.length, left, servers, pingPreference, favouriteToken, dailies };
  });
}

/** Nobody could roll for a seat without a holder, so in a running game it leaves. Says whether it did. */
async function eraseFromGame(queries: Queries, id: string, userId: string, now: number): Promise<boolean> {
  const seat = await queries.erasure.fromGame(id, userId, FORMER_PLAYER);
  if (seat === undefined) return false;
  await queries.reminders.setWanted(id, seat, false);
  const game = await queries.games.byId(id).catch(skipUnreadable);
  if (!game || game.endedAt !== null) return false;
  const change = new GameChange(queries, game, { now });
  await change.act({ type: 'leave', seat, why: 'left' }).catch(skipUnreadable);
  if (change.entries.length === 0) return false;
  // The turn may have passed, and no reply shows that. An event has its live standings.
  if (!isCommunityEvent(game) && (!change.has('ended') || game.state.winner !== null))
    change.announce({ kind: 'board', why: 'departure', since: change.since });
  await commit(change);
  return true;
}
