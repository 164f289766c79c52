import { LRUCache } from 'lru-cache';
import { builtInBoard } from '../../boards/builtin.js';
import { isFair, type Weights } from '../../engine/die.js';
import { isRoll, type Rolled } from '../../engine/events.js';
import { addStepStarts } from '../../engine/move.js';
import { skipUnreadable } from '../../store/errors.js';
import type { Player, StoredGame } from '../../store/model/game.js';
import type { Leap, Tally } from '../../store/model/statistics.js';
import type { Queries } from '../../store/store.js';
import type { App } from '../app.js';
import { eventsOf } from '../slices.js';

export const NO_GAMES: Tally = {
  name: '',
  games: 0,
  wins: 0,
  expectedWins: 0,
  streak: 0,
  bestStreak: 0,
  snakes: 0,
  ladders: 0,
  fastest: null,
  faces: [0, 0, 0, 0, 0, 0],
};

/** In UTC, such as "2027-01". */
export const monthOf = (time: number): string => new Date(time).toISOString().slice(0, 7);

const BATCH = 50;
const chancesBySetup = new LRUCache<string, readonly number[]>({ max: 1000 });

/** Adds finished games to their players' statistics, each once. It is kept out of the winning roll, which must not wait. */
export async function tallyGames(app: App): Promise<void> {
  const { read } = app.store;
  for (
    let ids = await read.tallies.pending(BATCH);
    ids.length > 0;
    ids = ids.length < BATCH ? [] : await read.tallies.pending(BATCH)
  ) {
    const jobs = [];
    for (const id of ids) {
      const game = await read.games.byId(id).catch(skipUnreadable);
      const chances = game && isRanked(game, await read.seats.all(game)) ? await chancesBySeat(app, game) : undefined;
      const rolls = (game && (await eventsOf(app, game).catch(skipUnreadable)))?.filter(isRoll);
      jobs.push(
        async (queries: Queries) =>
          (await queries.tallies.take(id)) && rolls && add(queries, id, rolls, chances).catch(skipUnreadable),
      );
    }
    await Promise.all(jobs.map((job) => app.store.write('tallies', job)));
  }
}

/** Under bumps no seat's chance is known exactly, and the table's expected wins add those up. */
const isRanked = ({ setup, state }: StoredGame, players: readonly Player[]) =>
  state.ending === 'won' &&
  players.length > 1 &&
  isFair(setup.die) &&
  setup.rules.bump !== 'start' &&
  players.every(({ holder }) => holder.kind === 'member');

async function chancesBySeat(app: App, game: StoredGame): Promise<readonly number[]> {
  const { setup, setupHash, state } = game;
  const key = `${setupHash}:${state.seats}`;
  // A built-in board takes a few milliseconds, far less than starting a worker.
  const analysis = async () =>
    builtInBoard(setup.board.name)
      ? (await import('../../analysis/analyze.js')).analyze(setup, state.seats)
      : app.compute(game, 'analyze', setup, state.seats);
  const chances = chancesBySetup.get(key) ?? (await analysis()).winChanceBySeat;
  chancesBySetup.set(key, chances);
  return chances;
}

/** The game is read again here, so that a member who was forgotten meanwhile stays forgotten. */
async function add(
  queries: Queries,
  id: string,
  rolls: readonly Rolled[],
  chances: readonly number[] | undefined,
): Promise<void> {
  const game = await queries.games.byId(id);
  if (!game?.guildId) return;

  const members = (await queries.seats.all(game)).flatMap(({ seat, holder: { userId, name } }) =>
    userId === null ? [] : { seat, userId, name, won: seat === game.state.winner },
  );
  await queries.rivals.addGame(game.guildId, members);
  for (const { seat, userId, name } of members) {
    const own = rolls.filter((roll) => roll.seat === seat);
    for (const period of chances ? ['all', monthOf(game.endedAt ?? 0)] : ['casual']) {
      const before = (await queries.tallies.get(game.guildId, userId, period)) ?? NO_GAMES;
      await queries.tallies.put(game.guildId, userId, period, {
        ...plus(before, game, seat, own),
        name,
        expectedWins: before.expectedWins + (chances?.[seat] ?? 0),
      });
    }
  }
}

function plus(tally: Tally, { setup, state }: StoredGame, seat: number, rolls: readonly Rolled[]): Tally {
  const [won, fair] = [state.winner === seat, isFair(setup.die)];
  const finished = won && state.ending === 'won';
  const legs = rolls.flatMap(({ from, steps }) => addStepStarts(from, steps));
  const met = (kind: string) => legs.filter((leg) => leg.kind === kind);
  const faces = fairFacesIn(setup.die, rolls);
  const streak = won ? tally.streak + 1 : 0;
  return {
    ...tally,
    games: tally.games + 1,
    wins: tally.wins + Number(won),
    streak,
    bestStreak: Math.max(tally.bestStreak, streak),
    snakes: tally.snakes + met('snake').length,
    ladders: tally.ladders + met('ladder').length,
    detailedGames: (tally.detailedGames ?? 0) + 1,
    bestClimb: longest(tally.bestClimb, met('ladder')),
    worstFall: longest(tally.worstFall, met('snake')),
    fastest: finished && fair ? Math.min(tally.fastest ?? rolls.length, rolls.length) : tally.fastest,
    faces: tally.faces.map((times, index) => times + faces.filter((face) => face === index + 1).length),
  };
}

/** What a fair six-sided die showed. Both of two dice count, since the one that is picked is no fair draw. */
export const fairFacesIn = (die: Weights, rolls: readonly Rolled[]): number[] =>
  isFair(die) && die.length === 6 ? rolls.flatMap(({ roll, dice }) => dice ?? roll) : [];

function longest(record: Leap | undefined, leaps: readonly Leap[]): Leap | undefined {
  let best = record;
  for (const { from, to } of leaps)
    if (!best || Math.abs(to - from) > Math.abs(best.to - best.from)) best = { from, to };
  return best;
}
