import { PUZZLE_DIE } from '../../analysis/puzzle.js';
import type { TwoDice } from '../../engine/events.js';
import { RULES_VERSION } from '../../engine/game.js';
import { deriveDice, hashSecret } from '../../records/seal.js';
import type { Daily, DailyKey, DailyPuzzle } from '../../store/model/daily.js';
import type { Owner } from '../../workers/pool.js';
import type { App } from '../app.js';
import { DAY } from '../time.js';
import type { DayView } from './model.js';

// The daily puzzle: one board and one sequence of dice for each server and UTC day.

/** An attempt ends after this many throws, finished or not. */
export const MAX_TURNS = 30;

export interface PlayableDaily extends Daily {
  readonly puzzle: DailyPuzzle;
}

export const isPlayable = (daily: Daily | undefined): daily is PlayableDaily => Boolean(daily?.puzzle);

export const toDay = (time: number): number => Math.floor(time / DAY);

/** Such as "2027-01-04". It is also the entropy for that day's dice. */
export const formatDay = (day: number): string => new Date(day * DAY).toISOString().slice(0, 10);

/** The board has a fork on Wednesdays and Saturdays. */
const isForkDay = (day: number) => [3, 6].includes(new Date(day * DAY).getUTCDay());

/** A server has one daily for all its channels, and a DM has its own. */
export const toDailyKey = ({ guildId, channelId }: Owner, day: number): DailyKey => ({
  place: guildId ?? channelId,
  day,
});

/** `number` counts from 1. */
export const deriveDailyDice = ({ secret, day }: Daily, number: number): TwoDice =>
  deriveDice(secret, number, formatDay(day), PUZZLE_DIE);

export const isOver = ({ day }: DailyKey, now: number): boolean => day < toDay(now);

export const toDayView = (daily: Daily, now: number): DayView => ({
  day: daily.day,
  startsAt: daily.day * DAY,
  endsAt: (daily.day + 1) * DAY,
  seal: { hash: hashSecret(daily.secret), secret: isOver(daily, now) ? daily.secret : null },
});

/**
 * Generates the board on first use. Concurrent callers share one secret, so they request the same job, which runs once.
 */
export async function ensureTodaysDaily(app: App, owner: Owner): Promise<PlayableDaily> {
  const key = toDailyKey(owner, toDay(app.now()));
  const sealed =
    (await app.store.read.dailies.get(key)) ??
    (await app.store.write(key.place, ({ dailies }) => dailies.seal(key, owner.guildId, app.createSecret())));
  if (isPlayable(sealed)) return sealed;
  const dice = Array.from({ length: MAX_TURNS }, (_, index) => deriveDailyDice(sealed, index + 1));
  const name = `Daily ${formatDay(key.day)}`;
  const seed = hashSecret(`${sealed.secret}:board`);
  const { course, ...best } = await app.compute(owner, 'makePuzzle', name, seed, dice, isForkDay(key.day));
  const setup = { ...course, mode: { kind: 'turns' }, rulesVersion: RULES_VERSION } as const;
  return app.store.write(key.place, async ({ dailies }) => {
    await dailies.setPuzzle(key, { setup, ...best });
    return (await dailies.get(key)) as PlayableDaily;
  });
}
