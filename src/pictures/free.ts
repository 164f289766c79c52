import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

let collect: (() => void) | undefined;

/**
 * Frees the pixels that were read from a canvas and are no longer used. The canvas cannot read into a given buffer, and
 * V8 by itself lets over 100 MB of them gather.
 */
export async function freePixels(): Promise<void> {
  if (!collect) {
    setFlagsFromString('--expose-gc');
    collect = runInNewContext('gc') as () => void;
  }
  collect();
  // The canvas gives their memory back only between turns of the event loop.
  await setImmediate();
}
