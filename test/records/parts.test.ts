import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { getFinalVerdict, joinChunks, processChunk } from '../../src/records/chunks.js';
import { listMoves } from '../../src/records/record.js';
import { verifyRecord } from '../../src/records/verify.js';

const RECORDS = readFileSync('test/fixtures/1/records.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const [LONGEST] = RECORDS.toSorted((a, b) => b.events.length - a.events.length);

function inParts({ moves, events, ...head }, size, packed = false) {
  const parts = [];
  for (let after = 0, progress; ; ) {
    const isLast = after + size >= events.length;
    const part = processChunk(head, progress, events.slice(after, after + size), { isLast, packed });
    parts.push(part.written);
    if (isLast) {
      const file = joinChunks(head, parts, packed);
      return { verdict: getFinalVerdict(head, part.progress), record: JSON.parse(packed ? gunzipSync(file) : file) };
    }
    [after, progress] = [after + part.taken, part.progress];
  }
}

test.each([21, 30, 10_000])('in parts of %d events, a record gets the same verdict and the same file', (size) => {
  expect(LONGEST.events.length).toBeGreaterThan(60);
  for (const record of RECORDS) expect(inParts(record, size)).toEqual({ verdict: verifyRecord(record), record });
});

test('compressed part by part, a record is one file of gzip', () => {
  for (const record of RECORDS) expect(inParts(record, 30, true).record).toEqual(record);
});

test('a false event in any part is named by its place in the whole, and the file is still whole', () => {
  for (const [index, event] of [...LONGEST.events.entries()].slice(0, 35)) {
    const events = LONGEST.events.with(index, index % 2 ? { type: 'resumed' } : { ...event, to: 0, roll: 7 });
    const record = { ...LONGEST, events, moves: listMoves(events, LONGEST.players) };
    expect(inParts(record, 30)).toEqual({ verdict: { ok: false, fault: verifyRecord(record).fault }, record });
  }
});
