import { constants, getPriority, setPriority } from 'node:os';
import { deserialize } from 'node:v8';
import { isMainThread } from 'node:worker_threads';

export type Functions = Record<string, (...values: never[]) => unknown>;

/** A worker's side of a `Pool`. */
export function serve(functions: Functions) {
  // Rolls come before jobs. Only on Linux is the priority a thread's own.
  if (process.platform === 'linux' && !isMainThread)
    setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  return (request: Uint8Array): unknown => {
    const [name, values]: [string, never[]] = deserialize(request);
    return functions[name]?.(...values);
  };
}
