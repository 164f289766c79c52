import { isUtf8 } from 'node:buffer';
import { crc32, createInflateRaw } from 'node:zlib';
import { type Entry, fromBufferPromise, getFileNameLowLevel, type ZipFile } from 'yauzl';
import { FILE_LIMITS } from './limits.js';
import { Unopenable } from './unopenable.js';

/** What one file may still take, with all that is packed in it. */
export interface Budget {
  entries: number;
  unpackedBytes: number;
  cellBytes: number;
}

export const fullBudget = (): Budget => ({ ...FILE_LIMITS });

/** Each file's path, with a way to unpack it. */
export type Zip = ReadonlyMap<string, () => Promise<Buffer>>;

const [STORED, DEFLATED] = [0, 8];
const UTF8_FLAG = 0x800;

const damaged = (): never => {
  throw new Unopenable('damaged');
};

export async function openZip(given: Uint8Array, budget: Budget): Promise<Zip> {
  const bytes = Buffer.from(given.buffer, given.byteOffset, given.length);
  const file = await fromBufferPromise(bytes, { decodeStrings: false, validateEntrySizes: false }).catch(damaged);
  budget.entries -= file.entryCount;
  if (budget.entries < 0) throw new Unopenable('too-many-files');
  const entries = await entriesOf(file).catch(damaged);
  return new Map(entries.map((entry) => [pathOf(entry), () => unpack(bytes, file, entry, budget)]));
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

async function unpack(bytes: Buffer, file: ZipFile, entry: Entry, budget: Budget): Promise<Buffer> {
  if (entry.isEncrypted()) throw new Unopenable('locked-zip');
  if (![STORED, DEFLATED].includes(entry.compressionMethod)) throw new Unopenable('unknown-packing');
  const { fileDataStart } = await file.readLocalFileHeaderPromise(entry, { minimal: true }).catch(damaged);
  const packed = bytes.subarray(fileDataStart, fileDataStart + entry.compressedSize);
  // Entries can share their packed bytes, which take time even if they unpack to nothing.
  spend(budget, packed.length);
  const data = entry.compressionMethod === STORED ? packed : await inflate(packed, budget);
  return crc32(data) === entry.crc32 ? data : damaged();
}

function spend(budget: Budget, bytes: number): void {
  budget.unpackedBytes -= bytes;
  if (budget.unpackedBytes < 0) throw new Unopenable('unpacks-too-big');
}

/** Pays as it goes, whatever size the entry claims, and also for what then turns out to be damaged. */
async function inflate(packed: Buffer, budget: Budget): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let [size, paid] = [0, packed.length];
  try {
    for await (const chunk of createInflateRaw({ chunkSize: 64 * 1024 }).end(packed)) {
      chunks.push(chunk);
      size += chunk.length;
      spend(budget, Math.max(0, size - paid));
      paid = Math.max(paid, size);
    }
  } catch (error) {
    throw error instanceof Unopenable ? error : new Unopenable('damaged');
  }
  return Buffer.concat(chunks);
}
