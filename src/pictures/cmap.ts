import { inflateSync } from 'node:zlib';

// Reads a font's character map. The canvas cannot say whether a font has a character: it draws a box, or borrows a font
// from the host.

/** Reads the code points that a WOFF font has glyphs for. */
export function readCodePoints(woff: Buffer): Set<number> {
  const cmap = readWoffTable(woff, 'cmap');
  const maps = Array.from({ length: cmap.readUInt16BE(2) }, (_, index) =>
    cmap.subarray(cmap.readUInt32BE(8 + 8 * index)),
  );
  const inFormat = (format: number) => maps.find((map) => map.readUInt16BE(0) === format);
  const wide = inFormat(12);
  return new Set(wide ? readGroups(wide) : readSegments(inFormat(4)!));
}

const [WOFF_HEADER_BYTES, WOFF_ENTRY_BYTES] = [44, 20];

function readWoffTable(woff: Buffer, tag: string): Buffer {
  let entry = WOFF_HEADER_BYTES;
  while (woff.readUInt32BE(entry) !== Buffer.from(tag).readUInt32BE()) entry += WOFF_ENTRY_BYTES;
  const [start = 0, stored = 0, length] = [4, 8, 12].map((field) => woff.readUInt32BE(entry + field));
  const table = woff.subarray(start, start + stored);
  return stored === length ? table : inflateSync(table);
}

/** Reads a cmap subtable of format 12, which covers all of Unicode. */
function* readGroups(map: Buffer): Generator<number> {
  for (let group = 16; group < map.readUInt32BE(4); group += 12)
    for (let code = map.readUInt32BE(group); code <= map.readUInt32BE(group + 4); code++) yield code;
}

/**
 * Reads a cmap subtable of format 4. A segment with a glyph list may have gaps, and the last segment only marks the
 * end.
 */
function* readSegments(map: Buffer): Generator<number> {
  const column = map.readUInt16BE(6);
  for (let at = 0; at < column - 2; at += 2) {
    const [last, first] = [map.readUInt16BE(14 + at), map.readUInt16BE(16 + column + at)];
    const pointer = 16 + 3 * column + at;
    const list = map.readUInt16BE(pointer);
    for (let code = first; code <= last; code++)
      if (list === 0 || map.readUInt16BE(pointer + list + 2 * (code - first)) > 0) yield code;
  }
}
