import { findPicked, toPickCode } from '../../engine/choice.js';
import { getSeat } from '../../engine/game.js';
import { isRefusal } from '../../engine/refusal.js';
import type { DailyAttempt } from '../../store/model/daily.js';
import type { Queries } from '../../store/store.js';
import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import type { NoGameHere, Snapshot } from '../play/model.js';
import type { Refusal } from '../refusal.js';
import { allowsGamesIn } from '../server/settings.js';
import { DAY } from '../time.js';
import {
  ensureTodaysDaily,
  isOver,
  isPlayable,
  MAX_TURNS,
  type PlayableDaily,
  toDailyKey,
  toDay,
  toDayView,
} from './day.js';
import type { AttemptView, SharedResult } from './model.js';
import { judgePicks, replayAttempt, scoreAttempt, scoreToTurns } from './progress.js';
import { countMembers, getRank } from './results.js';

// Use cases for playing and sharing the daily.

/** Starts the member's attempt at today's daily, or returns the one they have. */
export async function playDaily(app: App, actor: Actor): Promise<AttemptView> {
  const daily = await ensureTodaysDaily(app, actor);
  const { place, day, guildId } = daily;
  const { userId, name } = actor;
  const known = await app.store.read.dailyAttempts.get(daily, userId);
  const attempt =
    known ??
    (await app.store.write(place, async (queries) => {
      const begun = await queries.dailyAttempts.get(daily, userId);
      if (begun || isOver(daily, app.now())) return begun;
      const fresh = { place, day, guildId, userId, name, picks: [], score: null, endedAt: null, shared: false };
      return advance(queries, daily, fresh, app.now());
    }));
  // Midnight passed while the board was being generated.
  if (!attempt) return playDaily(app, actor);
  return toAttemptView(app, daily, attempt);
}

const isNoGameHere = (outcome: Snapshot | Refusal): outcome is NoGameHere =>
  isRefusal(outcome) && ['no-game', 'event-elsewhere', 'event-is-over'].includes(outcome.refused);

/** Marks a "no game here" refusal if the member is in the middle of their daily, which they may have meant. */
export async function hintAtDaily(app: App, actor: Actor, outcome: Snapshot | Refusal): Promise<Snapshot | Refusal> {
  if (!isNoGameHere(outcome)) return outcome;
  const attempt = await app.store.read.dailyAttempts.get(toDailyKey(actor, toDay(app.now())), actor.userId);
  return attempt?.endedAt === null ? { ...outcome, inDaily: true } : outcome;
}

/** Picks the move with this `code` for throw `number`. A button for any other throw changes nothing and returns the attempt as it is. */
export async function pickDailyMove(
  app: App,
  actor: Actor,
  day: number,
  number: number,
  code: number,
): Promise<AttemptView | Refusal> {
  const daily = await app.store.read.dailies.get(toDailyKey(actor, day));
  if (!isPlayable(daily)) return { refused: 'no-daily' };
  const outcome = await app.store.write(daily.place, async (queries) => {
    const attempt = await queries.dailyAttempts.get(daily, actor.userId);
    if (!attempt) return { refused: 'no-daily' } as const;
    const { turns, choices } = replayAttempt(daily, attempt.picks);
    const now = app.now();
    if (choices && isOver(daily, now)) return { refused: 'daily-over', day } as const;
    if (number !== turns.length + 1 || !findPicked(choices ?? [], code)) return { attempt, outdated: true };
    return { attempt: await advance(queries, daily, { ...attempt, picks: [...attempt.picks, code] }, now) };
  });
  return outcome.refused ? outcome : toAttemptView(app, daily, outcome.attempt, outcome.outdated);
}

