import type { Story } from '../../analysis/story.js';
import { Unreadable } from '../../store/errors.js';
import type { OwedAnnouncement } from '../../store/model/announcement.js';
import type { StoredGame } from '../../store/model/game.js';
import type { App } from '../app.js';
import { composeDailyPost } from '../daily/post.js';
import { isBusy } from '../failure.js';
import { modeOf } from '../modes/index.js';
import { whomToPing } from '../modes/turns/pings.js';
import { formerBoardOf } from '../play/live-board.js';
import { entriesSince, snapshotOf } from '../play/snapshot.js';
import { SECOND } from '../time.js';

import type { Announcement } from './model.js';
import { composeBlocked } from './parking.js';

/** What there is to say, if still anything. */
export async function announcementFor(app: App, owed: OwedAnnouncement): Promise<Announcement | undefined> {
  try {
    return await compose(app, owed);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    app.log.error({ err: error }, 'An announcement was dropped');
    return undefined;
  }
}

async function compose(app: App, owed: OwedAnnouncement): Promise<Announcement | undefined> {
  const { read } = app.store;
  const { gameId, topic } = owed;
  if (topic.kind === 'daily') return composeDailyPost(app, owed, topic.day);
  const game = gameId === null ? undefined : await read.games.byId(gameId);
  if (!game || (game.state.ending === 'gone' && owed.channelId === game.channelId)) return undefined;
  const announcement = await composeFor(app, game, owed);
  return announcement && { ...announcement, locale: game.locale ?? undefined };
}

async function composeFor(app: App, game: StoredGame, owed: OwedAnnouncement): Promise<Announcement | undefined> {
  const { read } = app.store;
  const { topic, attempts } = owed;
  const now = app.now();
  if (topic.kind === 'former-board') {
    const former = await formerBoardOf(read, game, topic.board, topic.upTo);
    // One that only moved down would say the same twice.
    const removes = !former.wasLobby && !(topic.overtaken && former.excerpt.entries.length > 0);
    return { kind: topic.kind, onlyEdits: true, removes, ...former };
  }
  if (topic.kind === 'turn') {
    const userId = await whomToPing(read, game, topic);
    return userId ? { kind: 'turn', userId, ...(await snapshotOf(read, game, { now })) } : undefined;
  }
  if (topic.kind === 'board' && topic.why === 'refresh')
    return { kind: 'board', why: topic.why, onlyEdits: true, ...(await snapshotOf(read, game, { now })) };
  if (topic.kind === 'board') {
    // The answer to an interaction may have shown it meanwhile.
    if (((await read.liveBoards.get(game.id))?.events ?? -1) >= game.state.events) return undefined;
    // Delivering one that was parked restarts the clock, and it shows the time that will then hold.
    if (owed.refusedAt !== null && !game.canPost && game.dueAt !== null)
      game.dueAt = Math.max(game.dueAt, now + game.options.clock);
    const fresh = await entriesSince(read, game, topic.since);
    return { kind: 'board', why: topic.why, ...(await snapshotOf(read, game, { now, fresh })) };
  }
  if (topic.kind === 'blocked') return composeBlocked(read, game, topic.channelId);

  if (topic.kind !== 'result') return modeOf(game).compose?.(app, game, owed);
  // A second attempt races the nonce of the first, so it waits for no story.
  return {
    kind: 'result',
    ...(await snapshotOf(read, game, { now })),
    story: attempts > 0 ? undefined : await storyIfTime(app, game),
    credits: await modeOf(game).credits?.(app, game),
  };
}

/** A story costs as much as a hundred rolls. When wins come too thick for that, each comes with a Story button instead. */
async function storyIfTime(app: App, game: StoredGame): Promise<Story | undefined> {
  const { story } = modeOf(game);
  if (game.state.winner === null || !story || winsComeThick(app)) return undefined;
  return story(app, game).catch((error) => {
    if (!isBusy(error)) app.log.error({ err: error }, 'A story could not be told');
    return undefined;
  });
}

/** More than ten in ten seconds. */
function winsComeThick({ lastWins, now }: App): boolean {
  return lastWins.push(now()) > 10 && now() - (lastWins.shift() as number) < 10 * SECOND;
}
