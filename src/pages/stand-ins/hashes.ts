import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

// Stands in for `records/hashes.ts` in a page. The browser's own hashes are asynchronous, and the checker is not.

export const sha256Hex = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

export const hmacUint32 = (key: string, text: string): number =>
  new DataView(hmac(sha256, utf8ToBytes(key), utf8ToBytes(text)).buffer).getUint32(0);
