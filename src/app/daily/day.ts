import { PUZZLE_DIE } from '../../analysis/puzzle.js';
import type { TwoDice } from '../../engine/events.js';
import { RULES_VERSION } from '../../engine/game.js';
import { deriveDice, hashSecret } from '../../records/seal.js';
import type { Daily, DailyKey, DailyPuzzle } from '../../store/model/daily.js';
import type { Owner } from '../../workers/pool.js';
import type { App } from '../app.js';
import { DAY } from '../time.js';
import type { DayView } from './model.js';

/** An attempt ends after this many throws, wherever it stands. */
export const MOST_TURNS = 30;

export interface PlayableDaily extends Daily {
  readonly puzzle: DailyPuzzle;
}

export const isPlayable = (daily: Daily | undefined): daily is PlayableDaily => Boolean(daily?.puzzle);

export const dayAt = (time: number): number => Math.floor(time / DAY);

/** Such as 2027-01-04. It is the entropy of all that day's dice. */
export const dateOf = (day: number): string => new Date(day * DAY).toISOString().slice(0, 10);

/** A server has one daily for all its channels, and a DM has its own. */
export const keyOf = ({ guildId, channelId }: Owner, day: number): DailyKey => ({ place: guildId ?? channelId, day });

/** `number` counts from 1. */
export const diceOf = ({ secret, day }: Daily, number: number): TwoDice =>
  deriveDice(secret, number, dateOf(day), PUZZLE_DIE);

export const isOver = ({ day }: DailyKey, now: number): boolean => day < dayAt(now);

export const dayViewOf = (daily: Daily, now: number): DayView => ({
  day: daily.day,
  startsAt: daily.day * DAY,
  endsAt: (daily.day + 1) * DAY,
  seal: { hash: hashSecret(daily.secret), secret: isOver(daily, now) ? daily.secret : null },
});

/** The first to ask has it made. All who ask at once get one secret, and so ask for the same job, which runs once. */
export async function todaysDaily(app: App, owner: Owner): Promise<PlayableDaily> {
  const key = keyOf(owner, dayAt(app.now()));
  const sealed =
    (await app.store.read.dailies.get(key)) ??
    (await app.store.write(key.place, ({ dailies }) => dailies.seal(key, owner.guildId, app.newSecret())));
  if (isPlayable(sealed)) return sealed;
  const dice = Array.from({ length: MOST_TURNS }, (_, index) => diceOf(sealed, index + 1));
  const seed = hashSecret(`${sealed.secret}:board`);
  const { course, ...best } = await app.compute(owner, 'makePuzzle', `Daily ${dateOf(key.day)}`, seed, dice);
  const setup = { ...course, mode: { kind: 'turns' }, rulesVersion: RULES_VERSION } as const;
  return app.store.write(key.place, async ({ dailies }) => {
    await dailies.setPuzzle(key, { setup, ...best });
    return (await dailies.get(key)) as PlayableDaily;
  });
}
