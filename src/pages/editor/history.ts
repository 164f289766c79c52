import { useLayoutEffect, useState } from 'preact/hooks';
import type { Work } from './work.js';

// Undo and redo, and the copy of unsaved work that the browser keeps.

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

export function useHistory(first: Work, opened = first): History {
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

interface Kept {
  readonly work: Work;
  /** The name of the board that the work began from. */
  readonly origin: string;
}

export interface UnsavedWork extends Kept {
  readonly key: string;
  readonly at: number;
}

const PREFIX = 'snl-editor-1';

export const makeStorageKey = (workId: string, version: string): string => `${PREFIX} ${workId} ${version}`;

/** Newest first. A browser may deny storage altogether. */
export function listUnsaved(workId: string): UnsavedWork[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(makeStorageKey(workId, '')))
      .map((key) => ({ ...JSON.parse(localStorage[key]), key }))
      .sort((a, b) => b.at - a.at);
  } catch {
    return [];
  }
}

/** Stores unsaved work, or with none removes it. Returns whether the browser allowed that. */
export function keepUnsaved(key: string, kept: Kept | undefined): boolean {
  try {
    if (kept) localStorage.setItem(key, JSON.stringify({ at: Date.now(), ...kept }));
    else localStorage.removeItem(key);
    return true;
  } catch {
    return kept === undefined;
  }
}

/** Keeps the work at each change. If that fails, the browser asks before the page is left. */
export function useKeptWork(key: string, unsaved: Work | undefined, origin: string): boolean {
  const [isKept, setKept] = useState(true);
  useLayoutEffect(() => {
    const keep = () => keepUnsaved(key, unsaved && { work: unsaved, origin });
    const kept = keep();
    setKept(kept);
    // Another tab may discard it, not knowing that it is still open here.
    window.onstorage = (event) => unsaved && event.key === key && event.newValue === null && keep();
    window.onbeforeunload = kept ? null : (event) => event.preventDefault();
  }, [key, unsaved]);
  return isKept;
}
