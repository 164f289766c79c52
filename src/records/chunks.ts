import { gzipSync } from 'node:zlib';
import type { GameEvent } from '../engine/events.js';
import { createGame, type Game } from '../engine/game.js';
import type { RecordFault } from './faults.js';
import { type GameRecord, listMoves } from './record.js';
import { checkLog, getVerdict, type RecordVerdict } from './verify.js';

// Verifies a record and writes its JSON in chunks of the log, so that a long log is never in memory as objects at once.

/** A record without its moves and events. */
export type RecordHead = Omit<GameRecord, 'moves' | 'events'>;

/** The state carried from one chunk to the next. */
export interface Progress {
  readonly game: Game;
  readonly fault?: RecordFault;
  /** How many items of each list have been written. */
  readonly written: Readonly<Record<keyof WrittenChunk, number>>;
}

/** A chunk of each of the record's two lists, as JSON that continues the previous chunk. */
export interface WrittenChunk {
  readonly moves: Uint8Array;
  readonly events: Uint8Array;
}

/** More events than any one action causes. */
const OVERLAP = 20;

/** Concatenated gzip members form a valid gzip file, so each piece can be compressed alone. */
const encode = (text: string, packed: boolean) => (packed ? gzipSync(text) : new TextEncoder().encode(text));

const stringifyItems = (list: readonly unknown[], before: number) =>
  (list.length > 0 && before > 0 ? ',' : '') + JSON.stringify(list).slice(1, -1);

/**
 * Verifies and writes one chunk. Unless it is the last, a few events are left for the next, to keep an action's
 * together.
 */
export function processChunk(
  head: RecordHead,
  { game, fault, written }: Progress = { game: createGame(head), written: { moves: 0, events: 0 } },
  events: readonly GameEvent[],
  { isLast, packed }: { isLast: boolean; packed: boolean },
): { progress: Progress; taken: number; written: WrittenChunk } {
  const before = game.state.events;
  const wanted = isLast ? events.length : events.length - OVERLAP;
  fault ??= checkLog({ ...head, events, moves: listMoves(events, head.players) }, game, wanted);
  const taken = events.slice(0, fault ? events.length : game.state.events - before);
  const moves = listMoves(taken, head.players);
  return {
    progress: { game, fault, written: { moves: written.moves + moves.length, events: written.events + taken.length } },
    taken: taken.length,
    written: {
      moves: encode(stringifyItems(moves, written.moves), packed),
      events: encode(stringifyItems(taken, written.events), packed),
    },
  };
}

export const getFinalVerdict = (head: RecordHead, { game, fault }: Progress): RecordVerdict =>
  getVerdict({ ...head, moves: [], events: [] }, game, fault);

/** Assembles the chunks into the record's JSON. */
export function joinChunks(head: RecordHead, parts: readonly WrittenChunk[], packed: boolean): Uint8Array {
  return Buffer.concat([
    encode(`${JSON.stringify(head).slice(0, -1)},"moves":[`, packed),
    ...parts.map(({ moves }) => moves),
    encode('],"events":[', packed),
    ...parts.map(({ events }) => events),
    encode(']}', packed),
  ]);
}
