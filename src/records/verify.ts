import { isDeepStrictEqual } from 'node:util';
import { act, actionOf } from '../engine/decide.js';
import { type GameEvent, isRoll, type Rolled } from '../engine/events.js';
import { type Game, newGame } from '../engine/game.js';
import { isRefusal } from '../engine/refusal.js';
import type { RecordFault } from './faults.js';
import type { GameRecord, RecordedMove } from './record.js';
import { areTwoDice, checkDice, checkRoll } from './rolls.js';
import { hashOf } from './seal.js';

export interface SoundVerdict {
  readonly ok: true;
  readonly rolls: number;
  /** `sealed`: the game is still running, so its secret is unknown. `unproven`: the dice came from elsewhere. */
  readonly dice: 'checked' | 'sealed' | 'unproven';
}

export type RecordVerdict = SoundVerdict | { readonly ok: false; readonly fault: RecordFault };

/** Plays a record again from its first event, and names the first thing in it that is false. */
export function verifyRecord(record: GameRecord): RecordVerdict {
  const game = newGame(record);
  return verdictOn(record, game, checkLog(record, game));
}

/** Once the whole log has been checked. A false secret comes first, since it makes the rolls look false too. */
export function verdictOn(record: GameRecord, game: Game, inLog: RecordFault | undefined): RecordVerdict {
  const fault = checkSecret(record) ?? inLog ?? checkOutcome(record, game);
  if (fault) return { ok: false, fault };
  return {
    ok: true,
    rolls: game.state.rolls,
    dice: !record.proof ? 'unproven' : record.proof.secret ? 'checked' : 'sealed',
  };
}

function checkSecret({ proof, channelId }: GameRecord): RecordFault | undefined {
  if (!proof) return channelId === null ? undefined : { cause: 'seal-missing' };
  if (proof.secret === null || hashOf(proof.secret) === proof.hash) return undefined;
  return { cause: 'secret-altered' };
}

/** Plays on with the actions that begin in the first `count` events. The record's lists start where `game` stands. */
export function checkLog(record: GameRecord, game: Game, count = record.events.length): RecordFault | undefined {
  const { events: eventsBefore, rolls: rollsBefore } = game.state;
  for (let index = 0; index < count; index = game.state.events - eventsBefore) {
    const event = record.events[index] as GameEvent;
    const number = game.state.rolls + 1;
    const move = record.moves[game.state.rolls - rollsBefore];
    const readable = !('dice' in event) || event.dice === undefined || areTwoDice(event.dice);
    const falseFace = readable && checkFaces(record, event, move, number);
    if (falseFace) return falseFace;
    const due = readable && decideAgain(game, event);
    const inLog = { number: eventsBefore + index + 1, type: event.type };
    if (!due) return isRoll(event) ? { cause: 'move-not-allowed', number } : { cause: 'event-not-allowed', ...inLog };
    const [first] = due;
    const falseMove = first && isRoll(first) && checkMove(record, first, move, number);
    if (falseMove) return falseMove;
    if (!isDeepStrictEqual(due, record.events.slice(index, index + due.length))) {
      return isRoll(event) ? { cause: 'move-against-rules', number } : { cause: 'event-against-rules', ...inLog };
    }
  }
  return undefined;
}

function checkFaces(
  record: GameRecord,
  event: GameEvent,
  move: RecordedMove | undefined,
  number: number,
): RecordFault | undefined {
  if (event.type === 'thrown') return checkDice(record, event, number);
  return isRoll(event) ? (checkDice(record, event, number) ?? checkRoll(record, event, move, number)) : undefined;
}

function decideAgain(game: Game, event: GameEvent): GameEvent[] | undefined {
  const action = actionOf(event);
  try {
    const events = action && act(game, action);
    return isRefusal(events) ? undefined : events;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function checkMove(
  { players }: GameRecord,
  { seat, roll, from, to }: Rolled,
  claimed: RecordedMove | undefined,
  number: number,
): RecordFault | undefined {
  if (!claimed) return { cause: 'move-missing', number };
  if (claimed.player === players[seat] && claimed.from === from && claimed.to === to) return undefined;
  return {
    cause: 'move-altered',
    number,
    roll,
    claimed: { player: claimed.player, from: claimed.from, to: claimed.to },
    due: { player: players[seat], from, to },
  };
}

function checkOutcome({ moves, players, winner, proof }: GameRecord, { state }: Game): RecordFault | undefined {
  if (moves.length > state.rolls) return { cause: 'move-added', rolls: state.rolls };
  if (players.length !== state.seats) return { cause: 'players-altered', seats: state.seats };
  const due = state.winner === null ? null : (players[state.winner] as string);
  if (winner !== due) return { cause: 'winner-altered', due };
  if (proof && state.phase === 'over' && proof.secret === null) return { cause: 'secret-removed' };
  if (proof?.secret && state.phase !== 'over') return { cause: 'end-removed' };
  return undefined;
}
