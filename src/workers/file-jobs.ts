import type { writeWorkbook, writeZip } from '../boards/files/write.js';
import type { unpackFile } from './unpack.js';

/** Their libraries are loaded when they are first used, which most threads never come to. */
export const FILE_JOBS = {
  openText: async (bytes: Uint8Array) => (await import('../boards/files/open.js')).openText(bytes),
  unpackFile: async (...values: Parameters<typeof unpackFile>) => (await import('./unpack.js')).unpackFile(...values),
  writeWorkbook: async (...values: Parameters<typeof writeWorkbook>) =>
    (await import('../boards/files/write.js')).writeWorkbook(...values),
  writeZip: async (...values: Parameters<typeof writeZip>) =>
    (await import('../boards/files/write.js')).writeZip(...values),
};
