export type Functions = Record<string, (...values: never[]) => unknown>;

/** A worker's side of a `Pool`. */
export const serve =
  (functions: Functions) =>
  ([name, values]: [string, never[]]): unknown =>
    functions[name]?.(...values);
