import { randomUUID } from 'node:crypto';
import { findBestPick, solveBestPlay, type TurnsLeft } from '../analysis/best-play.js';
import { BOARDS } from '../boards/builtin.js';
import type { Board } from '../engine/board.js';
import { act } from '../engine/decide.js';
import { canShow, DIE_LIMITS } from '../engine/die.js';
import type { GameEvent, Rolled, TwoDice } from '../engine/events.js';
import { createGame, type Game as EngineGame, getSeat, RULES_VERSION, replayEvents } from '../engine/game.js';
import { type Course, type MoveStart, move, pickFurthest, type Step } from '../engine/move.js';
import { parseRecord } from '../records/parse.js';
import { type GameRecord, listMoves, makeRecord, type RecordedMove } from '../records/record.js';
import { type ValidVerdict, verifyRecord } from '../records/verify.js';
import { describeRecordFault } from '../views/history/verdict.js';
import { tellPlainLog } from '../views/play/narration.js';
import { type RulesArgument, validateCourse } from './builder.js';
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
  /** Under `throw: 'pick'`: the two of which `roll` was picked. */
  readonly dice?: TwoDice;
  /** With a sum of dice: the face of each. */
  readonly parts?: readonly number[];
  /** The players whom it sent back to the start, if any. */
  readonly bumped?: readonly string[];
}

/** Where one of two thrown dice would lead. */
export type Choice = Pick<PlayedMove, 'roll' | 'to' | 'steps' | 'again'>;

/** A game with any board, rules and die. */
export class Game {
  readonly #id = randomUUID();
  readonly #roster: Roster;
  readonly #dice: Dice;
  readonly #game: EngineGame;
  readonly #events: GameEvent[];
  readonly #bestDie: (from: MoveStart, dice: TwoDice) => number;

