import { getEventSeat } from '../../engine/events.js';
import type { Topic } from '../../store/model/announcement.js';
import type { CommunityEvent, EventKind, LogEntry } from '../../store/model/game.js';
import type { Team } from '../../store/model/race.js';
import type { Queries } from '../../store/store.js';
import type { Announcement } from '../announcements/model.js';
import type { GameChange } from '../change/game-change.js';
import { excerptOf, viewOf } from '../play/view.js';
import { callPlayers, composePlayersCall } from './calls.js';
import { liveStandingsOf, standingsOwed } from './live-standings.js';

// Who is told what happens in an event, wherever the moderator was who made it happen.

/** A moderator confirms these in private, so no channel sees the reply. */
const isConfirmedInPrivate = ({ event }: LogEntry, teams: readonly Team[]) =>
  (event.type === 'noted' && event.what === 'team-added') || (event.type === 'left' && teams.length > 0);

function isNews({ event }: LogEntry): boolean {
  if (event.type === 'noted') return ['rescheduled', 'team-added', 'team-renamed'].includes(event.what);
  return event.type === 'left'
    ? event.why === 'kicked'
    : ['paused', 'resumed', 'corrected', 'granted'].includes(event.type);
}

/** A team's own channel hears what concerns that team, and what concerns everyone. */
export function announceToEvent(change: GameChange<EventKind>, teams: readonly Team[] = []): void {
  const { game, cause, entries } = change;
  const ownChannels = teams.flatMap(({ seat, channelId }) => (channelId === null ? [] : [{ seat, channelId }]));
  const tell = (news: LogEntry[], channelId: string) => {
    if (news.length > 0) change.announce({ kind: 'change', numbers: news.map(({ number }) => number) }, channelId);
  };

  const answeredHere = change.isAnsweredIn(game.channelId);
  if (change.has('started') && !answeredHere) change.announce({ kind: 'board', why: 'start', since: change.since });
  tell(
    entries.filter((entry) => isNews(entry) && (!answeredHere || isConfirmedInPrivate(entry, teams))),
    game.channelId,
  );
  for (const { seat, channelId } of ownChannels) {
    const concerns = (entry: LogEntry) =>
      (isNews(entry) || entry.event.type === 'started') && (getEventSeat(entry.event) ?? seat) === seat;
    tell(entries.filter(concerns), channelId);
  }

  for (const event of change.events) {
    // The result itself announces a finisher who wins and ends the event at one stroke.
    if (event.type !== 'finished' || event.seat === game.state.winner) continue;
    const own = ownChannels.filter(({ seat }) => seat === event.seat);
    for (const { channelId } of [game, ...own]) change.announce({ kind: 'finisher', seat: event.seat }, channelId);
  }
  if (change.has('ended'))
    for (const { channelId } of [game, ...ownChannels]) change.announce({ kind: 'result' }, channelId);
  callPlayers(change);
  change.owed.push(...standingsOwed(game, cause.now));
}

export async function composeForEvent(
  queries: Queries,
  game: CommunityEvent,
  topic: Topic,
  now: number,
): Promise<Announcement | undefined> {
  if (topic.kind === 'call') return composePlayersCall(queries, game, topic, now);
  if (topic.kind === 'live') return liveStandingsOf(queries, game);
  if (topic.kind === 'finisher') return finisherOf(queries, game, topic.seat);
  if (topic.kind !== 'change') return undefined;
  const range = await queries.log.range(game.id, Math.min(...topic.numbers) - 1, Math.max(...topic.numbers));
  const entries = range.filter(({ number }) => topic.numbers.includes(number));
  return { kind: 'change', game: viewOf(game), excerpt: await excerptOf(queries, game, entries) };
}

/** Nothing is said of a finish that was undone meanwhile. */
async function finisherOf({ seats }: Queries, game: CommunityEvent, seat: number): Promise<Announcement | undefined> {
  const place = game.state.finishers.indexOf(seat) + 1;
  if (place === 0) return undefined;
  const lastCall = game.options.event.endsAt === undefined && !(await seats.anyPlaying(game));
  const closesAt = (lastCall && game.dueAt) || undefined;
  return { kind: 'finisher', game: viewOf(game), player: await seats.get(game, seat), place, closesAt };
}
