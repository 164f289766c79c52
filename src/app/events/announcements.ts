import type { PendingAnnouncement, Topic } from '../../store/model/announcement.js';
import type { CommunityEvent, EventKind, StoredGame } from '../../store/model/game.js';
import type { Team, TeamMember } from '../../store/model/race.js';
import type { Queries } from '../../store/store.js';
import { createPending } from '../announcements/enqueue.js';
import type { Announcement, Delivered, GameAnnouncement } from '../announcements/model.js';
import type { GameChange } from '../play/change.js';
import { loadStandings, toGameView } from '../play/view.js';
import { SECOND } from '../time.js';
import { callPlayers, composePlayersCall, enqueueRestOfCall } from './calls.js';
import { announceChange, composeChange, findSeatNotices } from './notices.js';

// What an event announces by itself: changes, finishers, the result, and the live standings that it keeps up to date.

/** Queues the announcements for a change, after adding the notices that every event has to the mode's own. */
export function announceToEvent(
  change: GameChange<EventKind>,
  teams: readonly Team[] = [],
  members: readonly TeamMember[] = [],
): void {
  const { game, cause } = change;
  const ownChannels = teams.flatMap(({ seat, channelId }) => (channelId === null ? [] : [{ seat, channelId }]));
  if (change.has('started') && !change.isAnsweredIn(game.channelId))
    change.announce({ kind: 'board', why: 'start', since: change.since });
  change.notices.unshift(...findSeatNotices(change));
  announceChange(change, teams, members);

  for (const event of change.events) {
    // The result announces a finisher who both wins and ends the event.
    if (event.type !== 'finished' || event.seat === game.state.winner) continue;
    const own = ownChannels.filter(({ seat }) => seat === event.seat);
    for (const { channelId } of [game, ...own]) change.announce({ kind: 'finisher', seat: event.seat }, channelId);
  }
  if (change.has('ended'))
    for (const { channelId } of [game, ...ownChannels]) change.announce({ kind: 'result' }, channelId);
  callPlayers(change);
  change.pending.push(...createStandingsUpdate(game, cause.now));
}

export async function composeForEvent(
  queries: Queries,
  game: CommunityEvent,
  topic: Topic,
  now: number,
): Promise<Announcement | undefined> {
  if (topic.kind === 'call') return composePlayersCall(queries, game, topic, now);
  if (topic.kind === 'live') return composeLiveStandings(queries, game);
  if (topic.kind === 'finisher') return composeFinisher(queries, game, topic.seat);
  return topic.kind === 'change' ? composeChange(queries, game, topic) : undefined;
}

/** Returns undefined if the finish was undone meanwhile. */
async function composeFinisher(
  { seats }: Queries,
  game: CommunityEvent,
  seat: number,
): Promise<Announcement | undefined> {
  const place = game.state.finishers.indexOf(seat) + 1;
  if (place === 0) return undefined;
  const lastCall = game.options.event.endsAt === undefined && !(await seats.isAnyPlaying(game));
  const closesAt = (lastCall && game.dueAt) || undefined;
  return { kind: 'finisher', game: toGameView(game), player: await seats.get(game, seat), place, closesAt };
}

/** The live standings are edited at most this often, which is well within Discord's limit for a channel. */
const STANDINGS_INTERVAL = 30 * SECOND;

/** Stored as the message's id if it could not be posted. A moderator can post the standings again. */
const GIVEN_UP = '';

const toStandingsId = (gameId: string) => `live:${gameId}`;

/**
 * The update to queue for the live standings, if any. Its id is fixed per game, so changes that come together make one
 * edit.
 */
function createStandingsUpdate(
  { id, channelId, liveMessageId, state }: StoredGame,
  now: number,
): PendingAnnouncement[] {
  if (liveMessageId === GIVEN_UP || state.began === null) return [];
  const update = createPending(now, { id: toStandingsId(id), gameId: id, channelId, topic: { kind: 'live' } });
  return [liveMessageId === null ? update : { ...update, dueAt: now + STANDINGS_INTERVAL }];
}

export async function postStandingsAgain({ queries, game, pending, cause }: GameChange): Promise<undefined> {
  await queries.games.amend(game, { liveMessageId: null });
  await queries.announcements.remove(toStandingsId(game.id));
  pending.push(...createStandingsUpdate(game, cause.now));
}

export const composeLiveStandings = async (
  queries: Queries,
  game: CommunityEvent,
): Promise<Announcement & { kind: 'live' }> => ({
  kind: 'live',
  replaces: game.liveMessageId ?? undefined,
  ...(await loadStandings(queries, game, 1)),
});

/** Continues a call that did not fit one message, and stores the id of the live standings. */
export async function handleEventDelivery(
  queries: Queries,
  announcement: GameAnnouncement,
  message: Delivered | undefined,
  now: number,
): Promise<void> {
  if (announcement.kind === 'call' && message) await enqueueRestOfCall(queries, announcement, now);
  if (announcement.kind !== 'live') return;
  const [{ games, announcements }, shown] = [queries, announcement.game];
  const game = await games.get(shown.id);
  if (!game) return;
  const liveMessageId = message?.id ?? GIVEN_UP;
  if (liveMessageId !== game.liveMessageId) await games.amend(game, { liveMessageId });
  if (game.state.events > shown.state.events)
    for (const update of createStandingsUpdate(game, now)) await announcements.add(update);
}
