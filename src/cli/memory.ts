import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const MAX_BUFFER_GROWTH = 16 * 2 ** 20;
const CHECK_EVERY_MS = 100;

/**
 * Makes V8 collect garbage sooner. By default it lets the heap grow to three times the live data, and lets over 64 MB
 * of buffers pile up, which a few proofs or exports reach.
 */
export function limitGarbage(): void {
  setFlagsFromString('--heap-growing-percent=30');
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  let least = Number.POSITIVE_INFINITY;
  setInterval(() => {
    const buffers = getHeapStatistics().external_memory;
    least = Math.min(least, buffers);
    if (buffers - least < MAX_BUFFER_GROWTH) return;
    collect();
    least = buffers;
  }, CHECK_EVERY_MS).unref();
}
