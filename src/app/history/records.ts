import { isRefusal } from '../../engine/refusal.js';
import { getFinalVerdict, joinChunks, type Progress, type WrittenChunk } from '../../records/chunks.js';
import { type GameRecord, makeRecord } from '../../records/record.js';
import type { StoredGame } from '../../store/model/game.js';
import type { Queries } from '../../store/store.js';
import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import type { Refusal, Verified } from '../model.js';
import { visibleGame } from '../play/find.js';
import { eventsOf } from '../slices.js';

/** How many events are read and checked at a time. */
const PART = 4000;
/** A record of more events would not fit Discord's usual upload limit, so it is compressed as it is written. */
const PACKED_ABOVE = 30_000;

/** Checks that are under way, by game. They are not kept once done, since a record names members who may ask to be forgotten. */
const underWay = new Map<string, Promise<Verified>>();

/** Whoever has no Discord id is named by what holds the seat and its number, such as "computer-2". */
const playersOf = async ({ seats }: Queries, game: StoredGame) =>
  (await seats.all(game))
    .slice(0, game.state.seats)
    .map(({ seat, holder: { kind, userId } }) => userId ?? `${kind}-${seat + 1}`);

export async function recordOf(queries: Queries, game: StoredGame): Promise<GameRecord> {
  const events = (await queries.log.all(game)).map(({ event }) => event);
  return makeRecord(game, await playersOf(queries, game), events);
}

/** Checks the named game, or the last one to finish in the channel. */
export async function verifyGame(app: App, actor: Actor, gameId?: string): Promise<Verified | Refusal> {
  const { read } = app.store;
  const id = gameId ?? (await read.games.latestIn(actor.channelId, true));
  if (id === undefined)
    return { refused: (await read.games.openIn(actor.channelId)) ? 'dice-sealed' : 'no-finished-game' };
  const game = await visibleGame(read, actor, id);
  if (isRefusal(game)) return game;
  if (game.state.phase !== 'over') return { refused: 'dice-sealed' };
  const checked = underWay.get(id) ?? verifyInParts(app, game).finally(() => underWay.delete(id));
  underWay.set(id, checked);
  return checked;
}

async function verifyInParts(app: App, game: StoredGame): Promise<Verified> {
  const { read } = app.store;
  const { moves: _moves, events: _events, ...head } = makeRecord(game, await playersOf(read, game), []);
  const packed = game.state.events > PACKED_ABOVE;
  const parts: WrittenChunk[] = [];
  let progress: Progress | undefined;
  for (let after = 0; ; ) {
    const isLast = after + PART >= game.state.events;
    const events = await eventsOf(app, game, after, Math.min(after + PART, game.state.events));
    const part = await app.compute(game, 'takePart', head, progress, events, { isLast, packed });
    parts.push(part.written);
    progress = part.progress;
    if (isLast)
      return { record: head, file: joinChunks(head, parts, packed), packed, verdict: getFinalVerdict(head, progress) };
    // Nothing is taken only where rows are missing, and a damaged log must come to an end too.
    after += part.taken || PART;
  }
}
