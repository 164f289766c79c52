import { gzipSync } from 'node:zlib';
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
  /** How many items each list has so far. */
  readonly written: Readonly<Record<keyof WrittenPart, number>>;
}

/** Items of a record's two lists, as JSON that goes on from the part before. */
export interface WrittenPart {
  readonly moves: Uint8Array;
  readonly events: Uint8Array;
}

/** More events than one action makes. */
const OVERLAP = 20;

/** Pieces of gzip, one after another, are one file of gzip. */
const bytesOf = (text: string, packed: boolean) => (packed ? gzipSync(text) : new TextEncoder().encode(text));

const itemsOf = (list: readonly unknown[], before: number) =>
  (list.length > 0 && before > 0 ? ',' : '') + JSON.stringify(list).slice(1, -1);

/** Takes all of the last part. Of another it leaves a few events for the next, since an action's must stay together. */
export function takePart(
  head: RecordHead,
  { game, fault, written }: Progress = { game: newGame(head), written: { moves: 0, events: 0 } },
  events: readonly GameEvent[],
  { isLast, packed }: { isLast: boolean; packed: boolean },
): { progress: Progress; taken: number; written: WrittenPart } {
  const before = game.state.events;
  const wanted = isLast ? events.length : events.length - OVERLAP;
  fault ??= checkLog({ ...head, events, moves: movesOf(events, head.players) }, game, wanted);
  const taken = events.slice(0, fault ? events.length : game.state.events - before);
  const moves = movesOf(taken, head.players);
  return {
    progress: { game, fault, written: { moves: written.moves + moves.length, events: written.events + taken.length } },
    taken: taken.length,
    written: {
      moves: bytesOf(itemsOf(moves, written.moves), packed),
      events: bytesOf(itemsOf(taken, written.events), packed),
    },
  };
}

export const verdictAfter = (head: RecordHead, { game, fault }: Progress): RecordVerdict =>
  verdictOn({ ...head, moves: [], events: [] }, game, fault);

/** The whole record as JSON. */
export function joinParts(head: RecordHead, parts: readonly WrittenPart[], packed: boolean): Uint8Array {
  return Buffer.concat([
    bytesOf(`${JSON.stringify(head).slice(0, -1)},"moves":[`, packed),
    ...parts.map(({ moves }) => moves),
    bytesOf('],"events":[', packed),
    ...parts.map(({ events }) => events),
    bytesOf(']}', packed),
  ]);
}
