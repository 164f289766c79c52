import { createRequire } from 'node:module';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';

const UNICODE = ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be'];
const CODE_PAGES = ['cp1250', 'cp1251', 'cp1252', 'cp1253', 'cp1254', 'cp1255', 'cp1256', 'cp932', 'cp949', 'gb18030'];

/**
 * The text of a file in UTF-8, UTF-16 or Windows-1252. A short file says too little to tell the other code pages apart
 * for certain, so one that would read differently in Windows-1252 gives nothing.
 */
export function decodeText(bytes: Uint8Array): string | undefined {
  // Loaded on first use, since it takes 15 MB.
  const { chardet }: typeof import('jschardet') = createRequire(import.meta.url)('jschardet');
  const options = { includeEncodings: [...UNICODE, ...CODE_PAGES], compatNames: false, maxBytes: bytes.length + 1 };
  const encoding = getBOMEncoding(bytes) ?? chardet.detect(bytes, options).encoding ?? 'utf-8';
  const decode = (name: string) => new TextDecoder(name.replace('16-', '16'), { fatal: true }).decode(bytes);
  try {
    const text = decode(encoding);
    return CODE_PAGES.includes(encoding) && text !== decode('cp1252') ? undefined : text;
  } catch {
    return undefined;
  }
}
