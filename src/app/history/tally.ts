import { LRUCache } from 'lru-cache';
import { isBuiltIn } from '../../boards/builtin.js';
import { isFair, type Weights } from '../../engine/die.js';
import type { GameEvent } from '../../engine/events.js';
import { isRoll, type Rolled } from '../../engine/events.js';
import { hasGifts } from '../../engine/items.js';
import { addStepStarts } from '../../engine/move.js';
import { skipUnreadable } from '../../store/errors.js';
import type { Player, StoredGame } from '../../store/model/game.js';
import type { Jump, Tally } from '../../store/model/statistics.js';
import type { Queries } from '../../store/store.js';
import type { App } from '../app.js';
import { readEvents } from '../slices.js';

// Adds finished games to their players' statistics.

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
export const formatMonth = (time: number): string => new Date(time).toISOString().slice(0, 7);

/** Kept small, since a roll that arrives meanwhile waits for one batch. */
const BATCH = 5;

const chancesBySetup = new LRUCache<string, readonly number[]>({ max: 1000 });

/** Adds each finished game to the statistics once. It runs apart from the winning roll, so as not to delay that. */
export async function tallyGames(app: App): Promise<void> {
  const { read } = app.store;
  for (
    let ids = await read.tallies.listPending(BATCH);
    ids.length > 0;
    ids = ids.length < BATCH ? [] : await read.tallies.listPending(BATCH)
  ) {
    const jobs = [];
    for (const id of ids) {
      const game = await read.games.get(id).catch(skipUnreadable);
      const events = game && (await readEvents(app, game).catch(skipUnreadable));
      const counts = game && events && isRanked(game, await read.seats.listAll(game));
      const chances = counts ? await getWinChances(app, game, events) : undefined;
      const rolls = events?.filter(isRoll);
      jobs.push(
        async (queries: Queries) =>
          (await queries.tallies.markCounted(id)) &&
          rolls &&
          addGame(queries, id, rolls, chances).catch(skipUnreadable),
      );
    }
    await Promise.all(jobs.map((job) => app.store.write('tallies', job)));
  }
}

/** Games with bumps or items are unranked, because expected wins need each seat's exact chance. */
const isRanked = ({ setup, state }: StoredGame, players: readonly Player[]) =>
  state.ending === 'won' &&
  players.length > 1 &&
  isFair(setup.die) &&
  setup.rules.bump !== 'start' &&
  !hasGifts(setup) &&
  players.every(({ holder }) => holder.kind === 'member');

/** By seat: how many rounds a latecomer had missed. */
function listDelays(events: readonly GameEvent[]): number[] {
  const delays: number[] = [];
  let rounds = 0;
  for (const event of events) {
    if (event.type === 'joined') delays.push(rounds);
    if (event.type === 'withdrew') delays.pop();
    if ((isRoll(event) || event.type === 'left') && event.next && event.next.seat <= event.seat) rounds++;
  }
  return delays;
}

async function getWinChances(app: App, game: StoredGame, events: readonly GameEvent[]): Promise<readonly number[]> {
  const { setup, setupHash } = game;
  const delays = listDelays(events);
  const key = `${setupHash}:${delays}`;
  // A built-in board takes a few milliseconds, which is less than starting a worker.
  const compute = async () =>
    isBuiltIn(setup.board)
      ? (await import('../../analysis/odds.js')).computeStartingChances(setup, delays)
      : app.compute(game, 'computeStartingChances', setup, delays);
  const chances = chancesBySetup.get(key) ?? (await compute());
  chancesBySetup.set(key, chances);
  return chances;
}

/** Reads the game again inside the transaction, so that a member who was forgotten meanwhile is not added back. */
async function addGame(
  queries: Queries,
  id: string,
  rolls: readonly Rolled[],
  chances: readonly number[] | undefined,
): Promise<void> {
  const game = await queries.games.get(id);
  if (!game?.guildId) return;

  const members = (await queries.seats.listAll(game)).flatMap(({ seat, holder: { userId, name } }) =>
    userId === null ? [] : { seat, userId, name, won: seat === game.state.winner },
  );
  await queries.rivals.addGame(game.guildId, members);
  for (const { seat, userId, name } of members) {
    const own = rolls.filter((roll) => roll.seat === seat);
    for (const period of chances ? ['all', formatMonth(game.endedAt ?? 0)] : ['casual']) {
      const before = (await queries.tallies.get(game.guildId, userId, period)) ?? NO_GAMES;
      await queries.tallies.put(game.guildId, userId, period, {
        ...addToTally(before, game, seat, own),
        name,
        expectedWins: before.expectedWins + (chances?.[seat] ?? 0),
      });
    }
  }
}

function addToTally(tally: Tally, { setup, state }: StoredGame, seat: number, rolls: readonly Rolled[]): Tally {
  const [won, fair] = [state.winner === seat, isFair(setup.die)];
  const finished = won && state.ending === 'won';
  const legs = rolls.flatMap(({ from, steps }) => addStepStarts(from, steps));
  const listSteps = (kind: string) => legs.filter((leg) => leg.kind === kind);
  const ofDice = rolls.filter(({ boost }) => !boost);
  const faces = listFairFaces(setup.die, ofDice);
  const streak = won ? tally.streak + 1 : 0;
  return {
    ...tally,
    games: tally.games + 1,
    wins: tally.wins + Number(won),
    streak,
    bestStreak: Math.max(tally.bestStreak, streak),
    snakes: tally.snakes + listSteps('snake').length,
    ladders: tally.ladders + listSteps('ladder').length,
    detailedGames: (tally.detailedGames ?? 0) + 1,
    bestClimb: findLongest(tally.bestClimb, listSteps('ladder')),
    worstFall: findLongest(tally.worstFall, listSteps('snake')),
    fastest:
      finished && fair && !hasGifts(setup) ? Math.min(tally.fastest ?? rolls.length, rolls.length) : tally.fastest,
    faces: tally.faces.map((times, index) => times + faces.filter((face) => face === index + 1).length),
  };
}

/** The faces that a fair six-sided die showed. Of two dice both count, since the picked one is biased. */
export const listFairFaces = (die: Weights, rolls: readonly Rolled[]): number[] =>
  isFair(die) && die.length === 6 ? rolls.flatMap(({ roll, dice }) => dice ?? roll) : [];

function findLongest(record: Jump | undefined, leaps: readonly Jump[]): Jump | undefined {
  let best = record;
  for (const { from, to } of leaps)
    if (!best || Math.abs(to - from) > Math.abs(best.to - best.from)) best = { from, to };
  return best;
}
