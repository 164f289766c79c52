import { type Action, act } from '../../engine/decide.js';
import { createGame } from '../../engine/game.js';
import { isRefusal } from '../../engine/refusal.js';
import { type GameRecord, makeRecord } from '../../records/record.js';
import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import type { Refusal } from '../refusal.js';
import { dateOf, dayViewOf, diceOf, isPlayable, keyOf, type PlayableDaily } from './day.js';
import type { DailyRecord } from './model.js';

/** Once the day is over: the member's attempt as an ordinary record, or best play's if they made none. */
export async function dailyRecord(app: App, actor: Actor, day: number): Promise<DailyRecord | Refusal> {
  const { dailies, dailyAttempts } = app.store.read;
  const daily = await dailies.get(keyOf(actor, day));
  if (!isPlayable(daily)) return { refused: 'no-daily' };
  const view = dayViewOf(daily, app.now());
  if (view.seal.secret === null) return { refused: 'daily-sealed', until: view.endsAt };
  const attempt = await dailyAttempts.get(daily, actor.userId);
  const record = recordOf(daily, attempt?.userId ?? 'computer-1', attempt?.picks ?? daily.puzzle.bestPicks);
  return { ...view, record, own: attempt !== undefined };
}

function recordOf(daily: PlayableDaily, player: string, picks: readonly number[]): GameRecord {
  const game = createGame(daily.puzzle.setup);
  const entropy = dateOf(daily.day);
  const play = (action: Action) => {
    const events = act(game, action);
    if (isRefusal(events)) throw new Error(`A stored daily was refused as ${events.refused}`);
    return events;
  };
  const events = [
    ...(['open', 'join', 'start'] as const).flatMap((type) => play({ type })),
    ...picks.flatMap((roll, index) => play({ type: 'roll', seat: 0, roll, dice: diceOf(daily, index + 1), entropy })),
  ];
  if (game.state.phase !== 'over') events.push(...play({ type: 'end', how: 'stopped' }));
  return makeRecord({ ...game, id: `daily-${entropy}`, secret: daily.secret }, [player], events);
}
