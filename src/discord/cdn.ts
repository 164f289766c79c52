import type { Attachment, Refusal } from '../app/model.js';

const TIMEOUT_MS = 10_000;

/** Downloads files from Discord's CDN, and from no other host. */
export class Cdn {
  readonly #base: string;

  constructor(base: string) {
    this.#base = base.replace(/\/+$/, '');
  }

  readonly attachmentAt = (link: string): Attachment | undefined => {
    const [, name] =
      link.match(
        /^https:\/\/(?:cdn\.discordapp\.com|media\.discordapp\.net)\/(?:ephemeral-)?attachments\/[\d/]+\/([^/?]+\.(?:png|jpe?g|gif|webp))(?:\?|$)/i,
      ) ?? [];
    return name ? { name, download: (limit) => this.download(link, limit) } : undefined;
  };

  /** Uses only the path and query of `address`, and follows no redirect. */
  async download(address: string, limit: number, timeout = TIMEOUT_MS): Promise<Uint8Array | Refusal> {
    try {
      const { pathname, search } = new URL(
        address.startsWith(`${this.#base}/`) ? address.slice(this.#base.length) : address,
        this.#base,
      );
      const response = await fetch(this.#base + pathname + search, {
        redirect: 'error',
        signal: AbortSignal.timeout(timeout),
      });
      if (!response.ok || !response.body) {
        await response.body?.cancel();
        return { refused: 'download-failed' };
      }
      const chunks: Uint8Array[] = [];
      let size = 0;
      for await (const chunk of response.body) {
        size += chunk.length;
        if (size > limit) return { refused: 'file-too-big', limit };
        chunks.push(chunk);
      }
      return Buffer.concat(chunks);
    } catch {
      return { refused: 'download-failed' };
    }
  }
}
