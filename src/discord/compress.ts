import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Upload } from '../views/message.js';

const TEXT = /\.(csv|json)$/;
/** Several who ask for one record are given the same bytes. */
const known = new WeakMap<Uint8Array, Promise<Buffer>>();

/** Files that are too large for one message, as pieces that each fill one. `cat` or 7-Zip joins them again. */
export function inPieces(files: readonly Upload[], room: number): Upload[] {
  return files.flatMap((file) => {
    const bytes = typeof file.data === 'string' ? Buffer.from(file.data) : file.data;
    if (bytes.length <= room) return [file];
    return Array.from({ length: Math.ceil(bytes.length / room) }, (_, index) => ({
      name: `${file.name}.${String(index + 1).padStart(3, '0')}`,
      data: bytes.subarray(index * room, (index + 1) * room),
    }));
  });
}

export const isPacked = ({ name }: Upload): boolean => name.endsWith('.gz');

/** A text file as gzip, made off the main thread. Any other file stays as it is. */
export async function compressed(file: Upload): Promise<Upload> {
  if (!TEXT.test(file.name)) return file;
  const bytes = typeof file.data === 'string' ? Buffer.from(file.data) : file.data;
  const packed = known.get(bytes) ?? promisify(gzip)(bytes);
  known.set(bytes, packed);
  return { ...file, name: `${file.name}.gz`, data: await packed };
}
