import { deserialize } from 'node:v8';

export type Functions = Record<string, (...values: never[]) => unknown>;

/** A worker's side of a `Pool`. */
export const serve =
  (functions: Functions) =>
  (request: Uint8Array): unknown => {
    const [name, values]: [string, never[]] = deserialize(request);
    return functions[name]?.(...values);
  };
