import { isDeepStrictEqual } from 'node:util';
import { act, toAction } from '../engine/decide.js';
import { type Drew, type GameEvent, isRoll, type Rolled, type Thrown, type TwoDice } from '../engine/events.js';
import { createGame, earnsMoves, type Game, getThrowNumber, type Seat } from '../engine/game.js';
import { isSameItem } from '../engine/items.js';
import { listRerollFaces } from '../engine/race.js';
import { isRefusal } from '../engine/refusal.js';
import type { RecordFault } from './faults.js';
import type { GameRecord, RecordedMove } from './record.js';
import { deriveDice, deriveDraw, deriveGift, deriveParts, deriveReroll, deriveRoll, hashSecret } from './seal.js';

export interface ValidVerdict {
  readonly ok: true;
  readonly rolls: number;
  /** `sealed`: the game is still running, so its secret is unknown. `unproven`: the dice came from elsewhere. */
  readonly dice: 'checked' | 'sealed' | 'unproven';
}

export type RecordVerdict = ValidVerdict | { readonly ok: false; readonly fault: RecordFault };

/** Replays a record from its first event, and reports the first thing in it that is false. */
export function verifyRecord(record: GameRecord): RecordVerdict {
  const game = createGame(record);
  return getVerdict(record, game, checkLog(record, game));
}

/**
 * Combines the log's result with the other checks. A false secret is reported first, since it falsifies the rolls too.
 */
export function getVerdict(record: GameRecord, game: Game, inLog: RecordFault | undefined): RecordVerdict {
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
  if (proof.secret === null || hashSecret(proof.secret) === proof.hash) return undefined;
  return { cause: 'secret-altered' };
}

/** Replays the actions that begin in the first `count` events. The record's lists must start where `game` stands. */
export function checkLog(record: GameRecord, game: Game, count = record.events.length): RecordFault | undefined {
  const { events: eventsBefore, rolls: rollsBefore } = game.state;
  for (let index = 0; index < count; index = game.state.events - eventsBefore) {
    const event = record.events[index] as GameEvent;
    const number = game.state.rolls + 1;
    const move = record.moves[game.state.rolls - rollsBefore];
    const readable = !('dice' in event) || event.dice === undefined || areTwoDice(event.dice);
    const falseFace = readable && checkFaces(record, game, event, move, number);
    if (falseFace) return falseFace;
    const drawer = event.type === 'drew' && game.seats.get(event.seat);
    const due = readable && decideAgain(game, event);
    const inLog = { number: eventsBefore + index + 1, type: event.type };
    if (!due) return isRoll(event) ? { cause: 'move-not-allowed', number } : { cause: 'event-not-allowed', ...inLog };
    if (drawer && !isDrawnBySecret(record, drawer, event, inLog.number))
      return { cause: 'draw-against-secret', number: inLog.number };
    const [first] = due;
    if (first && isRoll(first) && !isGivenBySecret(record, first, inLog.number))
      return { cause: 'gift-against-secret', number };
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
  game: Game,
  event: GameEvent,
  move: RecordedMove | undefined,
  number: number,
): RecordFault | undefined {
  if (event.type !== 'thrown' && !isRoll(event)) return undefined;
  return (
    checkDice(record, game, event, number) ?? checkRoll(record, game, event, isRoll(event) ? move : undefined, number)
  );
}

function decideAgain(game: Game, event: GameEvent): GameEvent[] | undefined {
  const action = toAction(event);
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

const isDrawnBySecret = ({ proof }: GameRecord, seat: Seat, drew: Drew, number: number) =>
  !proof?.secret ||
  String(deriveDraw(proof.secret, number, drew.entropy, seat, drew, drew.tasks.length)) === String(drew.tasks);

const isGivenBySecret = (record: GameRecord, { gift, entropy = '' }: Rolled, number: number) =>
  !gift || !record.proof?.secret || isSameItem(gift, deriveGift(record.proof.secret, number, entropy, record));

const areTwoDice = (dice: unknown): dice is TwoDice =>
  Array.isArray(dice) && dice.length === 2 && dice.every(Number.isInteger);

/** Checks two thrown dice against the secret. `number` is the roll's, from 1. */
function checkDice(
  { proof, die, rules }: GameRecord,
  { state }: Game,
  { dice, entropy = '' }: Thrown | Rolled,
  number: number,
): RecordFault | undefined {
  if (!proof?.secret || rules.throw !== 'pick' || !dice) return undefined;
  const due = deriveDice(proof.secret, getThrowNumber(state), entropy, die);
  const index = ([0, 1] as const).find((index) => dice[index] !== due[index]);
  if (index === undefined) return undefined;
  const which = index === 0 ? 'first' : 'second';
  return { cause: 'die-against-secret', number, which, claimed: dice[index], due: due[index] };
}

function checkRoll(
  { proof, die, rules }: GameRecord,
  game: Game,
  { roll, dice, parts, entropy = '', seat, reroll, boost }: Rolled | Thrown,
  move: RecordedMove | undefined,
  number: number,
): RecordFault | undefined {
  if (roll === undefined) return undefined;
  const picked = rules.throw === 'pick';
  if (picked && dice && !dice.includes(roll)) return { cause: 'pick-of-neither', number, claimed: roll, dice };
  // A throw that waited for a pick was checked when it was made, and the engine holds the move to it.
  const secret = !picked && !boost && !earnsMoves(game.setup) && !game.seats.get(seat)?.thrown && proof?.secret;
  const nth = getThrowNumber(game.state);
  const rerolling = reroll && game.seats.get(seat);
  let due = secret ? deriveRoll(secret, nth, entropy, die) : roll;
  // A reroll must also be the first of its retries that leads elsewhere.
  if (secret && rerolling && due === roll)
    due = deriveReroll(
      secret,
      nth,
      String(entropy).replace(/\+\d+$/, ''),
      die,
      listRerollFaces(game.setup, rerolling),
    ).roll;
  const claimed = [roll, move?.roll ?? due].find((face) => face !== due);
  if (claimed === undefined) {
    const dueParts = secret && deriveParts(secret, nth, entropy, die);
    return dueParts && parts && String(parts) !== String(dueParts)
      ? { cause: 'parts-against-secret', number, due: dueParts }
      : undefined;
  }
  return { cause: secret ? 'roll-against-secret' : 'roll-against-log', number, claimed, due };
}
