import { getEventSeat, listEventSeats } from '../../engine/events.js';
import { getFinishPoints, isWonOnPoints } from '../../engine/game.js';
import { sumTallies } from '../../engine/tasks.js';
import type { Notice, Topic } from '../../store/model/announcement.js';
import type { CommunityEvent, EventKind, LogEntry, Player, StoredGame } from '../../store/model/game.js';
import type { Team, TeamMember } from '../../store/model/race.js';
import type { Queries } from '../../store/store.js';
import type { GameChange } from '../play/change.js';
import type { ShownNotice } from '../play/model.js';
import { toGameView, toLogExcerpt } from '../play/view.js';
import { isCallEnabled, toPingableRoles } from './calls.js';
import type { ChangeAnnouncement } from './model.js';

// Tells everyone whom a change affects. No command sends a notice itself: notices follow from comparing each seat before
// and after the change. A race adds those about tasks, proof and teams in `race/notices.ts`.

/** The reply or a review's own announcement reports these. */
const PLAY = ['thrown', 'rolled', 'submitted', 'approved', 'rejected', 'waived', 'skipped', 'played', 'recalled'];

const describeStanding = (player: Player) => {
  const { status, position, skips = 0, rerolls = 0, task = 'none', points = 0, readyAt = 0, thrown, items } = player;
  return [
    status,
    position,
    skips,
    rerolls,
    task === 'none',
    sumTallies(player),
    points,
    readyAt,
    !thrown,
    items?.length,
  ].join();
};

/**
 * Notices for the seats that a moderator moved, removed, brought back or gave something to, for those that an item
 * concerns, and for finishers whose place changes.
 */
export function findSeatNotices(change: GameChange<EventKind>): Notice[] {
  const { queries, game, entries, formerFinishers } = change;
  const told = new Set(entries.flatMap((entry) => listToldOfItem(change, entry)));
  for (const { before, after } of queries.seats.listChanged(game)) {
    const { seat, holder } = after;
    const own = entries.filter(({ event }) => getEventSeat(event) === seat);
    const byOthers = own.some(
      ({ event, actorId }) => actorId !== null && actorId !== holder.userId && !PLAY.includes(event.type),
    );
    const differs = before ? describeStanding(before) !== describeStanding(after) : holder.kind === 'member';
    if (byOthers && differs) told.add(seat);
  }
  const notices = [...told].map((seat): Notice => ({ kind: 'standing', seat }));
  for (const [index, seat] of game.state.finishers.entries()) {
    const was = formerFinishers.indexOf(seat);
    // Where points decide, a place matters only for its points.
    const matters =
      !isWonOnPoints(game.setup) || getFinishPoints(game.setup, was) !== getFinishPoints(game.setup, index);
    if (was >= 0 && was !== index && matters) notices.push({ kind: 'place', seat, place: index + 1 });
  }
  return notices;
}

/** Both sides of a push or a swap are told, except a player who has just pressed the button. */
function listToldOfItem(change: GameChange, { event, actorId }: LogEntry): number[] {
  if (event.type === 'played') return [event.target];
  if (event.type === 'displaced') return change.has('played') ? [] : listEventSeats(event);
  if (event.type !== 'recalled') return [];
  return actorId !== null && event.reason === undefined ? [event.play.target] : listEventSeats(event);
}

/** Moderators confirm these in a private message, so no channel sees the reply. */
const isConfirmedInPrivate = ({ event }: LogEntry, teams: readonly Team[]) =>
  (event.type === 'noted' && event.what === 'team-added') || (event.type === 'left' && teams.length > 0);

function isNews({ event }: LogEntry, teams: readonly Team[]): boolean {
  if (event.type === 'left') return teams.length > 0;
  // A second verdict on a proof has its own announcement.
  if (event.type === 'corrected') return event.what !== 'reopen' && event.what !== 'revoke';
  if (event.type !== 'noted')
    return ['paused', 'resumed', 'granted', 'given', 'played', 'displaced', 'recalled'].includes(event.type);
  // Where members have seats of their own, being added or removed changes their standing.
  if (event.what === 'member-added' || event.what === 'member-removed') return teams.length === 0;
  return ['rescheduled', 'team-added', 'team-renamed'].includes(event.what);
}

/** A team without a role is pinged member by member, if it has no more than this. */
const MAX_MEMBERS_PINGED = 20;

type Pings = { roleIds: string[]; userIds: string[] };

/** Whom a notice pings on a team's behalf. Members whom it names are pinged anyway. */
function findTeamPings(
  game: StoredGame<EventKind>,
  teams: readonly Team[],
  everyone: readonly TeamMember[],
  notice: Notice,
): Pings {
  if ('userIds' in notice || !isCallEnabled(game, 'decision')) return { roleIds: [], userIds: [] };
  const roleIds = toPingableRoles(game, teams[notice.seat]?.roleId);
  const members = everyone.filter(({ seat }) => seat === notice.seat);
  const byName = roleIds.length === 0 && members.length <= MAX_MEMBERS_PINGED;
  return { roleIds, userIds: byName ? members.map(({ userId }) => userId) : [] };
}

