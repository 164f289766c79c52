import { useLayoutEffect, useState } from 'preact/hooks';
import type { Jobs } from './worker.js';

// The page's side of the worker.

/** A thread that does one job at a time. */
function makeThread() {
  const worker = new Worker('/assets/editor-worker.js', { type: 'module' });
  let last: Promise<unknown> = Promise.resolve();
  return <Name extends keyof Jobs>(name: Name, ...values: Parameters<Jobs[Name]>) => {
    const run = () =>
      new Promise<ReturnType<Jobs[Name]>>((resolve, reject) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = reject;
        worker.postMessage([name, values]);
      });
    const result = last.then(run, run);
    last = result;
    return result;
  };
}

/** The analysis has a thread of its own, so that reading a long table never delays it. Both outlast a lost connection. */
const [analyser, reader] = [makeThread(), makeThread()];

export const runJob: typeof reader = (name, ...values) => (name === 'analyse' ? analyser : reader)(name, ...values);

/** The latest result of a job. Values that were replaced while the thread was busy are skipped. */
export function useJob<Name extends keyof Jobs>(name: Name, ...values: Parameters<Jobs[Name]>) {
  const [done, setDone] = useState<{ values: Parameters<Jobs[Name]>; result: ReturnType<Jobs[Name]> }>();
  const [queue] = useState({ latest: values, isBusy: false });
  useLayoutEffect(() => {
    queue.latest = values;
    if (!queue.isBusy) drain();
  }, values);

  async function drain(): Promise<void> {
    queue.isBusy = true;
    try {
      for (let current: typeof values | undefined; current !== queue.latest; ) {
        current = queue.latest;
        setDone({ values: current, result: await runJob(name, ...current) });
      }
    } finally {
      queue.isBusy = false;
    }
  }
  return { result: done?.result, isCurrent: done?.values.every((value, index) => value === values[index]) ?? false };
}
