import type { Due } from '../../store/queries/announcements.js';

// Chooses which announcements to send next. Discord allows 50 requests a second, and about one a second in each
// channel, so only a few are handed to discord.js's queue at a time, and their order is decided here.

/** How many channels are sent to at once. Urgent announcements may use twice as many. */
const MAX_CHANNELS = { perServer: 5, total: 20 };
/** A channel's announcements are leased a few at a time, so that no other process sends a win before its move. */
const BATCH_SIZE = 3;

const [BACKGROUND, NORMAL, URGENT] = [0, 1, 2];

function getPriority({ kind, attempts }: Due): number {
  if (kind === 'former-board') return BACKGROUND;
  // A first attempt may have arrived, and Discord remembers its nonce for only a few minutes.
  if (kind === 'result' || kind === 'finisher' || attempts > 0) return URGENT;
  return kind === 'reminder' || kind === 'daily' ? BACKGROUND : NORMAL;
}

export type Destination = Pick<Due, 'guildId' | 'channelId'>;

/** Each channel's announcements, oldest first but background ones last, so that a win follows the move before it. */
function groupByChannel(due: readonly Due[]) {
  const isBackground = (one: Due) => Number(getPriority(one) === BACKGROUND);
  const channels = new Map<string, { queue: Due[]; priority: number }>();
  for (const one of due.toSorted((a, b) => isBackground(a) - isBackground(b))) {
    const channel = channels.get(one.channelId) ?? { queue: [], priority: BACKGROUND };
    channel.queue.push(one);
    channel.priority = Math.max(channel.priority, getPriority(one));
    channels.set(one.channelId, channel);
  }
  return [...channels.values()];
}

/** Higher priorities go first, and within one the servers take turns. `sending` are the channels in progress. */
export function chooseNext(due: readonly Due[], sending: readonly Destination[]): Due[] {
  const counts = new Map<string, number>();
  /** How many of its server's channels come before this one. A DM counts as a server of its own. */
  const countAhead = ({ guildId, channelId }: Destination) => {
    const ahead = counts.get(guildId ?? channelId) ?? 0;
    counts.set(guildId ?? channelId, ahead + 1);
    return ahead;
  };
  sending.forEach(countAhead);

  const busy = new Set(sending.map(({ channelId }) => channelId));
  const channels = groupByChannel(due.filter(({ channelId }) => !busy.has(channelId)))
    .sort((a, b) => b.priority - a.priority)
    .map((channel) => ({ ...channel, ahead: countAhead(channel.queue[0] as Due) }))
    .sort((a, b) => b.priority - a.priority || a.ahead - b.ahead);

  const batches: Due[][] = [];
  for (const { queue, priority, ahead } of channels) {
    const factor = priority === URGENT ? 2 : 1;
    if (ahead < factor * MAX_CHANNELS.perServer && sending.length + batches.length < factor * MAX_CHANNELS.total)
      batches.push(queue.slice(0, BATCH_SIZE));
  }
  return batches.flat();
}
