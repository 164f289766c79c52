import { inflateSync } from 'node:zlib';

// The canvas cannot say whether a font has a character: it draws a box, or borrows from a font of the host.

/** The code points that a WOFF font has glyphs for. */
export function charactersOf(woff: Buffer): Set<number> {
  const cmap = tableOf(woff, 'cmap');
  const maps = Array.from({ length: cmap.readUInt16BE(2) }, (_, index) =>
    cmap.subarray(cmap.readUInt32BE(8 + 8 * index)),
  );
  const inFormat = (format: number) => maps.find((map) => map.readUInt16BE(0) === format);
  const wide = inFormat(12);
  return new Set(wide ? inGroups(wide) : inSegments(inFormat(4)!));
}

const [HEADER, ENTRY] = [44, 20];

function tableOf(woff: Buffer, tag: string): Buffer {
  let entry = HEADER;
  while (woff.readUInt32BE(entry) !== Buffer.from(tag).readUInt32BE()) entry += ENTRY;
  const [start = 0, stored = 0, length] = [4, 8, 12].map((field) => woff.readUInt32BE(entry + field));
  const table = woff.subarray(start, start + stored);
  return stored === length ? table : inflateSync(table);
}

/** Format 12, which reaches all of Unicode. */
function* inGroups(map: Buffer): Generator<number> {
  for (let group = 16; group < map.readUInt32BE(4); group += 12)
    for (let code = map.readUInt32BE(group); code <= map.readUInt32BE(group + 4); code++) yield code;
}

/** Format 4. A segment with a list of glyphs may have gaps, and the last one only marks the end. */
function* inSegments(map: Buffer): Generator<number> {
  const column = map.readUInt16BE(6);
  for (let at = 0; at < column - 2; at += 2) {
    const [last, first] = [map.readUInt16BE(14 + at), map.readUInt16BE(16 + column + at)];
    const pointer = 16 + 3 * column + at;
    const list = map.readUInt16BE(pointer);
    for (let code = first; code <= last; code++)
      if (list === 0 || map.readUInt16BE(pointer + list + 2 * (code - first)) > 0) yield code;
  }
}
