import type * as z from 'zod';
import { Unreadable } from './errors.js';

/** A schema for stored JSON, which the compiler checks against its type. */
export type Shape<T> = z.ZodType<T>;

/** Parses and validates. It returns the parsed value and not zod's copy, so that keys keep their order. */
export function readJson<T>(shape: Shape<T>, json: string): T {
  const value = JSON.parse(json);
  shape.parse(value);
  return value;
}

/** Like `readJson`, but a failure marks the game as `Unreadable`. */
export function readGameJson<T>(gameId: string, shape: Shape<T>, json: string): T {
  try {
    return readJson(shape, json);
  } catch (error) {
    throw new Unreadable(gameId, error);
  }
}

/** Like `readJson`, but returns undefined on a failure. */
export function tryReadJson<T>(shape: Shape<T>, json: string): T | undefined {
  try {
    return readJson(shape, json);
  } catch {
    return undefined;
  }
}
