import type { CallTopic, OwedAnnouncement } from '../../store/model/announcement.js';
import { CALL_PREFIX } from '../../store/model/announcement.js';
import type { Call, CommunityEvent, EventKind } from '../../store/model/game.js';
import type { Queries } from '../../store/store.js';
import { owedNow } from '../announcements/owed.js';
import type { GameChange } from '../change/game-change.js';
import { viewOf } from '../play/view.js';
import { DAY, HOUR } from '../time.js';
import type { EventCall } from './panel-model.js';

// Pinging those who take part, at an event's start and before its end.

/** With the roles of twelve teams, this many mentions fit the part of a message that notifies. */
const PER_MESSAGE = 60;

type WithOptions = Pick<CommunityEvent, 'options' | 'guildId'>;

export const makesCall = ({ options }: WithOptions, call: Call): boolean =>
  options.event.calls?.includes(call) ?? false;

/** The role that shares the server's id is @everyone. */
export const callable = ({ guildId }: Pick<WithOptions, 'guildId'>, roleId?: string | null): string[] =>
  roleId && roleId !== guildId ? [roleId] : [];

/** The same call has the same id, so owing it again adds nothing. One that has become untrue is dropped when it is due. */
export function callOwed(gameId: string, channelId: string, topic: CallTopic, dueAt: number): OwedAnnouncement {
  const id = CALL_PREFIX + [gameId, channelId, topic.call, topic.time, topic.after].join(':');
  return owedNow(dueAt, { id, gameId, channelId, topic, token: null, canPost: true, canAttach: true });
}

export function callPlayers(change: GameChange<EventKind>): void {
  const started = change.has('started');
  if (started && makesCall(change.game, 'start'))
    change.announce({ kind: 'call', call: 'start', time: change.cause.now });
  if (started || change.events.some((event) => event.type === 'noted' && event.what === 'rescheduled'))
    oweEndCall(change);
}

/** A day ahead, or an hour ahead of an end that is under two days away. */
export function oweEndCall({ game, cause, owed }: GameChange<EventKind>): void {
  const { endsAt } = game.options.event;
  if (endsAt === undefined || game.state.phase === 'lobby' || !makesCall(game, 'end')) return;
  const dueAt = endsAt - (endsAt - cause.now >= 2 * DAY ? DAY : HOUR);
  if (dueAt > cause.now)
    owed.push(callOwed(game.id, game.channelId, { kind: 'call', call: 'end', time: endsAt }, dueAt));
}

export async function composePlayersCall(
  queries: Queries,
  game: CommunityEvent,
  { call, time, after }: CallTopic,
  now: number,
): Promise<EventCall | undefined> {
  if (game.endedAt !== null || !makesCall(game, call)) return undefined;
  if (call === 'end' && (game.options.event.endsAt !== time || now >= time)) return undefined;
  const teams = await queries.races.teams(game.id);
  if (call === 'start' && teams.length === 0) return undefined;
  const playing = (await queries.seats.all(game)).filter(({ status }) => status === 'playing');
  const seats = new Set(playing.map(({ seat }) => seat));
  const withRole = teams.filter(({ seat, roleId }) => seats.has(seat) && callable(game, roleId).length > 0);
  const roleIds = after === undefined ? withRole.flatMap(({ roleId }) => callable(game, roleId)) : [];
  const common = { kind: 'call', game: viewOf(game), time, roleIds } as const;
  if (call === 'start') return roleIds.length > 0 ? { ...common, call, userIds: [] } : undefined;

  const members = (await queries.races.members(game.id)).filter(
    ({ seat, byRole }) => seat !== null && seats.has(seat) && !(byRole && withRole.some((team) => team.seat === seat)),
  );
  const everyone = [...playing.map(({ holder }) => holder), ...members].flatMap(({ userId }) => userId ?? []);
  const left = [...new Set(everyone)].filter((userId) => userId > (after ?? '')).sort();
  if (roleIds.length + left.length === 0) return undefined;
  return { ...common, call: 'end', userIds: left.slice(0, PER_MESSAGE), hasMore: left.length > PER_MESSAGE };
}

/** Those for whom a message had no room are called in the next. */
export async function oweRestOfCall({ announcements }: Queries, sent: EventCall, now: number): Promise<void> {
  if (!sent.hasMore) return;
  const topic = { kind: 'call', call: sent.call, time: sent.time, after: sent.userIds.at(-1) } as const;
  await announcements.add(callOwed(sent.game.id, sent.game.channelId, topic, now));
}
