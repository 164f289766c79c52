import type { Due } from '../../store/queries/announcements.js';

// Chooses which announcements to send next. Discord allows 50 requests a second, and about one a second in each
// channel, so only a few are handed to discord.js's queue at a time, and their order is decided here.

/** How many lanes are sent to at once. Urgent announcements may use twice as many. */
const MAX_LANES = { perServer: 5, total: 20 };
/** A lane's announcements are leased a few at a time, so that no other process sends a win before its move. */
const BATCH_SIZE = 3;

const [BACKGROUND, NORMAL, URGENT] = [0, 1, 2];

const isEdit = (kind: string) => kind === 'former-board' || kind === 'proof-edit';

function getPriority({ kind, attempts }: Due): number {
  if (isEdit(kind)) return BACKGROUND;
  // A first attempt may have arrived, and Discord remembers its nonce for only a few minutes.
  if (kind === 'result' || kind === 'finisher' || attempts > 0) return URGENT;
  return kind === 'reminder' || kind === 'daily' ? BACKGROUND : NORMAL;
}

/**
 * A lane's announcements are sent in order. Discord limits a channel's edits apart from its new messages, so those that
 * only update an old message have a lane of their own.
 */
const getLane = ({ channelId, kind }: Due): string => (isEdit(kind) ? `${channelId} edits` : channelId);

/** Each lane's next few, oldest first but background ones last, so that a win follows the move before it. */
function groupByLane(due: Iterable<Due>, busy: ReadonlySet<string>) {
  const lanes = new Map<string, { first: Due[]; last: Due[]; priority: number }>();
  for (const one of due) {
    const name = getLane(one);
    if (busy.has(name)) continue;
    const priority = getPriority(one);
    const lane = lanes.get(name) ?? { first: [], last: [], priority };
    const queue = priority === BACKGROUND ? lane.last : lane.first;
    if (queue.length < BATCH_SIZE) queue.push(one);
    lane.priority = Math.max(lane.priority, priority);
    lanes.set(name, lane);
  }
  return [...lanes.values()].map(({ first, last, priority }) => ({
    batch: [...first, ...last].slice(0, BATCH_SIZE),
    priority,
  }));
}

/**
 * Returns a batch for each chosen lane. Higher priorities go first, and within one the servers take turns. `sending` has
 * one announcement of each lane in progress.
 */
export function chooseNext(due: Iterable<Due>, sending: readonly Due[]): Due[][] {
  const counts = new Map<string, number>();
  /** How many of its server's lanes come before this one. A DM counts as a server of its own. */
  const countAhead = ({ guildId, channelId }: Due) => {
    const ahead = counts.get(guildId ?? channelId) ?? 0;
    counts.set(guildId ?? channelId, ahead + 1);
    return ahead;
  };
  sending.forEach(countAhead);
  const lanes = groupByLane(due, new Set(sending.map(getLane)))
    .sort((a, b) => b.priority - a.priority)
    .map(({ batch, priority }) => ({ batch, priority, ahead: countAhead(batch[0] as Due) }))
    .sort((a, b) => b.priority - a.priority || a.ahead - b.ahead);
  const batches: Due[][] = [];
  for (const { batch, priority, ahead } of lanes) {
    const factor = priority === URGENT ? 2 : 1;
    if (ahead < factor * MAX_LANES.perServer && sending.length + batches.length < factor * MAX_LANES.total)
      batches.push(batch);
  }
  return batches;
}
