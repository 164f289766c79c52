import { skipUnreadable } from '../../store/errors.js';
import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import { toDay } from '../daily/day.js';
import type { MemberStats, Person, Refusal } from '../model.js';
import { getMode } from '../modes.js';
import { paginate } from '../paging.js';
import type { Leaderboard, Participation } from './model.js';
import { formatMonth, NO_GAMES, tallyGames } from './tally.js';

// Use cases for a member's statistics and the leaderboard.

const RIVALS_SHOWN = 8;

export async function readStats(
  app: App,
  { guildId, ...actor }: Actor,
  person: Person = actor,
): Promise<MemberStats | Refusal> {
  if (guildId === null) return { refused: 'server-only' };
  await tallyGames(app);
  const get = async (period: string) => (await app.store.read.tallies.get(guildId, person.userId, period)) ?? NO_GAMES;
  const rivals = await app.store.read.rivals.listFor(guildId, person.userId, RIVALS_SHOWN);
  const community = await readParticipation(app, guildId, person.userId);
  const days = await app.store.read.dailyStreaks.get(guildId, person.userId);
  const daily = days && { streak: days.lastDay >= toDay(app.now()) - 1 ? days.days : 0, best: days.best };
  return { name: person.name, daily, ranked: await get('all'), casual: await get('casual'), rivals, community };
}

export async function readLeaderboard(
  app: App,
  { guildId }: Actor,
  span: string,
  wanted?: number,
): Promise<Leaderboard | Refusal> {
  if (guildId === null) return { refused: 'server-only' };
  await tallyGames(app);
  const { tallies } = app.store.read;
  const key = span === 'all' ? 'all' : formatMonth(app.now());
  const { page, pages, offset, size } = paginate(await tallies.count(guildId, key), 10, wanted);
  const items = [];
  for (const tally of await tallies.listRanked(guildId, key, offset, size))
    items.push({ ...tally, place: await tallies.getPlace(guildId, key, tally) });
  return { period: span === 'all' ? 'all' : 'month', page, pages, items };
}

/** Counted afresh, so that an undone approval or a forgotten member leaves no trace. */
async function readParticipation(app: App, guildId: string, userId: string): Promise<Participation> {
  const { history, games } = app.store.read;
  const events = await history.listMembersEvents(guildId, userId);
  let proofs = 0;
  for (const { id } of events.filter(({ sentProof }) => sentProof)) {
    const game = await games.get(id).catch(skipUnreadable);
    const credits = game && (await getMode(game).readCredits?.(app, game, { userId }).catch(skipUnreadable));
    for (const credit of credits ?? []) proofs += credit.proofs;
  }
  return { events: events.length, proofs };
}
