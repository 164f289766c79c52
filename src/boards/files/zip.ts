import { isUtf8 } from 'node:buffer';
import { crc32, createInflateRaw } from 'node:zlib';
import { type Entry, fromBufferPromise, getFileNameLowLevel, type ZipFile } from 'yauzl';
import { FILE_LIMITS, FileError } from './model.js';

/** What one file may still take, with all that is packed in it. */
export interface Budget {
  entries: number;
  unpackedBytes: number;
  cellBytes: number;
  emptyBytes: number;
}

export const fullBudget = (): Budget => ({ ...FILE_LIMITS });

/** Returns what is worth keeping of one chunk of a file. */
type Filter = (chunk: Buffer) => Buffer;

/** Each file's path, with a way to unpack it. */
export type Zip = ReadonlyMap<string, (filter?: Filter) => Promise<Buffer>>;

const [STORED, DEFLATED] = [0, 8];
const UTF8_FLAG = 0x800;
const CHUNK = 256 * 1024;

const damaged = (): never => {
  throw new FileError('damaged');
};

export async function openZip(given: Uint8Array, budget: Budget): Promise<Zip> {
  const bytes = Buffer.from(given.buffer, given.byteOffset, given.length);
  const file = await fromBufferPromise(bytes, { decodeStrings: false, validateEntrySizes: false }).catch(damaged);
  budget.entries -= file.entryCount;
  if (budget.entries < 0) throw new FileError('too-many-files');
  const entries = await entriesOf(file).catch(damaged);
  return new Map(
    entries.map((entry) => [
      pathOf(entry),
      (filter: Filter = (chunk) => chunk) => unpack(bytes, file, entry, budget, filter),
    ]),
  );
}

async function entriesOf(file: ZipFile): Promise<Entry[]> {
  const entries = [];
  for await (const entry of file.eachEntry()) entries.push(entry);
  return entries;
}

/** macOS writes names in UTF-8 without saying so. */
const pathOf = ({ fileNameRaw, extraFields }: Entry) =>
  getFileNameLowLevel(isUtf8(fileNameRaw) ? UTF8_FLAG : 0, fileNameRaw, extraFields, false)
    .replace(/^\.?\//, '')
    .normalize('NFC');

async function unpack(bytes: Buffer, file: ZipFile, entry: Entry, budget: Budget, filter: Filter): Promise<Buffer> {
  if (entry.isEncrypted()) throw new FileError('locked-zip');
  if (![STORED, DEFLATED].includes(entry.compressionMethod)) throw new FileError('unknown-packing');
  const { fileDataStart } = await file.readLocalFileHeaderPromise(entry, { minimal: true }).catch(damaged);
  const packed = bytes.subarray(fileDataStart, fileDataStart + entry.compressedSize);
  const source = entry.compressionMethod === STORED ? [packed] : createInflateRaw({ chunkSize: CHUNK }).end(packed);
  // Entries can share their packed bytes, which take time even if they unpack to nothing.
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
  return checksum === entry.crc32 ? Buffer.concat(chunks) : damaged();
}

function spend(budget: Budget, limit: 'unpackedBytes' | 'emptyBytes', bytes: number): void {
  budget[limit] -= bytes;
  if (budget[limit] < 0) throw new FileError('unpacks-too-big');
}
