import { randomUUID } from 'node:crypto';
import { pickBest, solveBestPlay, type TurnsLeft } from '../analysis/best-play.js';
import { chooseItem } from '../analysis/item-play.js';
import { BOARDS } from '../boards/builtin.js';
import type { Board } from '../engine/board.js';
import {
  type Choice as EngineChoice,
  listChoices,
  listSeatChoices,
  listThrownFaces,
  type Picked,
  pickFurthest,
} from '../engine/choice.js';
import { act } from '../engine/decide.js';
import { canShow, DIE_LIMITS, pickFace, sumWeights } from '../engine/die.js';
import type { GameEvent, Rolled, Throw, TwoDice } from '../engine/events.js';
import { createGame, type Game as EngineGame, getSeat, RULES_VERSION, replayEvents } from '../engine/game.js';
import { getGiftDie, hasGifts, type Item, needsTarget, toGift } from '../engine/items.js';
import type { Course, Step } from '../engine/move.js';
import { refuseItem } from '../engine/plays.js';
import { isRefusal } from '../engine/refusal.js';
import { parseRecord } from '../records/parse.js';
import { type GameRecord, listMoves, makeRecord, type RecordedMove } from '../records/record.js';
import { type ValidVerdict, verifyRecord } from '../records/verify.js';
import { describeRecordFault } from '../views/history/verdict.js';
import { tellPlainLog } from '../views/play/narration.js';
import { type RulesArgument, validateCourse } from './builder.js';
import { type Dice, drawSecureRandom, type Random, StandardDice } from './dice.js';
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
  /** What gifts are drawn from. Default: the system's secure source. */
  readonly random?: Random;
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
  /** The item that it found. */
  readonly gift?: Item;
  /** No die was rolled: it was a boost of `roll` squares. */
  readonly boost?: true;
}

/** A move that a throw allows. */
export interface Choice extends Pick<PlayedMove, 'roll' | 'to' | 'steps' | 'again'> {
  /** Set if a fork gives that roll several moves: which of them, from 0. */
  readonly way?: number;
}

const toChoice = ({ roll, way, to, steps, again }: EngineChoice): Choice => ({
  roll,
  ...(way !== undefined && { way }),
  to,
  steps,
  again,
});

/** A game with any board, rules and die. */
export class Game {
  readonly #id = randomUUID();
  readonly #roster: Roster;
  readonly #dice: Dice;
  readonly #random: Random;
  readonly #game: EngineGame;
  readonly #events: GameEvent[];
  readonly #pickBest: ReturnType<typeof createPicker>;

