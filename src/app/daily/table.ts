import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import { paging } from '../paging.js';
import type { Refusal } from '../refusal.js';
import { dayViewOf, isOver, keyOf } from './day.js';
import type { DailyTable } from './model.js';
import { turnsIn } from './progress.js';

const PAGE = 10;

type Scores = readonly { readonly score: number; readonly members: number }[];

export const totalOf = (scores: Scores): number => scores.reduce((sum, { members }) => sum + members, 0);

/** Equal turns share a rank, whoever was awake first. */
export const rankOf = (scores: Scores, score: number): number => 1 + totalOf(scores.filter((one) => one.score < score));

/** A member who can still play that day learns only how many have. */
export async function dailyTable(app: App, actor: Actor, day: number, wanted = 1): Promise<DailyTable | Refusal> {
  const { dailies, dailyAttempts } = app.store.read;
  const daily = await dailies.get(keyOf(actor, day));
  if (!daily) return { refused: 'no-daily' };
  const now = app.now();
  const scores = await dailyAttempts.scores(daily);
  const table = { ...dayViewOf(daily, now), members: totalOf(scores), dayBefore: await dailies.dayBefore(daily) };
  const ended = isOver(daily, now) || typeof (await dailyAttempts.get(daily, actor.userId))?.score === 'number';
  if (!ended || !daily.puzzle) return table;
  const { page, pages, offset, size } = paging(table.members, PAGE, wanted);
  const items = (await dailyAttempts.page(daily, offset, size)).map(({ userId, name, score }) => ({
    rank: rankOf(scores, score),
    name,
    turns: turnsIn(score),
    own: userId === actor.userId,
  }));
  return { ...table, results: { items, page, pages, par: daily.puzzle.bestPicks.length } };
}
