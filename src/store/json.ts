import type * as z from 'zod';
import { Unreadable } from './errors.js';

/** A shape that stored JSON must have. The compiler holds it to the type that it stands for. */
export type Shape<T> = z.ZodType<T>;

/** The value as it was stored, with its keys in their order: the shape only checks it. */
export function readJson<T>(shape: Shape<T>, json: string): T {
  const value = JSON.parse(json);
  shape.parse(value);
  return value;
}

/** The same for a part of a game, which is then what cannot be read. */
export function readGameJson<T>(gameId: string, shape: Shape<T>, json: string): T {
  try {
    return readJson(shape, json);
  } catch (error) {
    throw new Unreadable(gameId, error);
  }
}

/** The same for what can be done without. */
export function readJsonIfSound<T>(shape: Shape<T>, json: string): T | undefined {
  try {
    return readJson(shape, json);
  } catch {
    return undefined;
  }
}
