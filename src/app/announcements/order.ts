import type { Due } from '../../store/announcements.js';

// Which announcements go next. Discord takes 50 requests a second and about one a second in each channel, so the order
// is settled here, and few are handed to its queue at a time.

/** How many channels are served at once. For a win there is twice the room. */
const ROOM = { each: 5, all: 20 };
/** A channel's are taken a few together, so that another process does not send a win ahead of the move before it. */
const PER_CHANNEL = 3;

export type Place = Pick<Due, 'guildId' | 'channelId'>;

const ownerOf = ({ guildId, channelId }: Place) => guildId ?? channelId;

/** From the least urgent to the most. */
const URGENCY = { reminder: 0, tidying: 1, news: 2, retry: 3, win: 4 };

function urgencyOf({ kind, attempts }: Due): number {
  if (kind === 'result' || kind === 'finisher') return URGENCY.win;
  if (kind === 'former-board') return URGENCY.tidying;
  // It may have arrived, and Discord knows it again for only a few minutes.
  if (attempts > 0) return URGENCY.retry;
  // A daily post counts as one, since nobody is waiting for it either.
  return kind === 'reminder' || kind === 'daily' ? URGENCY.reminder : URGENCY.news;
}

/** In its channel, news keeps its order, so that a win follows the move before it. */
const placeInLine = (one: Due) => Math.min(urgencyOf(one), URGENCY.news);

interface Line {
  readonly owner: string;
  readonly due: Due[];
  readonly urgency: number;
  /** How many of its owner's channels are ahead of it. */
  ahead: number;
}

/** Each channel's news from oldest to newest, then the tidying of old boards, and then reminders. */
function linesOf(due: readonly Due[]): Line[] {
  const byChannel = new Map<string, Due[]>();
  for (const one of due.toSorted((a, b) => placeInLine(b) - placeInLine(a))) {
    if (!byChannel.get(one.channelId)?.push(one)) byChannel.set(one.channelId, [one]);
  }
  return [...byChannel.values()].map((line) => ({
    owner: ownerOf(line[0] as Due),
    due: line,
    urgency: line.reduce((most, one) => Math.max(most, urgencyOf(one)), URGENCY.reminder),
    ahead: 0,
  }));
}

/** Wins go first and reminders last, and among equals the servers take turns. `serving` are the channels in progress. */
export function chooseNext(due: readonly Due[], serving: readonly Place[]): Due[] {
  const busy = new Set(serving.map(({ channelId }) => channelId));
  const lines = linesOf(due.filter(({ channelId }) => !busy.has(channelId))).sort((a, b) => b.urgency - a.urgency);
  const shares = new Map<string, number>();
  const takeShare = (owner: string) => {
    const before = shares.get(owner) ?? 0;
    shares.set(owner, before + 1);
    return before;
  };
  for (const place of serving) takeShare(ownerOf(place));
  for (const line of lines) line.ahead = takeShare(line.owner);

  const chosen: Line[] = [];
  for (const line of lines.sort((a, b) => b.urgency - a.urgency || a.ahead - b.ahead)) {
    const times = line.urgency === URGENCY.win ? 2 : 1;
    if (line.ahead < times * ROOM.each && serving.length + chosen.length < times * ROOM.all) chosen.push(line);
  }
  return chosen.flatMap((line) => line.due.slice(0, PER_CHANNEL));
}
