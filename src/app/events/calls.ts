import { CALL_PREFIX, type CallTopic, type PendingAnnouncement } from '../../store/model/announcement.js';
import type { Call, CommunityEvent, EventKind } from '../../store/model/game.js';
import type { Queries } from '../../store/store.js';
import { createPending } from '../announcements/enqueue.js';
import type { GameChange } from '../play/change.js';
import { toGameView } from '../play/view.js';
import { DAY, HOUR } from '../time.js';
import type { EventCall } from './model.js';

// A call is a message that pings an event's players or their roles: at its start, and before its end.

/** Together with twelve team roles, this many mentions fit a message's content. Mentions in an embed do not ping. */
const MENTIONS_PER_MESSAGE = 60;

type WithOptions = Pick<CommunityEvent, 'options' | 'guildId'>;

export const isCallEnabled = ({ options }: WithOptions, call: Call): boolean =>
  options.event.calls?.includes(call) ?? false;

/** The role as a list, or an empty list for @everyone, whose id is the server's. */
export const toPingableRoles = ({ guildId }: Pick<WithOptions, 'guildId'>, roleId?: string | null): string[] =>
  roleId && roleId !== guildId ? [roleId] : [];

/**
 * The id is derived from the call, so queueing it twice adds nothing. An obsolete call is dropped when it falls due.
 */
export function createCall(gameId: string, channelId: string, topic: CallTopic, dueAt: number): PendingAnnouncement {
  const id = CALL_PREFIX + [gameId, channelId, topic.call, topic.time, topic.after].join(':');
  return createPending(dueAt, { id, gameId, channelId, topic });
}

export function callPlayers(change: GameChange<EventKind>): void {
  const started = change.has('started');
  if (started && isCallEnabled(change.game, 'start'))
    change.announce({ kind: 'call', call: 'start', time: change.cause.now });
  if (started || change.events.some((event) => event.type === 'noted' && event.what === 'rescheduled'))
    enqueueEndCall(change);
}

/** Queues the call a day before the end, or an hour before if the end is under two days away. */
export function enqueueEndCall({ game, cause, pending }: GameChange<EventKind>): void {
  const { endsAt } = game.options.event;
  if (endsAt === undefined || game.state.phase === 'lobby' || !isCallEnabled(game, 'end')) return;
  const dueAt = endsAt - (endsAt - cause.now >= 2 * DAY ? DAY : HOUR);
  if (dueAt > cause.now)
    pending.push(createCall(game.id, game.channelId, { kind: 'call', call: 'end', time: endsAt }, dueAt));
}

export async function composePlayersCall(
  queries: Queries,
  game: CommunityEvent,
  { call, time, after }: CallTopic,
  now: number,
): Promise<EventCall | undefined> {
  if (game.endedAt !== null || !isCallEnabled(game, call)) return undefined;
  if (call === 'end' && (game.options.event.endsAt !== time || now >= time)) return undefined;
  const teams = await queries.races.listTeams(game.id);
  if (call === 'start' && teams.length === 0) return undefined;
  const playing = (await queries.seats.listAll(game)).filter(({ status }) => status === 'playing');
  const seats = new Set(playing.map(({ seat }) => seat));
  const withRole = teams.filter(({ seat, roleId }) => seats.has(seat) && toPingableRoles(game, roleId).length > 0);
  const roleIds = after === undefined ? withRole.flatMap(({ roleId }) => toPingableRoles(game, roleId)) : [];
  const common = { kind: 'call', game: toGameView(game), time, roleIds } as const;
  if (call === 'start') return roleIds.length > 0 ? { ...common, call, userIds: [] } : undefined;

  const members = (await queries.races.listMembers(game.id)).filter(
    ({ seat, byRole }) => seat !== null && seats.has(seat) && !(byRole && withRole.some((team) => team.seat === seat)),
  );
  const everyone = [...playing.map(({ holder }) => holder), ...members].flatMap(({ userId }) => userId ?? []);
  const left = [...new Set(everyone)].filter((userId) => userId > (after ?? '')).sort();
  if (roleIds.length + left.length === 0) return undefined;
  return {
    ...common,
    call: 'end',
    userIds: left.slice(0, MENTIONS_PER_MESSAGE),
    hasMore: left.length > MENTIONS_PER_MESSAGE,
  };
}

/** Queues a further message for the members who did not fit into this one. */
export async function enqueueRestOfCall({ announcements }: Queries, sent: EventCall, now: number): Promise<void> {
  if (!sent.hasMore) return;
  const topic = { kind: 'call', call: sent.call, time: sent.time, after: sent.userIds.at(-1) } as const;
  await announcements.add(createCall(sent.game.id, sent.game.channelId, topic, now));
}