  constructor(options: GameOptions) {
    this.#roster = new Roster(options?.players);
    const { board = BOARDS.classic, rules, dice = new StandardDice() } = options;
    if (typeof dice?.roll !== 'function') throw new IllegalArgumentError('A die needs a roll() method.');
    this.#dice = dice;
    this.#random = options.random ?? drawSecureRandom;
    this.#game = createGame({
      ...validateCourse(board, rules, dice.weights),
      mode: { kind: 'turns' },
      rulesVersion: RULES_VERSION,
    });
    this.#events = this.#roster.start(this.#game);
    this.#pickBest = createPicker(this.#game.setup);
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

  items(player: string): Item[] {
    return structuredClone([...(getSeat(this.#game, this.#roster.getSeat(player)).items ?? [])]);
  }

  /** Plays one of the current player's items before their roll. A boost takes its best way, and returns its move. */
  use(kind: Item['kind'], target?: string): PlayedMove | undefined {
    const seat = this.#getCurrentSeat();
    const player = getSeat(this.#game, seat);
    const item = player.items?.find((held) => held.kind === kind);
    if (!item || kind === 'shield')
      throw new IllegalArgumentError(`${this.currentPlayer} has no ${String(kind)} to play. A shield works by itself.`);
    if (refuseItem(this.#game, player, item))
      throw new IllegalStateError('One item can be played before each roll, and none once the dice are thrown.');
    if (!needsTarget(item)) {
      const boost: Throw = { roll: item.squares, boost: true };
      return this.#play(seat, boost, this.#pickBest(listSeatChoices(this.#game.setup, player, boost)));
    }
    const events = act(this.#game, { type: 'played', seat, item, target: this.#roster.getSeat(target as string) });
    if (isRefusal(events)) throw new IllegalArgumentError(`A ${kind} would not move ${target}. Name another player.`);
    this.#events.push(...events);
    return undefined;
  }

  /** Rolls once for the current player, or uses the throw that is waiting. Of several moves it makes the best. */
  roll(): PlayedMove {
    const [seat, thrown] = this.#getThrow();
    return this.#play(seat, thrown, this.#pickBest(this.#listMoves(seat, listThrownFaces(thrown))));
  }

  /** Throws for the current player, and lists the different moves. Until one is picked, it gives the same. */
  choices(): Choice[] {
    const [seat, thrown] = this.#keepThrow();
    return this.#listMoves(seat, listThrownFaces(thrown)).map(toChoice);
  }

  /** Under `throw: 'pick'`: throws two dice, and says where each leads at best. Until one is picked, it gives the same two. */
  throwDice(): [Choice, Choice] {
    this.#getCurrentSeat();
    if (this.#game.setup.rules.throw !== 'pick')
      throw new IllegalStateError("These rules have one die. Call roll(), or play with the rule throw: 'pick'.");
    const [seat, thrown] = this.#keepThrow();
    return listThrownFaces(thrown).map((face) => toChoice(this.#pickBest(this.#listMoves(seat, [face])))) as [
      Choice,
      Choice,
    ];
  }

  /** Makes one of the moves that `choices` gave. Given only a face, it takes that face's best way. */
  pick(choice: number | Pick<Choice, 'roll' | 'way'>): PlayedMove {
    const seat = this.#getCurrentSeat();
    const { thrown } = getSeat(this.#game, seat);
    if (!thrown) throw new IllegalStateError('There are no dice to pick from. Call throwDice() or choices() first.');
    const { roll, way } = typeof choice === 'object' && choice ? choice : { roll: choice, way: undefined };
    const faces = listThrownFaces(thrown);
    if (!faces.includes(roll))
      throw new IllegalArgumentError(`The dice show ${faces.join(' and ')}, not ${String(roll)}. Pick one of them.`);
    const moves = this.#listMoves(seat, [roll]).filter((made) => way === undefined || made.way === way);
    if (moves.length === 0) throw new IllegalArgumentError(`A ${roll} has no way ${way}. Pick one of choices().`);
    return this.#play(seat, thrown, this.#pickBest(moves));
  }

  /** Plays as a computer player would until the turn passes: with items, and more than one roll after a 6. */
  playTurn(): PlayedMove[] {
    const moves = [this.#moveAsComputer()];
    while (moves.at(-1)?.again) moves.push(this.#moveAsComputer());
    return moves;
  }

  /** Plays on and returns the winner. Throws after `maxRolls` more rolls, since some dice never finish some boards. */
  playToEnd(maxRolls = 1_000_000): string {
    for (let rolls = 0; !this.isOver; rolls++) {
      if (rolls >= maxRolls)
        throw new IllegalStateError(`Nobody has won after ${maxRolls} rolls. Call again to play on.`);
      this.#moveAsComputer();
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

  #moveAsComputer(): PlayedMove {
    const { item, target } = chooseItem(this.#game, this.#getCurrentSeat()) ?? {};
    return (item && this.use(item.kind, this.#roster.getId(target ?? null) ?? undefined)) ?? this.roll();
  }

  #drawGift(): Item | undefined {
    const { setup } = this.#game;
    const die = hasGifts(setup) && getGiftDie(setup);
    return die ? toGift(pickFace(die, this.#random() * sumWeights(die))) : undefined;
  }

  #throwDie(): number {
    const { die } = this.#game.setup;
    const roll = this.#dice.roll();
    requireWhole("The die's roll", roll, 1, die.length);
    if (!die[roll - 1]) throw new IllegalArgumentError(`The die rolled ${roll}, a face to which it gives no weight.`);
    return roll;
  }

  /** The current seat, with the throw that is waiting or else a new one. */
  #getThrow(): [seat: number, thrown: Throw] {
    const seat = this.#getCurrentSeat();
    const { rules, die } = this.#game.setup;
    const { thrown } = getSeat(this.#game, seat);
    if (thrown) return [seat, thrown];
    if (rules.throw === 'pick') return [seat, { dice: [this.#throwDie(), this.#throwDie()] }];
    const roll = this.#throwDie();
    const parts = this.#dice.parts && [...this.#dice.parts];
    if (parts && !canShow(die, parts, roll))
      throw new IllegalArgumentError(`The dice cannot show ${parts.join(' and ')} for a roll of ${roll}.`);
    return [seat, { roll, parts }];
  }

  /** Like `#getThrow`, and logs a new throw so that it waits for its pick. */
  #keepThrow(): [seat: number, thrown: Throw] {
    const [seat, thrown] = this.#getThrow();
    if (!getSeat(this.#game, seat).thrown)
      this.#events.push(...(act(this.#game, { type: 'thrown', seat, ...thrown }) as GameEvent[]));
    return [seat, thrown];
  }

  #listMoves(seat: number, faces: readonly number[]): EngineChoice[] {
    return listChoices(this.#game.setup, getSeat(this.#game, seat), faces);
  }

  #play(seat: number, thrown: Throw, { roll, way }: Picked): PlayedMove {
    const { dice, parts } = thrown;
    const events = act(this.#game, { type: 'roll', seat, ...thrown, roll, way, gift: this.#drawGift() }) as [
      Rolled,
      ...GameEvent[],
    ];
    this.#events.push(...events);
    const [{ steps, again, bumped, gift, boost }] = events;
    return {
      ...(listMoves(events, this.#roster.ids)[0] as RecordedMove),
      steps: structuredClone(steps),
      again,
      ...(dice && { dice: [...dice] }),
      ...(parts && { parts: [...parts] }),
      ...(gift && { gift: { ...gift } }),
      ...(boost && { boost }),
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

/** Returns a function that picks the best of several moves. Best play is solved lazily, at the first real pick. */
export function createPicker(course: Course): (choices: readonly EngineChoice[]) => EngineChoice {
  const isSolvable = course.board.size <= MAX_SOLVED_SIZE && course.die.length <= DIE_LIMITS.sum;
  let turnsLeft: TurnsLeft | undefined;
  return (choices) => {
    if (choices.length === 1 || !isSolvable) return pickFurthest(course, choices);
    turnsLeft ??= solveBestPlay(course);
    return pickBest(turnsLeft, choices);
  };
}
