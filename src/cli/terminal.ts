import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

// What the program's commands share: errors for the user, reading files, and signals.

/** An error that the user can fix. The program prints only its message. */
export class UserError extends Error {}

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  ENOTDIR: 'a part of its path is no folder',
  EEXIST: 'it is a file, where a folder is needed',
  EROFS: 'its disk is read-only',
  ENOSPC: 'the disk is full',
};

/** Runs a file operation, and turns the usual failures into a message. */
export function withFile<T>(verb: 'read' | 'write', path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    throw new UserError(`Cannot ${verb} ${path}: ${CAUSES[code ?? ''] ?? code}. Check the path.`);
  }
}

export const MAX_INPUT_BYTES = 500 * 2 ** 20;

const toSizeProblem = (path: string, limit: number): UserError =>
  new UserError(`${path} is too big: the limit is ${limit / 1024} KB.`);

export function readBytes(path: string, limit = MAX_INPUT_BYTES): Buffer {
  return withFile('read', path, () => {
    if (statSync(path).size > limit) throw toSizeProblem(path, limit);
    return readFileSync(path);
  });
}

/** UTF-8, or UTF-16 with a byte order mark, which is what PowerShell writes. */
export const readText = (path: string): string => legacyHookDecode(readBytes(path));

/** Such as "1 game" or "2,000 rows". The program speaks only English. */
export const formatCount = (amount: number, noun: string): string =>
  `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;

/** Resolves at the first SIGTERM or SIGINT. A second one ends the process at once. */
export function waitForStopSignal(): Promise<undefined> {
  return new Promise((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT']) process.once(signal, () => resolve(undefined));
  });
}
