import { seatOf } from '../../engine/game.js';
import type { Announcement, EventNews, LoadedGame, Proof } from '../../store/model.js';
import type { Queries } from '../../store/store.js';
import type { App } from '../app.js';
import type { Bulletin } from '../model.js';
import { dossierOf } from '../modes/race/review.js';
import { standingsOf } from '../play/standings.js';
import { SECOND } from '../time.js';
import { timeOf } from './calendar.js';

// An event's own announcements. Two of them keep one message up to date.

/** The live standings are edited at most this often, which is far within Discord's limit for a channel. */
const LIVE_EVERY = 30 * SECOND;
/** In place of a message's id, where the bot was refused. A moderator can post the standings anew. */
const GIVEN_UP = '';

/** Does nothing while an update is already owed, so changes that come together make one edit. */
export async function oweStandings(
  { announcements }: Queries,
  { id, channelId, liveMessageId }: LoadedGame,
  now: number,
): Promise<void> {
  if (liveMessageId === GIVEN_UP) return;
  const dueAt = liveMessageId === null ? now : now + LIVE_EVERY;
  await announcements.add({
    id: `live:${id}`,
    gameId: id,
    channelId,
    news: { kind: 'live' },
    token: null,
    canPost: true,
    canAttach: true,
    createdAt: now,
    dueAt,
    attempts: 0,
  });
}

export async function eventBulletin(
  app: App,
  game: LoadedGame,
  news: EventNews,
  channelId: string,
): Promise<Bulletin | undefined> {
  const { read } = app.store;
  if (news.kind === 'live')
    return { kind: 'live', replaces: game.liveMessageId ?? undefined, ...(await standingsOf(read, game, 1)) };
  if (news.kind === 'reminder') {
    await read.seats.load(game, news.seats);
    const ready = news.seats.filter(
      (seat) =>
        seatOf(game, seat).status === 'playing' &&
        timeOf(game.setup.mode, seatOf(game, seat).readyAt ?? 0) <= app.now(),
    );
    const userIds = ready.flatMap((seat) => game.holders.get(seat)?.userId ?? []);
    return userIds.length > 0 && game.state.phase === 'playing' ? { kind: 'reminder', game, userIds } : undefined;
  }
  const proof = (await read.proofs.byId(news.proofId)) as Proof;
  if (news.kind === 'decision')
    return { kind: 'decision', secluded: channelId !== game.channelId, ...(await dossierOf(read, game, proof, false)) };
  return { kind: 'proof', replaces: proof.messageId ?? undefined, ...(await dossierOf(read, game, proof, true)) };
}

export interface Delivered {
  readonly id: string;
  readonly attachments: readonly unknown[];
}

/** Notes which message a bulletin became, if any. */
export async function noteDelivery(
  queries: Queries,
  { gameId }: Announcement,
  bulletin: Bulletin,
  message: Delivered | undefined,
  now: number,
): Promise<void> {
  if (bulletin.kind === 'live') {
    await queries.games.amend(gameId, { liveMessageId: message?.id ?? GIVEN_UP });
    const game = await queries.games.byId(gameId);
    if (game && game.state.events > bulletin.game.state.events) await oweStandings(queries, game, now);
  } else if (bulletin.kind === 'proof' && message) {
    const { proof, files = [] } = bulletin;
    await queries.proofs.amend(proof.id, { messageId: message.id });
    if (proof.status !== 'waiting' && message.attachments.length >= files.length)
      await queries.proofs.dropFiles(proof.id);
  }
}