/** Plays on to the attempt's next real choice or its end, and stores it. */
async function advance(queries: Queries, daily: PlayableDaily, from: DailyAttempt, now: number): Promise<DailyAttempt> {
  const progress = replayAttempt(daily, from.picks);
  const ended = !progress.choices;
  const picks = progress.turns.map(({ made }) => toPickCode(made));
  const attempt = { ...from, picks, ...(ended && { score: scoreAttempt(progress), endedAt: now }) };
  await queries.dailyAttempts.save(attempt);
  if (ended && attempt.name !== null) await extendStreak(queries, attempt);
  return attempt;
}

async function toAttemptView(
  app: App,
  daily: PlayableDaily,
  attempt: DailyAttempt,
  outdated = false,
): Promise<AttemptView> {
  const { servers, favourites, dailyAttempts, dailyStreaks } = app.store.read;
  const progress = replayAttempt(daily, attempt.picks);
  const { turns, choices, finished } = progress;
  const spoken = (await servers.getSettings(daily.guildId)).style === 'text';
  const shown = { ...toDayView(daily, app.now()), course: daily.puzzle.setup, spoken, turns };
  if (choices) {
    const token = (await favourites.getMany([attempt.userId])).get(attempt.userId) ?? 0;
    const { position } = getSeat(progress.game, 0);
    return { kind: 'open', ...shown, position, choices, token, mostTurns: MAX_TURNS, outdated };
  }
  const scores = await dailyAttempts.countScores(daily);
  const score = scoreAttempt(progress);
  const equals = attempt.name === null ? undefined : scores.find((one) => one.score === score);
  const streak = await dailyStreaks.get(daily.place, attempt.userId);
  return {
    kind: 'ended',
    ...shown,
    finished,
    par: daily.puzzle.bestPicks.length,
    picks: judgePicks(daily, progress),
    standing: equals && { rank: getRank(scores, score), sharedWith: equals.members - 1, of: countMembers(scores) },
    streak: streak?.lastDay === daily.day ? { days: streak.days, best: streak.best } : undefined,
  };
}

/** Adds a completed attempt to the member's streak. A streak has its own row, since old attempts are deleted. */
async function extendStreak({ dailyStreaks }: Queries, attempt: DailyAttempt): Promise<void> {
  const { place, guildId, userId, day } = attempt;
  const before = await dailyStreaks.get(place, userId);
  if (before && before.lastDay >= day) return;
  const days = before?.lastDay === day - 1 ? before.days + 1 : 1;
  await dailyStreaks.save({ place, guildId, userId, lastDay: day, days, best: Math.max(days, before?.best ?? 0) });
}

/** An attempt can be shared once, in a channel where games are allowed or the daily is posted. */
export function shareDaily(app: App, actor: Actor, day: number): Promise<SharedResult | Refusal> {
  const key = toDailyKey(actor, day);
  return app.store.write(key.place, async (queries): Promise<SharedResult | Refusal> => {
    const { dailies, dailyAttempts, dailyStreaks, servers } = queries;
    const daily = await dailies.get(key);
    const attempt = await dailyAttempts.get(key, actor.userId);
    if (!isPlayable(daily) || !attempt) return { refused: 'no-daily' };
    if (attempt.score === null) return { refused: 'daily-unfinished' };
    if (attempt.shared) return { refused: 'daily-shared' };
    const settings = await servers.getSettings(actor.guildId);
    const { dailyChannel, channels = [] } = settings;
    const postedHere = dailyChannel === actor.channelId || dailyChannel === actor.parentId;
    if (!postedHere && !allowsGamesIn(settings, actor))
      return { refused: 'daily-share-elsewhere', channels: [...new Set([dailyChannel ?? [], channels].flat())] };
    await dailyAttempts.save({ ...attempt, shared: true });
    const streak = await dailyStreaks.get(key.place, actor.userId);
    return {
      startsAt: day * DAY,
      name: actor.name,
      turns: scoreToTurns(attempt.score),
      par: daily.puzzle.bestPicks.length,
      costs: judgePicks(daily, replayAttempt(daily, attempt.picks)).map(({ cost }) => cost),
      streak: streak?.lastDay === day ? streak.days : 0,
    };
  });
}
