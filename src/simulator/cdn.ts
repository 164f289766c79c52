import { refuse } from './errors.js';
import type { File, World } from './world.js';

export interface Upload {
  readonly name: string;
  readonly data: Uint8Array;
  readonly type?: string;
}

const TYPES: Record<string, string> = { png: 'image/png', jpg: 'image/jpeg', gif: 'image/gif', webp: 'image/webp' };
const LINK_LIFE = 24 * 3_600_000;
/** Beyond this, the oldest files are forgotten. */
const BYTES_KEPT = 200 * 2 ** 20;

/** Attachments and avatars. An attachment's link expires after a day. */
export class Cdn {
  readonly #files = new Map<string, Upload>();
  #bytes = 0;

  constructor(
    private readonly world: World,
    private readonly address: () => string,
  ) {}

  store({ name, data, type }: Upload, description?: string, id = this.world.newId()): File {
    const contentType = type ?? TYPES[name.split('.').at(-1) ?? ''] ?? 'text/plain';
    this.#files.set(id, { name, data, type: contentType });
    this.#bytes += data.length;
    for (const [oldId, old] of this.#files) {
      if (this.#bytes <= BYTES_KEPT) break;
      this.#files.delete(oldId);
      this.#bytes -= old.data.length;
    }
    const url = `${this.address()}/attachments/${id}/${encodeURIComponent(name)}?ex=${this.world.now() + LINK_LIFE}`;
    return { id, filename: name, content_type: contentType, description, size: data.length, url };
  }

  /** A file that is still on a message, as a client would get it with a fresh link. */
  read(id: string): Upload | undefined {
    return this.#files.get(id);
  }

  serve({ pathname, searchParams }: URL): Upload {
    const [, kind, id = ''] = pathname.split('/');
    const avatar = kind === 'avatars' && this.world.users.get(id)?.avatar;
    if (avatar) return { name: 'avatar.png', data: avatar, type: TYPES.png };
    return (Number(searchParams.get('ex')) > this.world.now() && this.read(id)) || refuse('notFound');
  }
}
