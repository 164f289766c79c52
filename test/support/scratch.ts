import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** An empty folder that goes when the test ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'snl-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
