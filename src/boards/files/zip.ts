import { isUtf8 } from 'node:buffer';
import { crc32, createInflateRaw } from 'node:zlib';
import { type Entry, fromBufferPromise, getFileNameLowLevel, type ZipFile } from 'yauzl';
import { FILE_LIMITS, FileError } from './model.js';

/** What is left of one upload's limits, shared by everything packed inside it. */
export interface Budget {
  entries: number;
  unpackedBytes: number;
  cellBytes: number;
  emptyBytes: number;
}

export const makeBudget = (): Budget => ({ ...FILE_LIMITS });

/** Returns the part of an unpacked chunk to keep. */
type Filter = (chunk: Buffer) => Buffer;

/** Maps each path to a function that unpacks its file. */
export type Zip = ReadonlyMap<string, (filter?: Filter) => Promise<Buffer>>;

const [STORED, DEFLATED] = [0, 8];
const UTF8_FLAG = 0x800;
const CHUNK = 256 * 1024;

const throwDamaged = (): never => {
  throw new FileError('damaged');
};

export async function openZip(given: Uint8Array, budget: Budget): Promise<Zip> {
  const bytes = Buffer.from(given.buffer, given.byteOffset, given.length);
  const file = await fromBufferPromise(bytes, { decodeStrings: false, validateEntrySizes: false }).catch(throwDamaged);
  budget.entries -= file.entryCount;
  if (budget.entries < 0) throw new FileError('too-many-files');
  const entries = await readEntries(file).catch(throwDamaged);
  return new Map(
    entries.map((entry) => [
      decodePath(entry),
      (filter: Filter = (chunk) => chunk) => unpack(bytes, file, entry, budget, filter),
    ]),
  );
}

async function readEntries(file: ZipFile): Promise<Entry[]> {
  const entries = [];
  for await (const entry of file.eachEntry()) entries.push(entry);
  return entries;
}

/** macOS writes names in UTF-8 without saying so. */
const decodePath = ({ fileNameRaw, extraFields }: Entry) =>
  getFileNameLowLevel(isUtf8(fileNameRaw) ? UTF8_FLAG : 0, fileNameRaw, extraFields, false)
    .replace(/^\.?\//, '')
    .normalize('NFC');

async function unpack(bytes: Buffer, file: ZipFile, entry: Entry, budget: Budget, filter: Filter): Promise<Buffer> {
  if (entry.isEncrypted()) throw new FileError('locked-zip');
  if (![STORED, DEFLATED].includes(entry.compressionMethod)) throw new FileError('unknown-packing');
  const { fileDataStart } = await file.readLocalFileHeaderPromise(entry, { minimal: true }).catch(throwDamaged);
  const packed = bytes.subarray(fileDataStart, fileDataStart + entry.compressedSize);
  const source = entry.compressionMethod === STORED ? [packed] : createInflateRaw({ chunkSize: CHUNK }).end(packed);
  // Packed bytes are charged too: entries can share them, and they take time even if they unpack to nothing.
  spend(budget, 'unpackedBytes', packed.length);
  const chunks: Buffer[] = [];
  let [size, paid, checksum] = [0, packed.length, 0];
  try {
    // The budget is spent chunk by chunk, whatever size the entry claims.
    for await (const chunk of source) {
      checksum = crc32(chunk, checksum);
      const kept = filter(chunk);
      chunks.push(kept);
      size += kept.length;
      spend(budget, 'emptyBytes', chunk.length - kept.length);
      spend(budget, 'unpackedBytes', Math.max(0, size - paid));
      paid = Math.max(paid, size);
    }
  } catch (error) {
    throw error instanceof FileError ? error : new FileError('damaged');
  }
  return checksum === entry.crc32 ? Buffer.concat(chunks) : throwDamaged();
}

function spend(budget: Budget, limit: 'unpackedBytes' | 'emptyBytes', bytes: number): void {
  budget[limit] -= bytes;
  if (budget[limit] < 0) throw new FileError('unpacks-too-big');
}
