import { isDeepStrictEqual } from 'node:util';
import { act, actionOf } from '../engine/decide.js';
import { type GameEvent, isRoll, type Rolled } from '../engine/events.js';
import { type Game, newGame } from '../engine/game.js';
import { isRefusal } from '../engine/refusal.js';
import type { GameRecord } from './record.js';
import { deriveRoll, hashOf } from './seal.js';

export type Verdict =
  | {
      readonly ok: true;
      readonly rolls: number;
      /** `sealed`: the game is still running, so its secret is unknown. `unproven`: the dice came from elsewhere. */
      readonly dice: 'checked' | 'sealed' | 'unproven';
    }
  | { readonly ok: false; readonly problem: string };

/** Plays a record again from its first event, and names the first thing in it that is false. */
export function verifyRecord(record: GameRecord): Verdict {
  const game = newGame(record);
  const problem = checkSecret(record) ?? checkLog(record, game) ?? checkOutcome(record, game);
  if (problem) return { ok: false, problem };
  return {
    ok: true,
    rolls: game.state.rolls,
    dice: !record.proof ? 'unproven' : record.proof.secret ? 'checked' : 'sealed',
  };
}

function checkSecret({ proof, channelId }: GameRecord): string | undefined {
  if (!proof) return channelId === null ? undefined : 'The proof is missing: every game played in Discord has one.';
  if (proof.secret === null || hashOf(proof.secret) === proof.hash) return undefined;
  return 'The secret was altered: it does not match the published hash.';
}

function checkLog(record: GameRecord, game: Game): string | undefined {
  for (let index = 0; index < record.events.length; index = game.state.events) {
    const event = record.events[index] as GameEvent;
    const number = game.state.rolls + 1;
    const falseRoll = isRoll(event) && checkRoll(record, event, number);
    if (falseRoll) return falseRoll;
    const due = decideAgain(game, event);
    const name = isRoll(event) ? `Move ${number}` : `Event ${index + 1} (${event.type})`;
    if (!due) return `${name} was altered: the rules do not allow it at that point.`;
    const [first] = due;
    const falseMove = first && isRoll(first) && checkMove(record, first, number);
    if (falseMove) return falseMove;
    if (!isDeepStrictEqual(due, record.events.slice(index, index + due.length))) {
      return `${name} was altered: the log differs from what the rules give.`;
    }
  }
  return undefined;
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

function checkRoll({ proof, die, moves }: GameRecord, event: Rolled, number: number): string | undefined {
  const due = proof?.secret ? deriveRoll(proof.secret, number, event.entropy ?? '', die) : event.roll;
  const claimed = [event.roll, moves[number - 1]?.roll ?? due].find((roll) => roll !== due);
  if (claimed === undefined) return undefined;
  return `Roll ${number} was altered: the record says ${claimed}, but the ${proof?.secret ? 'secret' : 'log'} gives ${due}.`;
}

function checkMove(
  { moves, players }: GameRecord,
  { seat, roll, from, to }: Rolled,
  number: number,
): string | undefined {
  const claimed = moves[number - 1];
  if (!claimed) return `Move ${number} is missing from the list of moves.`;
  if (claimed.player === players[seat] && claimed.from === from && claimed.to === to) return undefined;
  return (
    `Move ${number} was altered: the record takes ${JSON.stringify(claimed.player)} from ${claimed.from} to ${claimed.to}, ` +
    `but a ${roll} takes ${JSON.stringify(players[seat])} from ${from} to ${to}.`
  );
}

function checkOutcome({ moves, players, winner, proof }: GameRecord, { state }: Game): string | undefined {
  if (moves.length > state.rolls) return `Move ${state.rolls + 1} was added: the log has only ${state.rolls} rolls.`;
  if (players.length !== state.seats) return `The players were altered: the log seats ${state.seats}.`;
  const due = state.winner === null ? null : players[state.winner];
  if (winner !== due) return `The winner was altered: the log gives ${JSON.stringify(due)}.`;
  if (proof && state.phase === 'over' && proof.secret === null)
    return 'The secret was removed: a finished game reveals it.';
  if (proof?.secret && state.phase !== 'over')
    return 'The end of the log was removed: only a finished game reveals its secret.';
  return undefined;
}
