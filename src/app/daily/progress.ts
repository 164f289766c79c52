import { computeTurnsAfter, pickBest } from '../../analysis/best-play.js';
import { type Choice, findPicked, listChoices } from '../../engine/choice.js';
import { type Action, act } from '../../engine/decide.js';
import type { GameEvent } from '../../engine/events.js';
import type { Game } from '../../engine/game.js';
import { createGame, getSeat } from '../../engine/game.js';
import { isRefusal } from '../../engine/refusal.js';
import { type GameRecord, makeRecord } from '../../records/record.js';
import { deriveDailyDice, formatDay, MAX_TURNS, type PlayableDaily } from './day.js';
import type { DailyTurn, JudgedPick } from './model.js';

// An attempt is stored as the codes of the moves that were picked. All else comes from replaying those in the engine.

export interface Progress {
  readonly game: Game;
  readonly events: readonly GameEvent[];
  readonly turns: readonly DailyTurn[];
  /** The moves to pick from. Absent once the attempt has ended. */
  readonly choices?: readonly Choice[];
  readonly finished: boolean;
}

/** Replays the picks, and then plays on through every throw that leaves no choice. */
export function replayAttempt(daily: PlayableDaily, picks: readonly number[]): Progress {
  const game = createGame(daily.puzzle.setup);
  const play = (action: Action) => {
    const caused = act(game, action);
    if (isRefusal(caused)) throw new Error(`A stored daily was refused as ${caused.refused}`);
    return caused;
  };
  const events = (['open', 'join', 'start'] as const).flatMap((type) => play({ type }));
  const turns: DailyTurn[] = [];
  while (game.state.phase === 'playing' && turns.length < MAX_TURNS) {
    const from = getSeat(game, 0);
    const dice = deriveDailyDice(daily, turns.length + 1);
    const choices = listChoices(game.setup, from, dice);
    const made = choices.length > 1 ? findPicked(choices, picks[turns.length] ?? 0) : choices[0];
    if (!made) return { game, events, turns, choices, finished: false };
    events.push(
      ...play({ type: 'roll', seat: 0, roll: made.roll, way: made.way, dice, entropy: formatDay(daily.day) }),
    );
    turns.push({ dice, from: from.position, made, choices });
  }
  return { game, events, turns, finished: game.state.phase === 'over' };
}

/** An attempt that did not finish is recorded as stopped. */
export function recordAttempt(daily: PlayableDaily, player: string, picks: readonly number[]): GameRecord {
  const { game, events, finished } = replayAttempt(daily, picks);
  const ending = finished ? [] : (act(game, { type: 'end', how: 'stopped' }) as GameEvent[]);
  const id = `daily-${formatDay(daily.day)}`;
  return makeRecord({ ...game, id, secret: daily.secret }, [player], [...events, ...ending]);
}

/** Lower is better. An attempt that ran out of throws ranks below all that finished. */
export const scoreAttempt = ({ turns, finished }: Progress): number => (finished ? turns.length : MAX_TURNS + 1);

export const scoreToTurns = (score: number): number | null => (score > MAX_TURNS ? null : score);

export function judgePicks({ puzzle: { turnsLeft } }: PlayableDaily, { turns }: Progress): JudgedPick[] {
  return turns
    .filter(({ choices }) => choices.length > 1)
    .map((turn) => {
      const best = pickBest(turnsLeft, turn.choices);
      return { ...turn, best, cost: computeTurnsAfter(turnsLeft, turn.made) - computeTurnsAfter(turnsLeft, best) };
    });
}
