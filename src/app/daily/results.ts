import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import { paginate } from '../paging.js';
import type { Refusal } from '../refusal.js';
import { isOver, isPlayable, toDailyKey, toDayView } from './day.js';
import type { DailyRecord, DailyTable } from './model.js';
import { recordAttempt, scoreToTurns } from './progress.js';

// Use cases for a day's leaderboard and record.

const PAGE_SIZE = 10;

type Scores = readonly { readonly score: number; readonly members: number }[];

export const countMembers = (scores: Scores): number => scores.reduce((sum, { members }) => sum + members, 0);

/** Equal scores share a rank, whoever played first. */
export const getRank = (scores: Scores, score: number): number =>
  1 + countMembers(scores.filter((one) => one.score < score));

/** The day's leaderboard. A member who can still play that day sees only how many have played. */
export async function readDailyTable(app: App, actor: Actor, day: number, wanted = 1): Promise<DailyTable | Refusal> {
  const { dailies, dailyAttempts } = app.store.read;
  const daily = await dailies.get(toDailyKey(actor, day));
  if (!daily) return { refused: 'no-daily' };
  const now = app.now();
  const scores = await dailyAttempts.countScores(daily);
  const table = {
    ...toDayView(daily, now),
    members: countMembers(scores),
    dayBefore: await dailies.findDayBefore(daily),
  };
  const ended = isOver(daily, now) || typeof (await dailyAttempts.get(daily, actor.userId))?.score === 'number';
  if (!ended || !daily.puzzle) return table;
  const { page, pages, offset, size } = paginate(table.members, PAGE_SIZE, wanted);
  const items = (await dailyAttempts.listPage(daily, offset, size)).map(({ userId, name, score }) => ({
    rank: getRank(scores, score),
    name,
    turns: scoreToTurns(score),
    own: userId === actor.userId,
  }));
  return { ...table, results: { items, page, pages, par: daily.puzzle.bestPicks.length } };
}

/** Once the day is over, returns the member's attempt as a record, or best play's if they made none. */
export async function readDailyRecord(app: App, actor: Actor, day: number): Promise<DailyRecord | Refusal> {
  const { dailies, dailyAttempts } = app.store.read;
  const daily = await dailies.get(toDailyKey(actor, day));
  if (!isPlayable(daily)) return { refused: 'no-daily' };
  const view = toDayView(daily, app.now());
  if (view.seal.secret === null) return { refused: 'daily-sealed', until: view.endsAt };
  const attempt = await dailyAttempts.get(daily, actor.userId);
  const record = recordAttempt(daily, attempt?.userId ?? 'computer-1', attempt?.picks ?? daily.puzzle.bestPicks);
  return { ...view, record, own: attempt !== undefined };
}
