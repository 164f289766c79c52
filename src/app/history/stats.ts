import { skipUnreadable } from '../../store/errors.js';
import type { Actor, App } from '../app.js';
import type { History, MemberStats, Person, Ranking, Refusal } from '../model.js';
import { paging } from '../play/look.js';
import { monthOf, NO_GAMES, tallyGames } from './tally.js';

export async function statsOf(
  app: App,
  { guildId, ...actor }: Actor,
  person: Person = actor,
): Promise<MemberStats | Refusal> {
  if (guildId === null) return { refused: 'server-only' };
  await tallyGames(app);
  const get = async (period: string) => (await app.store.read.tallies.get(guildId, person.userId, period)) ?? NO_GAMES;
  return { person, ranked: await get('all'), casual: await get('casual') };
}

export async function top(app: App, { guildId }: Actor, span: string, wanted?: number): Promise<Ranking | Refusal> {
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

export async function history({ store: { read } }: App, actor: Actor, wanted?: number): Promise<History> {
  const { page, pages, offset, size } = paging(await read.history.count(actor), 10, wanted);
  const items = [];
  for (const id of await read.history.page(actor, offset, size)) {
    const game = await read.games.byId(id).catch(skipUnreadable);
    if (game) await read.seats.load(game, game.state.winner === null ? [] : [game.state.winner]);
    items.push(game);
  }
  return { page, pages, items: items.filter((game) => game !== undefined) };
}

/** `confirmedBy` is the member who was asked. */
export async function forget(app: App, actor: Actor, confirmedBy: string): Promise<number | Refusal> {
  if (confirmedBy !== actor.userId) return { refused: 'stale' };
  return app.store.write('tallies', ({ history }) => history.forget(actor, actor.userId, 'Former player'));
}
