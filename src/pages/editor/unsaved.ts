import { useLayoutEffect, useState } from 'preact/hooks';
import type { Work } from './work.js';

// The copy of unsaved work that the browser keeps.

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