  constructor(options: GameOptions) {
    this.#roster = new Roster(options?.players);
    const { board = BOARDS.classic, rules, dice = new StandardDice() } = options;
    if (typeof dice?.roll !== 'function') throw new IllegalArgumentError('A die needs a roll() method.');
    this.#dice = dice;
    this.#game = createGame({
      ...validateCourse(board, rules, dice.weights),
      mode: { kind: 'turns' },
      rulesVersion: RULES_VERSION,
    });
    this.#events = this.#roster.start(this.#game);
    this.#bestDie = createDiePicker(this.#game.setup);
  }

  get currentPlayer(): string | null {
    return this.#roster.getId(this.#game.state.turn);
  }

  get winner(): string | null {
    return this.#roster.getId(this.#game.state.winner);
  }

  get isOver(): boolean {
    return this.#game.state.phase === 'over';
  }

  /** What has happened, a sentence per line. */
  get log(): string[] {
    return tellPlainLog(this.#game.setup, this.#events, this.#roster.ids);
  }

  position(player: string): number {
    return getSeat(this.#game, this.#roster.getSeat(player)).position;
  }

  /** Rolls once for the current player. Of two dice, thrown now or by `throwDice`, it picks the better. */
  roll(): PlayedMove {
    const seat = this.#getCurrentSeat();
    if (this.#game.setup.rules.throw !== 'pick') return this.#play(seat, this.#throwDie());
    const dice = this.#game.state.thrown?.dice ?? [this.#throwDie(), this.#throwDie()];
    return this.#play(seat, this.#bestDie(getSeat(this.#game, seat), dice), dice);
  }

  /** Under `throw: 'pick'`: throws two dice, and says where each leads. Until one is picked, it gives the same two. */
  throwDice(): [Choice, Choice] {
    const seat = this.#getCurrentSeat();
    const { setup, state } = this.#game;
    if (setup.rules.throw !== 'pick')
      throw new IllegalStateError("These rules have one die. Call roll(), or play with the rule throw: 'pick'.");
    const dice = state.thrown?.dice ?? [this.#throwDie(), this.#throwDie()];
    if (!state.thrown) this.#events.push(...(act(this.#game, { type: 'thrown', seat, dice }) as GameEvent[]));
    const toChoice = (roll: number) => {
      const { to, steps, again } = move(setup, getSeat(this.#game, seat), roll);
      return { roll, to, steps, again };
    };
    return [toChoice(dice[0]), toChoice(dice[1])];
  }

  /** Moves by one of the faces that `throwDice` gave. */
  pick(roll: number): PlayedMove {
    const seat = this.#getCurrentSeat();
    const dice = this.#game.state.thrown?.dice;
    if (!dice) throw new IllegalStateError('There are no dice to pick from. Call throwDice() first.');
    if (!dice.includes(roll))
      throw new IllegalArgumentError(`The dice show ${dice.join(' and ')}, not ${String(roll)}. Pick one of them.`);
    return this.#play(seat, roll, dice);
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

  #getCurrentSeat(): number {
    const { turn } = this.#game.state;
    if (turn === null) throw new IllegalStateError(`The game is over: ${this.winner} won.`);
    return turn;
  }

  #throwDie(): number {
    const { die } = this.#game.setup;
    const roll = this.#dice.roll();
    requireWhole("The die's roll", roll, 1, die.length);
    if (!die[roll - 1]) throw new IllegalArgumentError(`The die rolled ${roll}, a face to which it gives no weight.`);
    return roll;
  }

  #play(seat: number, roll: number, dice?: TwoDice): PlayedMove {
    const parts = dice ? undefined : this.#dice.parts && [...this.#dice.parts];
    if (parts && !canShow(this.#game.setup.die, parts, roll))
      throw new IllegalArgumentError(`The dice cannot show ${parts.join(' and ')} for a roll of ${roll}.`);
    const events = act(this.#game, { type: 'roll', seat, roll, dice, parts }) as [Rolled, ...GameEvent[]];
    this.#events.push(...events);
    const [{ steps, again, bumped }] = events;
    return {
      ...(listMoves(events, this.#roster.ids)[0] as RecordedMove),
      steps: structuredClone(steps),
      again,
      ...(dice && { dice: [...dice] }),
      ...(parts && { parts: [...parts] }),
      ...(bumped && { bumped: bumped.map((other) => this.#roster.getId(other) as string) }),
    };
  }
}

export type Verdict = ValidVerdict | { readonly ok: false; readonly problem: string };

/** Checks a record's moves against the rules, and its rolls against its secret. */
export function verify(record: unknown): Verdict {
  const parsed = parseRecord(record);
  const verdict = 'fault' in parsed ? parsed : verifyRecord(parsed.record);
  return 'fault' in verdict ? { ok: false, problem: describeRecordFault(verdict.fault) } : verdict;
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
  if ('fault' in outcome) throw new IllegalArgumentError(describeRecordFault(outcome.fault));
  const parsed = outcome.record;
  if (rolls !== undefined) requireWhole('rolls', rolls, 0, parsed.moves.length);
  const rollIndexes = parsed.events.flatMap(({ type }, index) => (type === 'rolled' ? [index] : []));
  const events = parsed.events.slice(0, rolls === undefined ? undefined : rollIndexes[rolls]);
  const { seats, state } = replayEvents(parsed, events);
  const id = (seat: number | null) => (seat === null ? null : (parsed.players[seat] as string));
  return {
    positions: Object.fromEntries([...seats].map(([seat, { position }]) => [id(seat), position])),
    currentPlayer: id(state.turn),
    winner: id(state.winner),
    log: tellPlainLog(parsed, events, parsed.players),
  };
}

/** Solving best play takes memory that grows with the square of the board's size. */
const MAX_SOLVED_SIZE = 2000;

/** Returns a function that picks the better of two dice. Best play is solved lazily, at the first pick. */
export function createDiePicker(course: Course): (from: MoveStart, dice: TwoDice) => number {
  if (course.board.size > MAX_SOLVED_SIZE || course.die.length > DIE_LIMITS.sum)
    return (from, dice) => pickFurthest(course, from, dice);
  let turnsLeft: TurnsLeft | undefined;
  return (from, dice) => {
    turnsLeft ??= solveBestPlay(course);
    return findBestPick(course, turnsLeft, from, dice);
  };
}
