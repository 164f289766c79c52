import { LRUCache } from 'lru-cache';
import type { App } from '../app/app.js';
import { isBusy } from '../app/failure.js';
import type { Owner } from '../app/model.js';
import { MINUTE } from '../app/time.js';
import {
  shortened,
  whileBusy,
  withCompressedFiles,
  withFilesInPieces,
  withoutFiles,
  withoutPictures,
} from '../views/attachments.js';
import type { Message, Upload } from '../views/message.js';
import type { Picture } from '../views/picture.js';
import type { Cdn } from './cdn.js';
import { compressed, inPieces, isPacked } from './compress.js';
import { CONTENT_ROOM, type Payload, payloadOf } from './outgoing.js';

const AVATAR_BYTES = 100_000;
/** A roll waits no longer than this for an avatar. */
const AVATAR_PATIENCE_MS = 700;

export type Paint = (
  owner: Owner,
  picture: Picture,
  files: ReadonlyMap<string, Uint8Array>,
  room: number,
) => Promise<Upload>;

/** The pictures that a server keeps, by their names. */
export type ReadPictures = (owner: Owner, names: readonly string[]) => Promise<ReadonlyMap<string, Uint8Array>>;

export const bytesIn = (files: readonly Upload[]): number =>
  files.reduce((sum, { data }) => sum + Buffer.byteLength(data), 0);

/** Makes a message into a request: draws its pictures, and leaves out what the channel would not take. */
export class PayloadBuilder {
  readonly #avatars: LRUCache<string, Uint8Array>;

  constructor(
    private readonly log: App['log'],
    private readonly paint: Paint,
    cdn: Cdn,
    private readonly readPictures: ReadPictures,
  ) {
    // One that failed is remembered as empty, and so tried again only after a while.
    this.#avatars = new LRUCache({
      maxSize: 4 * 2 ** 20,
      sizeCalculation: ({ length }) => length + 200,
      ttl: 10 * MINUTE,
      ignoreFetchAbort: true,
      async fetchMethod(path) {
        const bytes = await cdn.download(`${path}?size=64`, AVATAR_BYTES, AVATAR_PATIENCE_MS);
        return 'refused' in bytes ? new Uint8Array() : bytes;
      },
    });
  }

  /** `room` is how many bytes may be attached. */
  async build(owner: Owner, message: Message, room: number, canEmbed = true): Promise<Payload> {
    const [fitting, files, later] = await this.#attach(owner, message, room);
    return { ...payloadOf(canEmbed ? fitting : shortened(fitting, CONTENT_ROOM), files), later };
  }

  async #attach(
    owner: Owner,
    message: Message,
    room: number,
  ): Promise<[Message, now?: readonly Upload[], later?: readonly Upload[]]> {
    const { files = [], pictures = [] } = message;
    if (files === 'kept') return [message];
    if (bytesIn(files) > room) {
      const packed = room > 0 ? await Promise.all(files.map(compressed)) : files;
      if (bytesIn(packed) <= room) return [withCompressedFiles(message), packed];
      if (room === 0 || !packed.every(isPacked)) return [withoutFiles(message, room), []];
      const pieces = inPieces(packed, room);
      return [withFilesInPieces(message, pieces.length), pieces.slice(0, 1), pieces.slice(1)];
    }
    if (pictures.length === 0) return [message, files];
    const drawn = room > 0 && (await this.#draw(owner, pictures, room));
    if (drawn === 'busy') return [whileBusy(message), files];
    return drawn && bytesIn([...files, ...drawn]) <= room
      ? [message, [...files, ...drawn]]
      : [withoutPictures(message, room), files];
  }

  async #draw(owner: Owner, pictures: readonly Picture[], room: number): Promise<Upload[] | 'busy' | undefined> {
    try {
      const drawn = [];
      for (const picture of pictures) {
        const paths = 'tokens' in picture ? picture.tokens.flatMap(({ avatar }) => avatar ?? []) : [];
        const avatars = await Promise.all(
          paths.map(async (path) => [path, await this.#avatars.forceFetch(path)] as const),
        );
        const names = 'tasks' in picture ? picture.tasks.flatMap(({ file }) => file ?? []) : [];
        const kept = names.length > 0 ? await this.readPictures(owner, [...new Set(names)]) : [];
        const files = new Map([...avatars.filter(([, { length }]) => length > 0), ...kept]);
        drawn.push({
          ...(await this.paint(owner, picture, files, room)),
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
