import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import { dayAt } from '../daily/day.js';
import type { MemberStats, Person, Refusal } from '../model.js';
import { paging } from '../paging.js';
import type { Leaderboard } from './model.js';
import { participationOf } from './participation.js';
import { monthOf, NO_GAMES, tallyGames } from './tally.js';

const RIVALS_SHOWN = 8;

export async function statsOf(
  app: App,
  { guildId, ...actor }: Actor,
  person: Person = actor,
): Promise<MemberStats | Refusal> {
  if (guildId === null) return { refused: 'server-only' };
  await tallyGames(app);
  const get = async (period: string) => (await app.store.read.tallies.get(guildId, person.userId, period)) ?? NO_GAMES;
  const rivals = await app.store.read.rivals.of(guildId, person.userId, RIVALS_SHOWN);
  const community = await participationOf(app, guildId, person.userId);
  const days = await app.store.read.dailyStreaks.get(guildId, person.userId);
  const daily = days && { streak: days.lastDay >= dayAt(app.now()) - 1 ? days.days : 0, best: days.best };
  return { name: person.name, daily, ranked: await get('all'), casual: await get('casual'), rivals, community };
}

export async function top(app: App, { guildId }: Actor, span: string, wanted?: number): Promise<Leaderboard | Refusal> {
  if (guildId === null) return { refused: 'server-only' };
  await tallyGames(app);
  const { tallies } = app.store.read;
  const key = span === 'all' ? 'all' : monthOf(app.now());
  const { page, pages, offset, size } = paging(await tallies.count(guildId, key), 10, wanted);
  return {
    period: span === 'all' ? 'all' : 'month',
    page,
    pages,
    first: offset + 1,
    items: await tallies.ranking(guildId, key, offset, size),
  };
}
