import { costOf } from '../../analysis/best-play.js';
import type { TwoDice } from '../../engine/events.js';
import { haveSameOutcome, type MoveStart, move } from '../../engine/move.js';
import { diceOf, MOST_TURNS, type PlayableDaily } from './day.js';
import type { DailyTurn, JudgedPick } from './model.js';

export interface Progress {
  readonly turns: readonly DailyTurn[];
  readonly at: MoveStart;
  /** The dice to pick from. Absent once the attempt has ended. */
  readonly dice?: TwoDice;
  readonly finished: boolean;
}

/** Plays the faces that were taken, and then on through every throw that leaves no choice. */
export function progressOf(daily: PlayableDaily, picks: readonly number[]): Progress {
  const { setup } = daily.puzzle;
  const turns: DailyTurn[] = [];
  let at: MoveStart = { position: 0, sixes: 0 };
  while (at.position < setup.board.size && turns.length < MOST_TURNS) {
    const dice = diceOf(daily, turns.length + 1);
    const asked = !haveSameOutcome(move(setup, at, dice[0]), move(setup, at, dice[1]));
    const face = picks[turns.length] ?? (asked ? undefined : dice[0]);
    if (face === undefined) return { turns, at, dice, finished: false };
    const { to, sixes } = move(setup, at, face);
    turns.push({ dice, face, from: at, to, asked });
    at = { position: to, sixes };
  }
  return { turns, at, finished: at.position === setup.board.size };
}

/** Lower is better. Whoever ran out of throws comes after all who finished. */
export const scoreOf = ({ turns, finished }: Progress): number => (finished ? turns.length : MOST_TURNS + 1);

export const turnsIn = (score: number): number | null => (score > MOST_TURNS ? null : score);

export function judgePicks({ puzzle: { setup, turnsLeft } }: PlayableDaily, { turns }: Progress): JudgedPick[] {
  return turns
    .filter(({ asked }) => asked)
    .map((turn) => {
      const cost = (face: number) => costOf(setup, turnsLeft, turn.from, face);
      return { ...turn, cost: cost(turn.face) - Math.min(...turn.dice.map(cost)) };
    });
}
