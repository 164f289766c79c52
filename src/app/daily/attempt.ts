import { isRefusal } from '../../engine/refusal.js';
import type { DailyAttempt } from '../../store/model/daily.js';
import type { Queries } from '../../store/store.js';
import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import type { NoGameHere, Snapshot } from '../play/model.js';
import type { Refusal } from '../refusal.js';
import { dayAt, dayViewOf, isOver, isPlayable, keyOf, MOST_TURNS, type PlayableDaily, todaysDaily } from './day.js';
import type { AttemptView } from './model.js';
import { judgePicks, progressOf, scoreOf } from './progress.js';
import { extendStreak } from './streak.js';
import { rankOf, totalOf } from './table.js';

/** Begins the member's attempt at today's daily, or shows it as it stands. */
export async function playDaily(app: App, actor: Actor): Promise<AttemptView> {
  const daily = await todaysDaily(app, actor);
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
  // Midnight passed while the board was being made.
  if (!attempt) return playDaily(app, actor);
  return viewOf(app, daily, attempt);
}

const isNoGameHere = (outcome: Snapshot | Refusal): outcome is NoGameHere =>
  isRefusal(outcome) && ['no-game', 'event-elsewhere', 'event-is-over'].includes(outcome.refused);

/** Someone who asks for a game where there is none, in the middle of their daily, may well mean that. */
export async function orOpenDaily(app: App, actor: Actor, outcome: Snapshot | Refusal): Promise<Snapshot | Refusal> {
  if (!isNoGameHere(outcome)) return outcome;
  const attempt = await app.store.read.dailyAttempts.get(keyOf(actor, dayAt(app.now())), actor.userId);
  return attempt?.endedAt === null ? { ...outcome, inDaily: true } : outcome;
}

/** Takes `face` for throw `number`. A button for any other throw changes nothing, and shows the attempt as it stands. */
export async function pickDailyDie(
  app: App,
  actor: Actor,
  day: number,
  number: number,
  face: number,
): Promise<AttemptView | Refusal> {
  const daily = await app.store.read.dailies.get(keyOf(actor, day));
  if (!isPlayable(daily)) return { refused: 'no-daily' };
  const outcome = await app.store.write(daily.place, async (queries) => {
    const attempt = await queries.dailyAttempts.get(daily, actor.userId);
    if (!attempt) return { refused: 'no-daily' } as const;
    const { turns, dice } = progressOf(daily, attempt.picks);
    const now = app.now();
    if (dice && isOver(daily, now)) return { refused: 'daily-over', day } as const;
    if (number !== turns.length + 1 || !dice?.includes(face)) return { attempt, outdated: true };
    return { attempt: await advance(queries, daily, { ...attempt, picks: [...attempt.picks, face] }, now) };
  });
  return outcome.refused ? outcome : viewOf(app, daily, outcome.attempt, outcome.outdated);
}

/** Stores the attempt at its next question, or at its end. */
async function advance(queries: Queries, daily: PlayableDaily, from: DailyAttempt, now: number): Promise<DailyAttempt> {
  const progress = progressOf(daily, from.picks);
  const ended = !progress.dice;
  const picks = progress.turns.map(({ face }) => face);
  const attempt = { ...from, picks, ...(ended && { score: scoreOf(progress), endedAt: now }) };
  await queries.dailyAttempts.save(attempt);
  if (ended && attempt.name !== null) await extendStreak(queries, attempt);
  return attempt;
}

async function viewOf(app: App, daily: PlayableDaily, attempt: DailyAttempt, outdated = false): Promise<AttemptView> {
  const { servers, favourites, dailyAttempts, dailyStreaks } = app.store.read;
  const progress = progressOf(daily, attempt.picks);
  const { turns, at, dice, finished } = progress;
  const spoken = (await servers.settings(daily.guildId)).style === 'text';
  const shown = { ...dayViewOf(daily, app.now()), course: daily.puzzle.setup, spoken, turns };
  if (dice) {
    const token = (await favourites.of([attempt.userId])).get(attempt.userId) ?? 0;
    return { kind: 'open', ...shown, at, dice, token, mostTurns: MOST_TURNS, outdated };
  }
  const scores = await dailyAttempts.scores(daily);
  const score = scoreOf(progress);
  const equals = attempt.name === null ? undefined : scores.find((one) => one.score === score);
  const streak = await dailyStreaks.get(daily.place, attempt.userId);
  return {
    kind: 'ended',
    ...shown,
    finished,
    par: daily.puzzle.bestPicks.length,
    picks: judgePicks(daily, progress),
    standing: equals && { rank: rankOf(scores, score), sharedWith: equals.members - 1, of: totalOf(scores) },
    streak: streak?.lastDay === daily.day ? { days: streak.days, best: streak.best } : undefined,
  };
}
