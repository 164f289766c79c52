import { createHmac, hash } from 'node:crypto';

// The two hashes that the dice rest on. A web page takes them from `pages/stand-ins/hashes.ts`.

export const sha256Hex = (text: string): string => hash('sha256', text);

/** The first four bytes of HMAC-SHA-256, as a big-endian number. */
export const hmacUint32 = (key: string, text: string): number =>
  createHmac('sha256', key).update(text).digest().readUInt32BE(0);