/**
 * Queues a change's news and notices. A team's own channel gets what concerns that team or everyone, and the event's
 * channel gets the rest, less what the reply has shown there already.
 */
export function announceChange(
  change: GameChange<EventKind>,
  current: readonly Team[],
  members: readonly TeamMember[],
): void {
  const { game, entries, notices, formerContents } = change;
  // A team that was just removed is told through the role and the channel that it had.
  const wasRemoved = ({ seat }: Team) => entries.some(({ event }) => event.type === 'left' && event.seat === seat);
  const teams = current.map((team) => (wasRemoved(team) && formerContents?.teams[team.seat]) || team);
  const findPings = (notice: Notice) => findTeamPings(game, teams, members, notice);
  const isAboutMembers = ({ kind }: Notice) => kind === 'placed' || kind === 'unplaced';

  const shared = notices.filter(
    (notice) => !teams[notice.seat]?.channelId || notice.kind === 'place' || isAboutMembers(notice),
  );
  // A reply pings nobody, so a line that someone must be pinged for is repeated.
  const pinged = shared
    .filter(
      (notice) =>
        notice.kind === 'standing' && (teams.length === 0 || Object.values(findPings(notice)).flat().length > 0),
    )
    .map(({ seat }) => seat);
  const news = entries.filter((entry) => isNews(entry, teams));
  const isUnseen = (entry: LogEntry) =>
    !change.isAnsweredIn(game.channelId) ||
    isConfirmedInPrivate(entry, teams) ||
    (entry.event.type === 'displaced' && !change.has('played')) ||
    listEventSeats(entry.event).some((seat) => pinged.includes(seat));
  tell(change, game.channelId, news.filter(isUnseen), shared, findPings);

  for (const { seat, channelId } of teams) {
    if (channelId === null) continue;
    const concerns = (entry: LogEntry) =>
      (isNews(entry, teams) || entry.event.type === 'started') &&
      (getEventSeat(entry.event) === undefined || listEventSeats(entry.event).includes(seat));
    const own = notices.filter((notice) => notice.seat === seat && !isAboutMembers(notice));
    // The reply shows a team what it has just played.
    if (change.has('played') && own.length === 0 && change.isAnsweredIn(channelId)) continue;
    tell(change, channelId, entries.filter(concerns), own, findPings);
  }
}

/** How much of a message a notice may fill, in lines of text or pairs of mentions. */
const measureNotice = (notice: Notice, { userIds }: Pings) =>
  (notice.kind === 'task' ? 4 : 2) + ('userIds' in notice ? notice.userIds : userIds).length / 2;
const MESSAGE_CAPACITY = 24;

/** Queues as many messages for a channel as the notices need. A `standing` notice only pings for a line of the log. */
export function tell(
  change: GameChange,
  channelId: string,
  news: LogEntry[],
  notices: readonly Notice[],
  findPings: (notice: Notice) => Pings = () => ({ roleIds: [], userIds: [] }),
): void {
  if (news.length === 0 && notices.every(({ kind }) => kind === 'standing')) return;
  const batches: Notice[][] = [[]];
  let used = 0;
  for (const notice of notices) {
    const size = measureNotice(notice, findPings(notice));
    used += size;
    if (used > MESSAGE_CAPACITY) {
      batches.push([]);
      used = size;
    }
    batches.at(-1)?.push(notice);
  }
  for (const [index, batch] of batches.entries()) {
    const numbers = index === 0 ? news.map(({ number }) => number) : [];
    const collect = (part: keyof Pings) => [...new Set(batch.flatMap((notice) => findPings(notice)[part]))];
    change.announce(
      { kind: 'change', numbers, notices: batch, roleIds: collect('roleIds'), userIds: collect('userIds') },
      channelId,
    );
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
  { numbers, notices = [], roleIds = [], userIds = [] }: Extract<Topic, { kind: 'change' }>,
): Promise<ChangeAnnouncement> {
  const range =
    numbers.length > 0 ? await queries.log.listRange(game.id, Math.min(...numbers) - 1, Math.max(...numbers)) : [];
  const entries = range.filter(({ number }) => numbers.includes(number));
  const shown = await showNotices(queries, game, notices);
  const named = shown.flatMap((one) => ('userIds' in one ? one.userIds : (one.player.holder.userId ?? [])));
  return {
    kind: 'change',
    game: toGameView(game),
    excerpt: await toLogExcerpt(queries, game, entries),
    notices: shown,
    calledRoles: roleIds,
    // An id is empty if its member was erased meanwhile.
    userIds: [...new Set([...named, ...userIds])].filter(Boolean),
  };
}
