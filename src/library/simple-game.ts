import { act } from '../engine/decide.js';
import { DICE } from '../engine/die.js';
import { createGame, type Game, getSeat } from '../engine/game.js';
import { PRESETS } from '../engine/rules.js';
import type { Square } from '../engine/square.js';
import { IllegalStateError, requireWhole } from './errors.js';
import { Roster } from './roster.js';

/**
 * The smallest way to play: `cascade` rules, and the caller throws the die. It checks only each jump's own bounds, so a
 * square may hold a ladder and a snake (the ladder is taken), and a second ladder or snake replaces the first.
 */
export class SnakesAndLaddersGame {
  readonly #roster: Roster;
  readonly #ladders = new Map<number, Square>();
  readonly #snakes = new Map<number, Square>();
  #game: Game;
  #boardChanged = false;

  constructor(boardSize: number, playerIds: readonly string[]) {
    requireWhole('boardSize', boardSize, 2);
    this.#roster = new Roster(playerIds);
    const board = { name: 'Board', size: boardSize, squares: [] };
    this.#game = createGame({ board, rules: PRESETS.cascade, die: DICE.standard, mode: { kind: 'turns' } });
    this.#roster.start(this.#game);
  }

  addLadder(bottom: number, top: number): void {
    requireWhole('bottom', bottom, 1, this.#game.setup.board.size - 2);
    requireWhole('top', top, bottom + 1, this.#game.setup.board.size - 1);
    this.#ladders.set(bottom, { kind: 'ladder', at: bottom, to: top });
    this.#boardChanged = true;
  }

  addSnake(head: number, tail: number): void {
    requireWhole('head', head, 2, this.#game.setup.board.size - 1);
    requireWhole('tail', tail, 1, head - 1);
    this.#snakes.set(head, { kind: 'snake', at: head, to: tail });
    this.#boardChanged = true;
  }

  /** Moves the current player and returns their new position. */
  rollAndMove(diceRoll: number): number {
    const { setup, state } = this.#game;
    const seat = state.turn;
    if (seat === null) throw new IllegalStateError(`The game is over: ${this.getWinner()} won.`);
    requireWhole('diceRoll', diceRoll, 1, 6);
    if (this.#boardChanged) {
      const squares = [...this.#ladders.values(), ...this.#snakes.values()];
      this.#game = { ...this.#game, setup: { ...setup, board: { ...setup.board, squares } } };
      this.#boardChanged = false;
    }
    act(this.#game, { type: 'roll', seat, roll: diceRoll });
    return getSeat(this.#game, seat).position;
  }

  getPosition(playerId: string): number {
    return getSeat(this.#game, this.#roster.getSeat(playerId)).position;
  }

  /** Null once the game is over. */
  getCurrentPlayer(): string | null {
    return this.#roster.getId(this.#game.state.turn);
  }

  /** Null until the game is over. */
  getWinner(): string | null {
    return this.#roster.getId(this.#game.state.winner);
  }

  isGameOver(): boolean {
    return this.#game.state.phase === 'over';
  }
}
