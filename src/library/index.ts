export { BOARDS } from '../boards/builtin.js';
export type { Board } from '../engine/board.js';
export type { GameEvent } from '../engine/events.js';
export type { Item } from '../engine/items.js';
export type { Step } from '../engine/move.js';
export { PRESETS, type Preset, type Rules } from '../engine/rules.js';
export type { Square } from '../engine/square.js';
export type { GameRecord, RecordedMove } from '../records/record.js';
export type { RulesArgument } from './builder.js';
export { BoardBuilder, freeze, gift, ladder, snake, spring, stop, teleport } from './builder.js';
export {
  CrookedDice,
  createDice,
  DeterministicDice,
  type Dice,
  type Random,
  StandardDice,
  SummedDice,
} from './dice.js';
export type { Fault } from './errors.js';
export { IllegalArgumentError, IllegalStateError, InvalidBoardError } from './errors.js';
export {
  type Choice,
  Game,
  type GameOptions,
  type PlayedMove,
  type Replay,
  replay,
  type Verdict,
  verify,
} from './game.js';
export { SnakesAndLaddersGame } from './simple-game.js';
