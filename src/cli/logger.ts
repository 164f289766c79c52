import { type DestinationStream, type Level, pino } from 'pino';
import type { Logger } from '../app/app.js';

/**
 * Logs only an error's type, message and stack. Other fields can hold an interaction's token or a whole request, and
 * Drizzle's wrapper lists a query's values, such as a game's secret.
 */
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  if ('params' in error) return describe(error.cause);
  const { name, message, stack, cause, code } = error as NodeJS.ErrnoException;
  return { type: name, message, code, stack, cause: cause === undefined ? undefined : describe(cause) };
}

/** Logs JSON lines, or plain sentences to a terminal. The bot's token is redacted. */
export function makeLogger(
  level: Level | 'silent',
  token: string,
  out: DestinationStream & { isTTY?: boolean } = process.stdout,
): Logger {
  const formatForTerminal = (line: string) => {
    const { msg, reference, err } = JSON.parse(line);
    return `${[msg, reference, err?.stack].filter(Boolean).join(' ')}\n`;
  };
  const write = (line: string) => out.write((out.isTTY ? formatForTerminal(line) : line).replaceAll(token, '[token]'));
  const formatters = { level: (name: string) => ({ level: name }) };
  return pino(
    { level, base: undefined, formatters, timestamp: pino.stdTimeFunctions.isoTime, serializers: { err: describe } },
    { write },
  );
}

/** A logger that drops everything once it is muted. */
export function withMute(log: Logger): Logger & { mute(): void } {
  let muted = false;
  const pass = (level: keyof Logger) => (fields: object, message: string) => {
    if (!muted) log[level](fields, message);
  };
  return {
    info: pass('info'),
    warn: pass('warn'),
    error: pass('error'),
    mute: () => {
      muted = true;
    },
  };
}
