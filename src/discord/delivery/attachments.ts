import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import type { App } from '../../app/app.js';
import type { Owner } from '../../app/model.js';
import { isBusy } from '../../app/refusal.js';
import { MINUTE } from '../../app/time.js';
import { MAX_MESSAGE_BYTES } from '../../app/upload-limits.js';
import { ENGLISH } from '../../views/catalogues.js';
import { withLanguage } from '../../views/language.js';
import type { Message, Upload } from '../../views/message.js';
import {
  dropFiles,
  dropPictures,
  shorten,
  withBusyNotice,
  withCompressedFiles,
  withFilesInPieces,
} from '../../views/notices.js';
import { listPictureFiles, type Picture } from '../../views/picture.js';
import { withWatchButton } from '../../views/play/watch.js';
import type { Cdn } from '../cdn.js';
import { MAX_CONTENT_LENGTH, type Payload, toPayload } from './payload.js';

const MAX_AVATAR_BYTES = 100_000;
/** The longest that a roll waits for an avatar. */
const AVATAR_TIMEOUT_MS = 700;

export type Paint = (
  owner: Owner,
  picture: Picture,
  files: ReadonlyMap<string, Uint8Array>,
  room: number,
  readStored?: () => Promise<ReadonlyMap<string, Uint8Array>>,
) => Promise<Upload>;

/** Reads a server's stored pictures by name. */
export type ReadPictures = (owner: Owner, names: readonly string[]) => Promise<ReadonlyMap<string, Uint8Array>>;

export const sumBytes = (files: readonly Upload[]): number =>
  files.reduce((sum, { data }) => sum + Buffer.byteLength(data), 0);

const fit = (files: readonly Upload[], room: number) =>
  sumBytes(files) <= MAX_MESSAGE_BYTES && files.every(({ data }) => Buffer.byteLength(data) <= room);

/** Turns a message into a request: draws its pictures, and leaves out what the channel does not allow. */
export class PayloadBuilder {
  readonly #avatars: LRUCache<string, Uint8Array>;

  constructor(
    private readonly log: App['log'],
    private readonly paint: Paint,
    cdn: Cdn,
    private readonly readPictures: ReadPictures,
    /** Whether the host serves web pages. */
    private readonly hasPages = false,
  ) {
    // A failed download is cached as empty, so it is retried only after the TTL.
    this.#avatars = new LRUCache({
      maxSize: 4 * 2 ** 20,
      sizeCalculation: ({ length }) => length + 200,
      ttl: 10 * MINUTE,
      ignoreFetchAbort: true,
      async fetchMethod(path) {
        const bytes = await cdn.download(`${path}?size=64`, MAX_AVATAR_BYTES, AVATAR_TIMEOUT_MS);
        return 'refused' in bytes ? new Uint8Array() : bytes;
      },
    });
  }

  /** `uploadLimit` is how many bytes each file may have. */
  async build(owner: Owner, given: Message, uploadLimit: number, canEmbed = true): Promise<Payload> {
    const message = this.hasPages ? withLanguage(given.language ?? ENGLISH, () => withWatchButton(given)) : given;
    const room = Math.min(uploadLimit, MAX_MESSAGE_BYTES);
    const [fitting, files, later] = await this.#attach(owner, message, room);
    return { ...toPayload(canEmbed ? fitting : shorten(fitting, MAX_CONTENT_LENGTH), files), later };
  }

  async #attach(
    owner: Owner,
    message: Message,
    room: number,
  ): Promise<[Message, now?: readonly Upload[], later?: readonly Upload[]]> {
    const { files = [], pictures = [] } = message;
    if (files === 'kept') return [message];
    if (!fit(files, room)) {
      const packed = room > 0 ? await Promise.all(files.map(compressFile)) : files;
      if (fit(packed, room)) return [withCompressedFiles(message), packed];
      if (room === 0 || !packed.every(isCompressed)) return [dropFiles(message, room), []];
      const pieces = splitFiles(packed, room);
      return [withFilesInPieces(message, pieces.length), pieces.slice(0, 1), pieces.slice(1)];
    }
    if (pictures.length === 0) return [message, files];
    const drawn = room > 0 && (await this.#draw(owner, pictures, room));
    if (drawn === 'busy') return [withBusyNotice(message), files];
    return drawn && fit([...files, ...drawn], room)
      ? [message, [...files, ...drawn]]
      : [dropPictures(message, room), files];
  }

  async #draw(owner: Owner, pictures: readonly Picture[], room: number): Promise<Upload[] | 'busy' | undefined> {
    try {
      const drawn = [];
      for (const picture of pictures) {
        const { paths, logos, ofBoard } = listPictureFiles(picture);
        const avatars = await Promise.all(
          paths.map(async (path) => [path, await this.#avatars.forceFetch(path)] as const),
        );
        const read = (some: readonly string[]) => this.readPictures(owner, some);
        const files = new Map([
          ...avatars.filter(([, { length }]) => length > 0),
          ...(logos.length > 0 ? await read(logos) : []),
        ]);
        drawn.push({
          ...(await this.paint(owner, picture, files, room, ofBoard.length > 0 ? () => read(ofBoard) : undefined)),
          alt: picture.alt,
        });
      }
      return drawn;
    } catch (error) {
      if (isBusy(error)) return 'busy';
      this.log.error({ err: error }, 'A picture could not be drawn');
      return undefined;
    }
  }
}

const COMPRESSIBLE = /\.(csv|json)$/;
/** Concurrent requests for one record share the same bytes, so it is compressed once. */
const compressions = new WeakMap<Uint8Array, Promise<Buffer>>();

/** Splits files that are too large for one message into numbered pieces, which `cat` or 7-Zip can join. */
function splitFiles(files: readonly Upload[], room: number): Upload[] {
  return files.flatMap((file) => {
    const bytes = typeof file.data === 'string' ? Buffer.from(file.data) : file.data;
    if (bytes.length <= room) return [file];
    return Array.from({ length: Math.ceil(bytes.length / room) }, (_, index) => ({
      name: `${file.name}.${String(index + 1).padStart(3, '0')}`,
      data: bytes.subarray(index * room, (index + 1) * room),
    }));
  });
}

const isCompressed = ({ name }: Upload): boolean => name.endsWith('.gz');

/** Gzips a CSV or JSON file off the main thread. Any other file is returned as it is. */
async function compressFile(file: Upload): Promise<Upload> {
  if (!COMPRESSIBLE.test(file.name)) return file;
  const bytes = typeof file.data === 'string' ? Buffer.from(file.data) : file.data;
  const packed = compressions.get(bytes) ?? promisify(gzip)(bytes);
  compressions.set(bytes, packed);
  return { ...file, name: `${file.name}.gz`, data: await packed };
}
