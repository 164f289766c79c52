import { makeThread, type RunJob } from '../threads.js';
import { useLatest } from '../use-latest.js';
import type { Jobs } from './worker.js';

/** The analysis has a thread of its own, so that reading a long table never delays it. */
const [analyser, reader] = [makeThread<Jobs>('editor-worker'), makeThread<Jobs>('editor-worker')];

export const runJob: RunJob<Jobs> = (name, ...values) => (name === 'analyse' ? analyser : reader)(name, ...values);

export const useJob = <Name extends keyof Jobs>(name: Name, ...values: Parameters<Jobs[Name]>) =>
  useLatest(() => runJob(name, ...values), values);
