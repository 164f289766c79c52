import { constants, getPriority, setPriority } from 'node:os';
import { deserialize } from 'node:v8';
import { isMainThread } from 'node:worker_threads';

export type Functions = Record<string, (...values: never[]) => unknown>;

/** The worker thread's side of a `Pool`. */
export function serve(functions: Functions) {
  // Lowers this thread's priority, so that rolls come first. Only Linux has a priority per thread.
  if (process.platform === 'linux' && !isMainThread)
    setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  return (request: Uint8Array): unknown => {
    const [name, values]: [string, never[]] = deserialize(request);
    return functions[name]?.(...values);
  };
}
