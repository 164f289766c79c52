import { getEventSeat } from '../../engine/events.js';
import type { Notice, Topic } from '../../store/model/announcement.js';
import type { CommunityEvent, EventKind, LogEntry, Player, StoredGame } from '../../store/model/game.js';
import type { Team } from '../../store/model/race.js';
import type { Queries } from '../../store/store.js';
import type { GameChange } from '../play/change.js';
import type { ShownNotice } from '../play/model.js';
import { toGameView, toLogExcerpt } from '../play/view.js';
import type { ChangeAnnouncement } from './model.js';

// Tells everyone whom a change affects. No command sends a notice itself: notices follow from comparing each seat before
// and after the change. A race adds those about tasks, proof and teams in `race/notices.ts`.

/** The reply or a review's own announcement reports these. */
const PLAY = ['rolled', 'submitted', 'approved', 'rejected', 'waived', 'skipped'];

const describeStanding = ({ status, position, skips = 0, rerolls = 0, task = 'none', done = 0, readyAt = 0 }: Player) =>
  [status, position, skips, rerolls, task === 'none', done, readyAt].join();

/** Notices for the seats that a moderator moved, removed, brought back or gave tokens to, and for finishers who move up. */
export function findSeatNotices(change: GameChange<EventKind>): Notice[] {
  const { queries, game, entries, formerFinishers } = change;
  const notices: Notice[] = [];
  for (const { before, after } of queries.seats.listChanged(game)) {
    const { seat, holder } = after;
    const own = entries.filter(({ event }) => getEventSeat(event) === seat);
    const byOthers = own.some(
      ({ event, actorId }) => actorId !== null && actorId !== holder.userId && !PLAY.includes(event.type),
    );
    const differs = before ? describeStanding(before) !== describeStanding(after) : holder.kind === 'member';
    if (byOthers && differs) notices.push({ kind: 'standing', seat });
  }
  for (const [index, seat] of game.state.finishers.entries())
    if (formerFinishers.indexOf(seat) > index) notices.push({ kind: 'place', seat, place: index + 1 });
  return notices;
}

/** Moderators confirm these in a private message, so no channel sees the reply. */
const isConfirmedInPrivate = ({ event }: LogEntry, teams: readonly Team[]) =>
  (event.type === 'noted' && event.what === 'team-added') || (event.type === 'left' && teams.length > 0);

function isNews({ event }: LogEntry, teams: readonly Team[]): boolean {
  if (event.type === 'left') return event.why === 'kicked';
  if (event.type !== 'noted') return ['paused', 'resumed', 'corrected', 'granted'].includes(event.type);
  // Where members have seats of their own, being added changes their standing.
  if (event.what === 'member-added') return teams.length === 0;
  return ['rescheduled', 'team-added', 'team-renamed'].includes(event.what);
}

/**
 * Queues a change's news and notices. A team's own channel gets what concerns that team or everyone, and the event's
 * channel gets the rest, less what the reply has shown there already.
 */
export function announceChange(change: GameChange<EventKind>, teams: readonly Team[]): void {
  const { game, entries, notices } = change;
  const hasOwnChannel = ({ seat }: Notice) => Boolean(teams[seat]?.channelId);
  // A reply pings nobody, so a member's standing is repeated with a ping.
  const isPinged = ({ event }: LogEntry) =>
    teams.length === 0 && notices.some(({ kind, seat }) => kind === 'standing' && seat === getEventSeat(event));
  const answeredHere = change.isAnsweredIn(game.channelId);
  const news = entries.filter((entry) => isNews(entry, teams));
  tell(
    change,
    game.channelId,
    news.filter((entry) => !answeredHere || isConfirmedInPrivate(entry, teams) || isPinged(entry)),
    notices.filter((notice) => !hasOwnChannel(notice) || ['place', 'placed', 'unplaced'].includes(notice.kind)),
  );
  for (const { seat, channelId } of teams) {
    if (channelId === null) continue;
    const concerns = (entry: LogEntry) =>
      (isNews(entry, teams) || entry.event.type === 'started') && (getEventSeat(entry.event) ?? seat) === seat;
    const own = notices.filter((notice) => notice.seat === seat && !['placed', 'unplaced'].includes(notice.kind));
    tell(change, channelId, entries.filter(concerns), own);
  }
}

/** How much of a message a notice may fill, in lines of text or pairs of mentions. */
const measureNotice = (notice: Notice) =>
  notice.kind === 'task' ? 4 : 2 + ('userIds' in notice ? notice.userIds.length / 2 : 0);
const MESSAGE_CAPACITY = 24;

/** Queues as many messages for a channel as the notices need. A `standing` notice only pings for a line of the log. */
export function tell(change: GameChange, channelId: string, news: LogEntry[], notices: readonly Notice[]): void {
  if (news.length === 0 && notices.every(({ kind }) => kind === 'standing')) return;
  const batches: Notice[][] = [[]];
  let used = 0;
  for (const notice of notices) {
    used += measureNotice(notice);
    if (used > MESSAGE_CAPACITY) {
      batches.push([]);
      used = measureNotice(notice);
    }
    batches.at(-1)?.push(notice);
  }
  for (const [index, batch] of batches.entries()) {
    const numbers = index === 0 ? news.map(({ number }) => number) : [];
    change.announce({ kind: 'change', numbers, notices: batch }, channelId);
  }
}

export async function showNotices(
  { seats }: Queries,
  game: StoredGame,
  notices: readonly Notice[],
): Promise<ShownNotice[]> {
  const shown = [];
  for (const notice of notices) shown.push({ ...notice, player: await seats.get(game, notice.seat) });
  return shown;
}

export async function composeChange(
  queries: Queries,
  game: CommunityEvent,
  { numbers, notices = [] }: Extract<Topic, { kind: 'change' }>,
): Promise<ChangeAnnouncement> {
  const range =
    numbers.length > 0 ? await queries.log.listRange(game.id, Math.min(...numbers) - 1, Math.max(...numbers)) : [];
  const entries = range.filter(({ number }) => numbers.includes(number));
  const shown = await showNotices(queries, game, notices);
  // An id is empty if its member was erased meanwhile.
  const userIds = shown
    .flatMap((one) => ('userIds' in one ? one.userIds : (one.player.holder.userId ?? '')))
    .filter(Boolean);
  return {
    kind: 'change',
    game: toGameView(game),
    excerpt: await toLogExcerpt(queries, game, entries),
    notices: shown,
    userIds: [...new Set(userIds)],
  };
}
