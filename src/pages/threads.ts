import { useLayoutEffect, useState } from 'preact/hooks';

// Work off a page's own thread: both ends of the line to a worker.

type Functions = Record<string, (...values: never[]) => unknown>;

export type RunJob<Jobs extends Functions> = <Name extends keyof Jobs>(
  name: Name,
  ...values: Parameters<Jobs[Name]>
) => Promise<ReturnType<Jobs[Name]>>;

/** The worker's end. */
export const serveJobs = (jobs: Functions): void =>
  addEventListener('message', ({ data: [name, values] }: MessageEvent<[string, never[]]>) =>
    postMessage(jobs[name]?.(...values)),
  );

/** Starts a worker at its first job. It does one at a time. */
export function makeThread<Jobs extends Functions>(script: string): RunJob<Jobs> {
  let worker: Worker | undefined;
  let last: Promise<unknown> = Promise.resolve();
  return (name, ...values) => {
    const run = () =>
      new Promise<never>((resolve, reject) => {
        worker ??= new Worker(`/assets/${script}.js`, { type: 'module' });
        worker.onmessage = ({ data }) => resolve(data as never);
        worker.onerror = reject;
        worker.postMessage([name, values]);
      });
    const result = last.then(run, run);
    last = result;
    return result;
  };
}

/** The latest result of some work, which is done again when its inputs change. Those that were replaced meanwhile are skipped. */
export function useLatest<Result>(work: () => Promise<Result> | undefined, inputs: readonly unknown[]) {
  const [done, setDone] = useState<{ inputs: readonly unknown[]; result: Result | undefined }>();
  const [queue] = useState({ latest: { work, inputs }, isBusy: false });
  useLayoutEffect(() => {
    queue.latest = { work, inputs };
    if (!queue.isBusy) drain();
  }, inputs);

  async function drain(): Promise<void> {
    queue.isBusy = true;
    try {
      for (let current: typeof queue.latest | undefined; current !== queue.latest; ) {
        current = queue.latest;
        setDone({ inputs: current.inputs, result: await current.work() });
      }
    } finally {
      queue.isBusy = false;
    }
  }
  return { result: done?.result, isCurrent: done?.inputs.every((input, index) => input === inputs[index]) ?? false };
}
