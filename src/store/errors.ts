/** Another writer came first. The work can safely be retried. */
export class Conflict extends Error {}

/** The database cannot be used right now. Nothing was written, unless the trouble is `unsure`. */
export class StorageError extends Error {
  constructor(
    readonly trouble: 'full' | 'locked' | 'unavailable' | 'unsure',
    cause: unknown,
  ) {
    super(`The database is ${trouble === 'unsure' ? 'unavailable' : trouble}`, { cause });
  }
}

/** The database cannot be opened. The message is one line for the host, and includes the fix. */
export class CannotOpen extends Error {}

/** A stored game is damaged. */
export class Unreadable extends Error {
  constructor(
    readonly gameId: string,
    cause: unknown,
  ) {
    super(`Game ${gameId} cannot be read`, { cause });
  }
}

/** A `catch` handler for work on many games, which one damaged game must not stop. */
export function skipUnreadable(error: unknown): undefined {
  if (!(error instanceof Unreadable)) throw error;
}

/** A driver's error code, also where Drizzle has wrapped the error. */
export function getErrorCode(error: unknown): string {
  if (!(error instanceof Error)) return '';
  return 'code' in error ? String(error.code) : getErrorCode(error.cause);
}
