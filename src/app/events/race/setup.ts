import type { Source } from '../../../boards/files/model.js';
import { isRefusal } from '../../../engine/refusal.js';
import type { Queries } from '../../../store/store.js';
import type { GameChange } from '../../play/change.js';
import { listOpenEvents } from '../../play/find.js';
import type { Refusal } from '../../refusal.js';
import type { Moderator } from '../../rights.js';
import { HOUR } from '../../time.js';
import { collectParsed, parseAmount, parseWait } from '../../typed.js';
import type { EventChoice, ModePlan } from '../model.js';
import { parseTeams } from './teams.js';

// A new race's settings, and which channels it may use.

export function planRace(choice: EventChoice, zone: string): ModePlan<'race'> | Refusal {
  const { finishers = 1, rerolls = 0, reviewChannelId = '', teams: typed = '', players = 20 } = choice;
  const { signUp, choose, hidden, selfReview, autoRoll } = choice;
  const solo = typed.trim() === '';
  const teams = solo ? [] : parseTeams(typed);
  if (isRefusal(teams)) return teams;
  const numbers = collectParsed({
    skips: parseAmount(choice.skips, 100),
    skipAfter: parseWait(choice.skipAfter),
    rerollAfter: parseWait(choice.rerollAfter),
    cooldown: parseWait(choice.cooldown),
    approveAfter: parseWait(choice.approveAfter),
  });
  if (isRefusal(numbers)) return numbers;
  const { approveAfter, ...pace } = numbers;
  const title = choice.title ?? (solo ? 'Solo race' : 'Team race');
  return {
    mode: { kind: 'race', finishers, rerolls, wait: HOUR, ...pace, ...(solo && { solo }) },
    options: { title, zone, reviewChannelId, signUp, choose, hidden, selfReview, autoRoll, approveAfter },
    // Under other rules a 6 would skip a task, and an exact finish would only make teams roll again for nothing.
    rules: 'plain',
    overshoot: 'win',
    teams,
    players: solo ? players : teams.length,
  };
}

export async function refuseReviewChannel(
  queries: Queries,
  moderator: Moderator,
  channelId: string,
): Promise<Refusal | undefined> {
  const events = await listOpenEvents(queries, moderator);
  const playsThere = events.some((event) => event.channelId === channelId || event.teamChannelIds.includes(channelId));
  if (playsThere) return { refused: 'review-is-public' };
  const permissions = moderator.namedChannels?.get(channelId);
  if (permissions?.canPost && !permissions.canAttach) return { refused: 'cannot-attach-there', channelId };
  return refuseIfCannotPost(moderator, channelId);
}

export async function refuseTeamChannel(
  queries: Queries,
  moderator: Moderator,
  channelId: string,
): Promise<Refusal | undefined> {
  const reviews = (await listOpenEvents(queries, moderator)).some(
    ({ reviewChannelId }) => reviewChannelId === channelId,
  );
  if (reviews || (await queries.games.findOpenId(channelId))) return { refused: 'channel-taken' };
  return refuseIfCannotPost(moderator, channelId);
}

const refuseIfCannotPost = ({ namedChannels }: Moderator, channelId: string): Refusal | undefined =>
  namedChannels?.get(channelId)?.canPost === false ? { refused: 'cannot-post-there', channelId } : undefined;

/** Stores which sheet and columns the race's tasks came from, so that a corrected file is read the same way. */
export async function rememberSource(change: GameChange<'race'>, source: Source | undefined): Promise<void> {
  const { options } = change.game;
  if (source) await change.setOptions({ ...options, event: { ...options.event, source } });
}
