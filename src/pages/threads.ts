// Work off a page's own thread: the page's side and the worker's side.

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
