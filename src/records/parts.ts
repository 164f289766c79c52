import type { GameEvent } from '../engine/events.js';
import { type Game, newGame } from '../engine/game.js';
import type { RecordFault } from './faults.js';
import { type GameRecord, movesOf } from './record.js';
import { checkLog, type RecordVerdict, verdictOn } from './verify.js';

// Checks a record and writes its file a part of the log at a time, so that a long log is only ever whole as that file.

/** A record whose moves and events are still to come. */
export type RecordHead = Omit<GameRecord, 'moves' | 'events'>;

/** How far the check has come. */
export interface Progress {
  readonly game: Game;
  readonly fault?: RecordFault;
}

/** The items of a record's two lists, as JSON without the brackets. */
export interface WrittenPart {
  readonly moves: Uint8Array;
  readonly events: Uint8Array;
}

/** More events than one action makes. */
const OVERLAP = 20;

const bytesOf = (text: string) => new TextEncoder().encode(text);
const itemsOf = (list: readonly unknown[]) => bytesOf(JSON.stringify(list).slice(1, -1));

/** Takes all of the last part. Of another it leaves a few events for the next, since an action's must stay together. */
export function takePart(
  head: RecordHead,
  { game, fault }: Progress = { game: newGame(head) },
  events: readonly GameEvent[],
  isLast: boolean,
): { progress: Progress; taken: number; written: WrittenPart } {
  const before = game.state.events;
  const wanted = isLast ? events.length : events.length - OVERLAP;
  fault ??= checkLog({ ...head, events, moves: movesOf(events, head.players) }, game, wanted);
  const taken = events.slice(0, fault ? events.length : game.state.events - before);
  return {
    progress: { game, fault },
    taken: taken.length,
    written: { moves: itemsOf(movesOf(taken, head.players)), events: itemsOf(taken) },
  };
}

export const verdictAfter = (head: RecordHead, { game, fault }: Progress): RecordVerdict =>
  verdictOn({ ...head, moves: [], events: [] }, game, fault);

/** The whole record as JSON. */
export function joinParts(head: RecordHead, parts: readonly WrittenPart[]): Uint8Array {
  const comma = bytesOf(',');
  const list = (name: keyof WrittenPart) => [
    bytesOf(`,"${name}":[`),
    ...parts.flatMap((part) => (part[name].length > 0 ? [comma, part[name]] : [])).slice(1),
    bytesOf(']'),
  ];
  return Buffer.concat([bytesOf(JSON.stringify(head).slice(0, -1)), ...list('moves'), ...list('events'), bytesOf('}')]);
}
