import { randomUUID } from 'node:crypto';
import { BOARDS } from '../boards/builtin.js';
import type { Board } from '../engine/board.js';
import { act } from '../engine/decide.js';
import type { GameEvent, Rolled } from '../engine/events.js';
import { type Game as EngineGame, fold, newGame, RULES_VERSION, seatOf } from '../engine/game.js';
import type { Step } from '../engine/move.js';
import { parseRecord } from '../records/parse.js';
import { type GameRecord, makeRecord, movesOf, type RecordedMove } from '../records/record.js';
import { type SoundVerdict, verifyRecord } from '../records/verify.js';
import { recordFaultInWords } from '../views/history/record-faults.js';
import { plainLog } from '../views/play/narration.js';
import { type RulesArgument, soundCourse } from './course.js';
import { type Dice, StandardDice } from './dice.js';
import { IllegalArgumentError, IllegalStateError, requireWhole } from './errors.js';
import { Roster } from './roster.js';

export interface GameOptions {
  readonly players: readonly string[];
  /** Default: the classic board. */
  readonly board?: Board;
  /** Default: `classic`. */
  readonly rules?: RulesArgument;
  /** Default: a fair six-sided die. */
  readonly dice?: Dice;
}

export interface PlayedMove extends RecordedMove {
  readonly steps: readonly Step[];
  /** Whether the same player rolls next. */
  readonly again: boolean;
}

/** A game with any board, rules and die. */
export class Game {
  readonly #id = randomUUID();
  readonly #roster: Roster;
  readonly #dice: Dice;
  readonly #game: EngineGame;
  readonly #events: GameEvent[];

  constructor(options: GameOptions) {
    this.#roster = new Roster(options?.players);
    const { board = BOARDS.classic, rules, dice = new StandardDice() } = options;
    if (typeof dice?.roll !== 'function') throw new IllegalArgumentError('A die needs a roll() method.');
    this.#dice = dice;
    this.#game = newGame({
      ...soundCourse(board, rules, dice.weights),
      mode: { kind: 'turns' },
      rulesVersion: RULES_VERSION,
    });
    this.#events = this.#roster.start(this.#game);
  }

  get currentPlayer(): string | null {
    return this.#roster.id(this.#game.state.turn);
  }

  get winner(): string | null {
    return this.#roster.id(this.#game.state.winner);
  }

  get isOver(): boolean {
    return this.#game.state.phase === 'over';
  }

  /** What has happened, a sentence per line. */
  get log(): string[] {
    return plainLog(this.#game.setup, this.#events, this.#roster.ids);
  }

  position(player: string): number {
    return seatOf(this.#game, this.#roster.seat(player)).position;
  }

  /** Throws the die once for the current player. */
  roll(): PlayedMove {
    const { setup, state } = this.#game;
    if (state.turn === null) throw new IllegalStateError(`The game is over: ${this.winner} won.`);
    const roll = this.#dice.roll();
    requireWhole("The die's roll", roll, 1, setup.die.length);
    if (!setup.die[roll - 1])
      throw new IllegalArgumentError(`The die rolled ${roll}, a face to which it gives no weight.`);
    const events = act(this.#game, { type: 'roll', seat: state.turn, roll }) as [Rolled, ...GameEvent[]];
    this.#events.push(...events);
    const [{ steps, again }] = events;
    return { ...(movesOf(events, this.#roster.ids)[0] as RecordedMove), steps: structuredClone(steps), again };
  }

  /** Rolls until the turn passes: more than once after a 6. */
  playTurn(): PlayedMove[] {
    const moves = [this.roll()];
    while (moves.at(-1)?.again) moves.push(this.roll());
    return moves;
  }

  /** Plays on and returns the winner. Throws after `maxRolls` more rolls, since some dice never finish some boards. */
  playToEnd(maxRolls = 1_000_000): string {
    for (let rolls = 0; !this.isOver; rolls++) {
      if (rolls >= maxRolls)
        throw new IllegalStateError(`Nobody has won after ${maxRolls} rolls. Call again to play on.`);
      this.roll();
    }
    return this.winner as string;
  }

  toRecord(): GameRecord {
    return structuredClone(makeRecord({ ...this.#game, id: this.#id }, this.#roster.ids, this.#events));
  }
}

export type Verdict = SoundVerdict | { readonly ok: false; readonly problem: string };

/** Checks a record's moves against the rules, and its rolls against its secret. */
export function verify(record: unknown): Verdict {
  const parsed = parseRecord(record);
  const verdict = 'fault' in parsed ? parsed : verifyRecord(parsed.record);
  return 'fault' in verdict ? { ok: false, problem: recordFaultInWords(verdict.fault) } : verdict;
}

export interface Replay {
  readonly positions: Record<string, number>;
  readonly currentPlayer: string | null;
  readonly winner: string | null;
  readonly log: string[];
}

/** The game as its record tells it, after `rolls` rolls or at its end. It trusts the record: `verify` does not. */
export function replay(record: GameRecord, rolls?: number): Replay {
  const outcome = parseRecord(record);
  if ('fault' in outcome) throw new IllegalArgumentError(recordFaultInWords(outcome.fault));
  const parsed = outcome.record;
  if (rolls !== undefined) requireWhole('rolls', rolls, 0, parsed.moves.length);
  const rollIndexes = parsed.events.flatMap(({ type }, index) => (type === 'rolled' ? [index] : []));
  const events = parsed.events.slice(0, rolls === undefined ? undefined : rollIndexes[rolls]);
  const { seats, state } = fold(parsed, events);
  const id = (seat: number | null) => (seat === null ? null : (parsed.players[seat] as string));
  return {
    positions: Object.fromEntries([...seats].map(([seat, { position }]) => [id(seat), position])),
    currentPlayer: id(state.turn),
    winner: id(state.winner),
    log: plainLog(parsed, events, parsed.players),
  };
}
