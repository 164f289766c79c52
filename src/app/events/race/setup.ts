import { LIMITS } from '../../../boards/design.js';
import type { Source } from '../../../boards/files/model.js';
import { toLatinDigits } from '../../../boards/translate.js';
import { DICE, isNoDie, parseDie, SIDES } from '../../../engine/die.js';
import { MAX_RACERS } from '../../../engine/race.js';
import { isRefusal } from '../../../engine/refusal.js';
import { MAX_OPTIONS } from '../../../engine/tasks.js';
import type { RaceOptions } from '../../../store/model/game.js';
import type { Queries } from '../../../store/store.js';
import type { GameChange } from '../../play/change.js';
import { listOpenEvents } from '../../play/find.js';
import type { Refusal } from '../../refusal.js';
import type { Moderator } from '../../rights.js';
import { HOUR } from '../../time.js';
import { collectParsed, parseAmount, parseNumberOrNaN, parseWait } from '../../typed.js';
import type { EventChoice, ModePlan } from '../model.js';
import { parseTeams } from './teams.js';

// A new race's settings, and which channels it may use.

export function planRace(choice: EventChoice, zone: string): ModePlan<'race'> | Refusal {
  const { reviewChannelId, teams: typed = '', players = 20, byPoints } = choice;
  const { signUp, choose, hidden, selfReview, shuffled, commonTask, finishers = byPoints ? MAX_RACERS : 1 } = choice;
  const solo = typed.trim() === '';
  const teams = solo ? [] : parseTeams(typed);
  if (isRefusal(teams)) return teams;
  const numbers = collectParsed({
    skips: parseAmount(choice.skips, 100),
    skipAfter: parseWait(choice.skipAfter),
    rerollAfter: parseWait(choice.rerollAfter),
    cooldown: parseWait(choice.cooldown),
    approveAfter: parseWait(choice.approveAfter),
    skipCost: parseAmount(choice.skipCost, LIMITS.points),
    earned: parseAmount(choice.earned, SIDES.most),
  });
  if (isRefusal(numbers)) return numbers;
  const finishPoints = parseFinishPoints(choice.finishPoints);
  if (isRefusal(finishPoints)) return finishPoints;
  const draws = parseDraws(choice.draws);
  if (isRefusal(draws)) return draws;

  const { approveAfter, earned, rerollAfter, ...pace } = numbers;
  const noDie = earned !== undefined || isNoDie(parseDie(choice.dice ?? '') ?? DICE.standard);
  const { autoRoll = noDie || undefined, title = solo ? 'Solo race' : 'Team race' } = choice;
  const trust = choice.trust || reviewChannelId === undefined || undefined;
  return {
    mode: {
      kind: 'race',
      finishers,
      rerolls: noDie ? 0 : (choice.rerolls ?? 0),
      wait: HOUR,
      ...pace,
      ...(rerollAfter && !noDie && { rerollAfter }),
      ...(solo && { solo }),
      ...(earned && earned > 1 && { earned: true }),
      ...(byPoints && { byPoints }),
      ...(choice.peaceful && { peaceful: true }),
      ...(finishPoints && { finishPoints }),
    },
    options: {
      title,
      zone,
      reviewChannelId,
      signUp,
      choose,
      hidden,
      selfReview,
      autoRoll,
      approveAfter: trust ? undefined : approveAfter,
      trust,
      shuffled,
      commonTask,
      draws,
    },
    // Under other rules a 6 would skip a task, and an exact finish would only make teams roll again for nothing.
    rules: 'plain',
    overshoot: 'win',
    course: earned
      ? { dice: earned > 1 ? `d${earned}` : 'none', sides: undefined, six: 'none', overshoot: 'win' }
      : undefined,
    teams,
    players: solo ? players : teams.length,
  };
}

/** Such as "10, 5, 3". A part like "000" shows that a comma was meant to group thousands. */
function parseFinishPoints(typed = ''): number[] | undefined | Refusal {
  const parts = typed.split(/[\s,;/]+/).filter(Boolean);
  const points = parts.map((part) => (/^0\d/.test(part) ? Number.NaN : parseNumberOrNaN(part)));
  if (!points.every((amount) => amount <= LIMITS.points))
    return { refused: 'bad-amount', text: typed, most: LIMITS.points };
  return points.some(Boolean) ? points : undefined;
}

/** "3" draws three, of which one is needed. "2 of 5" draws five, whichever number comes first. */
function parseDraws(typed = ''): RaceOptions['draws'] | Refusal {
  if (typed.trim() === '') return undefined;
  const numbers = (toLatinDigits(typed).match(/\d+/g) ?? []).map(Number);
  const [amount, choose] = [Math.max(...numbers), numbers.length === 1 ? 1 : Math.min(...numbers)];
  const isValid = numbers.length <= 2 && choose >= 1 && choose <= amount && amount <= MAX_OPTIONS;
  return isValid ? { amount, choose } : { refused: 'bad-draws', text: typed, most: MAX_OPTIONS };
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
