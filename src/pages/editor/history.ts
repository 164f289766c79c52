import { useState } from 'preact/hooks';
import type { Work } from './work.js';

// Undo and redo.

const MAX_STEPS = 200;

interface State {
  readonly past: readonly Work[];
  readonly work: Work;
  readonly future: readonly Work[];
  /** Changes in a row with the same group are one step, as when typing in a cell. */
  readonly group?: string;
}

export interface History {
  readonly work: Work;
  readonly before?: Work;
  change(edit: (work: Work) => Work, group?: string): void;
  readonly undo?: () => void;
  readonly redo?: () => void;
}

export function useHistory(first: Work, opened: Work): History {
  const [{ past, work, future }, setState] = useState<State>({
    past: first === opened ? [] : [opened],
    work: first,
    future: [],
  });
  const change: History['change'] = (edit, group) =>
    setState((state) => {
      const next = edit(state.work);
      if (next === state.work) return state;
      const goesOn = group !== undefined && group === state.group;
      return {
        past: goesOn ? state.past : [...state.past, state.work].slice(-MAX_STEPS),
        work: next,
        future: [],
        group,
      };
    });
  const [before, after] = [past.at(-1), future[0]];
  return {
    work,
    before,
    change,
    undo: before && (() => setState({ past: past.slice(0, -1), work: before, future: [work, ...future] })),
    redo: after && (() => setState({ past: [...past, work], work: after, future: future.slice(1) })),
  };
}
