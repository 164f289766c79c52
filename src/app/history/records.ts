import { isRefusal } from '../../engine/refusal.js';
import { getFinalVerdict, joinChunks, type Progress, type WrittenChunk } from '../../records/chunks.js';
import { type GameRecord, makeRecord } from '../../records/record.js';
import type { StoredGame } from '../../store/model/game.js';
import type { Queries } from '../../store/store.js';
import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import type { Refusal, Verified } from '../model.js';
import { findFormerTeamEvent, findVisibleGame } from '../play/find.js';
import { toGameView } from '../play/view.js';
import { readEvents } from '../slices.js';

// Builds and verifies the record of a stored game.

type Checked = Omit<Verified, 'game' | 'isAnotherOpen'>;

const EVENTS_PER_CHUNK = 4000;
/** A longer record would exceed Discord's usual upload limit, so it is compressed as it is written. */
const COMPRESS_ABOVE_EVENTS = 30_000;

/**
 * Running verifications by game id. Results are not cached, since a record names members who may ask to be forgotten.
 */
const running = new Map<string, Promise<Checked>>();

/** A seat without a Discord id is named by its kind and number, such as "computer-2". */
const listPlayerIds = async ({ seats }: Queries, game: StoredGame) =>
  (await seats.listAll(game))
    .slice(0, game.state.seats)
    .map(({ seat, holder: { kind, userId } }) => userId ?? `${kind}-${seat + 1}`);

export async function loadRecord(queries: Queries, game: StoredGame): Promise<GameRecord> {
  const events = (await queries.log.listAll(game)).map(({ event }) => event);
  return makeRecord(game, await listPlayerIds(queries, game), events);
}

/** Verifies the named game, or the last one that finished in the channel. */
export async function verifyGame(app: App, actor: Actor, gameId?: string): Promise<Verified | Refusal> {
  const { read } = app.store;
  const isAnotherOpen = gameId === undefined && (await read.games.findOpenId(actor.channelId)) !== undefined;
  const id =
    gameId ?? (await findFormerTeamEvent(read, actor))?.id ?? (await read.games.findLatestId(actor.channelId, true));
  if (id === undefined) return { refused: isAnotherOpen ? 'dice-sealed' : 'no-finished-game' };
  const game = await findVisibleGame(read, actor, id);
  if (isRefusal(game)) return game;
  if (game.state.phase !== 'over') return { refused: 'dice-sealed' };
  const checked = running.get(id) ?? verifyInChunks(app, game).finally(() => running.delete(id));
  running.set(id, checked);
  return { ...(await checked), game: toGameView(game), isAnotherOpen };
}

async function verifyInChunks(app: App, game: StoredGame): Promise<Checked> {
  const { read } = app.store;
  const { moves: _moves, events: _events, ...head } = makeRecord(game, await listPlayerIds(read, game), []);
  const packed = game.state.events > COMPRESS_ABOVE_EVENTS;
  const parts: WrittenChunk[] = [];
  let progress: Progress | undefined;
  for (let after = 0; ; ) {
    const isLast = after + EVENTS_PER_CHUNK >= game.state.events;
    const events = await readEvents(app, game, after, Math.min(after + EVENTS_PER_CHUNK, game.state.events));
    const part = await app.compute(game, 'processChunk', head, progress, events, { isLast, packed });
    parts.push(part.written);
    progress = part.progress;
    if (isLast)
      return { record: head, file: joinChunks(head, parts, packed), packed, verdict: getFinalVerdict(head, progress) };
    // `taken` is 0 only if log rows are missing, and the loop must end then too.
    after += part.taken || EVENTS_PER_CHUNK;
  }
}
