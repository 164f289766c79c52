import { throwApiError } from './errors.js';
import type { File, World } from './world.js';

export interface Upload {
  readonly name: string;
  readonly data: Uint8Array;
  readonly type?: string;
}

const TYPES: Record<string, string> = { png: 'image/png', jpg: 'image/jpeg', gif: 'image/gif', webp: 'image/webp' };
const LINK_LIFETIME_MS = 24 * 3_600_000;
/** Beyond this many bytes, the oldest files are dropped. */
const MAX_STORED_BYTES = 200 * 2 ** 20;

/** Attachments and avatars. An attachment's link expires after a day. */
export class Cdn {
  readonly #files = new Map<string, Upload>();
  #bytes = 0;

  constructor(
    private readonly world: World,
    private readonly address: () => string,
  ) {}

  store({ name, data, type }: Upload, description?: string, id = this.world.makeId()): File {
    const contentType = type ?? TYPES[name.split('.').at(-1) ?? ''] ?? 'text/plain';
    this.#files.set(id, { name, data, type: contentType });
    this.#bytes += data.length;
    for (const [oldId, old] of this.#files) {
      if (this.#bytes <= MAX_STORED_BYTES) break;
      this.#files.delete(oldId);
      this.#bytes -= old.data.length;
    }
    const url = `${this.address()}/attachments/${id}/${encodeURIComponent(name)}?ex=${this.world.now() + LINK_LIFETIME_MS}`;
    return { id, filename: name, content_type: contentType, description, size: data.length, url };
  }

  /** Reads a file without checking its link's expiry, as a client with a fresh link would. */
  read(id: string): Upload | undefined {
    return this.#files.get(id);
  }

  serve({ pathname, searchParams }: URL): Upload {
    const [, kind, id = ''] = pathname.split('/');
    const avatar = kind === 'avatars' && this.world.users.get(id)?.avatar;
    if (avatar) return { name: 'avatar.png', data: avatar, type: TYPES.png };
    return (Number(searchParams.get('ex')) > this.world.now() && this.read(id)) || throwApiError('notFound');
  }
}
