/** Another writer came first. The work is safe to run again. */
export class Conflict extends Error {}

/** The database cannot be used right now. Nothing was written, unless the cause is `unsure`. */
export class StorageError extends Error {
  constructor(
    readonly trouble: 'full' | 'locked' | 'unavailable' | 'unsure',
    cause: unknown,
  ) {
    super(`The database is ${trouble === 'unsure' ? 'unavailable' : trouble}`, { cause });
  }
}

/** The database cannot be opened. The message is one line for the host, with the fix. */
export class CannotOpen extends Error {}

/** A stored game makes no sense. */
export class Unreadable extends Error {
  constructor(
    readonly gameId: string,
    cause: unknown,
  ) {
    super(`Game ${gameId} cannot be read`, { cause });
  }
}

/** For work on many games, which one damaged game must not stop. */
export function skipUnreadable(error: unknown): undefined {
  if (!(error instanceof Unreadable)) throw error;
}

/** Drizzle wraps some of a driver's errors. */
export function codeOf(error: unknown): string {
  if (!(error instanceof Error)) return '';
  return 'code' in error ? String(error.code) : codeOf(error.cause);
}
