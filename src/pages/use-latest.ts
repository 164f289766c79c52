import { useLayoutEffect, useState } from 'preact/hooks';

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
