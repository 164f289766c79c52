import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Problem } from './problem.js';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  ENOTDIR: 'a part of its path is no folder',
  EEXIST: 'it is a file, where a folder is needed',
  EROFS: 'its disk is read-only',
  ENOSPC: 'the disk is full',
};

/** Runs something on a file, and words the usual failures. */
export function withFile<T>(verb: 'read' | 'write', path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    throw new Problem(`Cannot ${verb} ${path}: ${CAUSES[code ?? ''] ?? code}. Check the path.`);
  }
}

export const LARGEST_FILE = 500 * 2 ** 20;

const tooBig = (path: string, limit: number): Problem =>
  new Problem(`${path} is too big: the limit is ${limit / 1024} KB.`);

export function readBytes(path: string, limit = LARGEST_FILE): Buffer {
  return withFile('read', path, () => {
    if (statSync(path).size > limit) throw tooBig(path, limit);
    return readFileSync(path);
  });
}

/** UTF-8, or UTF-16 with a byte order mark, which is what PowerShell writes. */
export const readText = (path: string): string => legacyHookDecode(readBytes(path));
